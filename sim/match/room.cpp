#include "sim/match/room.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "sim/core/text.hpp"
#include "sim/match/branch_state.hpp"

namespace sandtable::match {
namespace {

constexpr int longest_batch_of_ticks = 50;

Participant newcomer(const SeatSetup& seat) {
    return {seat.kind, seat.kind, seat.kind == SeatKind::bot ? seat.bot : std::string(name_of(seat.kind)),
            seat.kind != SeatKind::agent, false};
}

std::string phase_text(const RoomStatus& status) {
    if (status.phase == Phase::battle && status.turn_based)
        return status.time > 0_s ? "The game goes on" : "The game begins";
    if (status.phase == Phase::battle && status.time > 0_s)
        return "The battle goes on from " + clock_text(status.time.amount());
    switch (status.phase) {
        case Phase::waiting_for_players: return "A new match is being set up";
        case Phase::agent_connection: return "Waiting for agents to connect";
        case Phase::deployment: return "Deployment begins";
        case Phase::battle: return "The battle begins";
        case Phase::finished: return status.result_text();
    }
    std::unreachable();
}

}  // namespace

Room::Room(std::string id, RecorderMaker make_recorder) : make_recorder_(std::move(make_recorder)) {
    status_.room_id = std::move(id);
}

Result<> Room::set_up(MatchSetup setup) {
    // Humans share one window, so they must take turns at it.
    if (std::ranges::count(setup.seats, SeatKind::human, &SeatSetup::kind) > 1) setup.clock.kind = ClockKind::lockstep;
    if (setup.turn_based) setup.clock.turn_length = setup.turn_based->turn_length;
    auto game = setup.branch_state ? std::move(setup.branch_state->game) : setup.make_game(setup);
    if (!game) return pass_on(game);
    stop_recording();
    recorder_ = make_recorder_ ? make_recorder_(setup, status_.room_id) : nullptr;
    const auto past = std::exchange(setup.branch_state, nullptr);
    game_ = std::move(*game);
    setup_ = std::move(setup);

    const RoomStatus before = std::exchange(status_, {});
    static_cast<GameProgress&>(status_) = game_->progress();
    status_.phase = Phase::waiting_for_players;
    status_.room_id = before.room_id;
    status_.attached = before.attached;
    status_.match_number = before.match_number + 1;
    status_.game = setup_.game;
    status_.clock = setup_.clock;
    status_.turn_based = setup_.turn_based.has_value();
    if (setup_.turn_based && setup_.clock.kind == ClockKind::realtime)
        status_.clock.turn_timeout_s = setup_.turn_based->realtime_timeout_s;
    time_held_s_.reset();
    for (const SeatSetup& seat : setup_.seats) {
        const std::size_t index = status_.participants.size();
        const bool stays = seat.kind == SeatKind::agent && index < before.participants.size() &&
                           before.participants[index].owner == SeatKind::agent;
        status_.participants.push_back(stays ? before.participants[index] : newcomer(seat));
        status_.participants.back().kind = seat.kind;
        status_.participants.back().ended_turn = false;
    }
    timeouts_ = {};
    commands_since_tick_ = {};
    filming_ = {};
    films_ = {};
    for (EventLog& log : logs_) log.keep_last(0);
    first_turn_ = 1;
    if (past) resume(*past);
    return {};
}

void Room::start(WallTime now) {
    if (status_.phase != Phase::waiting_for_players) return;
    status_.phase = Phase::agent_connection;
    if (!std::ranges::all_of(status_.participants, &Participant::present)) enter_phase(now);
    settle(now);
}

void Room::seat_agent(Seat seat, std::string name, WallTime now) {
    Participant& agent = status_.participants[seat.index];
    if (!name.empty()) agent.name = std::move(name);
    if (!std::exchange(agent.present, true)) {
        announce({.kind = "joined", .text = fmt::format("{} takes {}", agent.name, seat.colour()), .seat = seat});
    }
    settle(now);
}

void Room::unseat_agent(Seat seat) {
    Participant& player = status_.participants[seat.index];
    player.name = name_of(SeatKind::agent);
    player.present = false;
    record();
}

Result<> Room::check_may_act(Seat seat, std::optional<int> turn) const {
    if (status_.phase == Phase::finished)
        return refuse(error::wrong_phase, "The match is over. " + status_.result_text());
    if (status_.phase < Phase::deployment) {
        return refuse(error::wrong_phase, fmt::format("The match has not begun: the phase is {}. Call wait_for_events.",
                                                      name_of(status_.phase)));
    }
    if (status_.eliminated.has(seat))
        return refuse(error::wrong_phase, "You are out of the match, and can give no more orders.");
    if (!status_.turn) return {};
    if (status_.turn_running || (status_.participants[seat.index].ended_turn && !status_.turn_based)) {
        return refuse(error::stale_turn, fmt::format("Turn {} has ended. Wait for turn {}, and give the order then.",
                                                     *status_.turn, *status_.turn + 1));
    }
    if (turn && turn != status_.turn) {
        return refuse(error::stale_turn, fmt::format("It is turn {0}, not turn {1}. Read the state, and give turn {0}.",
                                                     *status_.turn, *turn));
    }
    return {};
}

Result<AnyReceipt> Room::act(Seat seat, const std::any& command, std::optional<int> turn, WallTime now) {
    if (const auto allowed = check_may_act(seat, turn); !allowed) return pass_on(allowed);
    int& commands = commands_since_tick_[seat.index];
    if (status_.participants[seat.index].kind == SeatKind::agent && commands == max_commands_between_ticks) {
        return std::unexpected(Refusal{
            error::rate_limited,
            fmt::format(
                "The limit is {} commands while the clock stands still. End the turn, or wait for play to go on.",
                max_commands_between_ticks),
            1});
    }
    commands = std::min(commands + 1, max_commands_between_ticks);
    auto receipt = game_->act(seat, command);
    if (receipt && status_.turn_based) status_.participants[seat.index].ended_turn = true;
    settle(now);
    return receipt;
}

Result<AnyReceipt> Room::end_turn(Seat seat, int turn, const std::any& last_command, WallTime now) {
    if (status_.clock.kind != ClockKind::lockstep && !status_.turn_based) {
        return refuse(error::wrong_phase, "This match runs in real time and has no turns. Use wait_for_events.");
    }
    if (status_.phase == Phase::finished || status_.eliminated.has(seat)) return AnyReceipt();
    if (!status_.turn)
        return refuse(error::wrong_phase,
                      status_.turn_based
                          ? "Turn 1 begins when every player has arrived. Use wait_for_events."
                          : "Turn 1 begins when every army has deployed. Deploy, then use wait_for_events.");
    if (turn > *status_.turn) {
        return refuse(error::stale_turn,
                      fmt::format("Turn {} has not begun: it is turn {}. End that one.", turn, *status_.turn));
    }
    if (turn < *status_.turn || !status_.awaits(seat)) return AnyReceipt();

    Result<AnyReceipt> receipt = last_command.has_value() ? game_->act(seat, last_command) : Result<AnyReceipt>();
    if (receipt) status_.participants[seat.index].ended_turn = true;
    settle(now);
    return receipt;
}

void Room::set_speed(std::optional<double> speed, WallTime now) {
    status_.clock.speed = setup_.clock.speed = speed;
    restart_pacer(now);
}

void Room::set_paused(bool paused, WallTime now) {
    const auto time_left = status_.deadline ? std::optional(*status_.deadline - now) : time_held_s_;
    status_.paused = paused;
    allow_time(time_left, now);
    restart_pacer(now);
}

void Room::allow_time(std::optional<double> seconds, WallTime now) {
    time_held_s_ = status_.paused ? seconds : std::nullopt;
    status_.deadline = seconds && !status_.paused ? std::optional(now + *seconds) : std::nullopt;
}

void Room::restart_pacer(WallTime now) {
    // Nobody watches a hot seat's turn as it is played: each human has it played back afterwards. Nor does the clock
    // hold up anyone who has a move to make.
    bool is_instant = status_.is_hot_seat() && !status_.turn_based;
    for (Seat seat; status_.turn_based && seat.index < status_.participants.size(); ++seat.index)
        is_instant = is_instant || (status_.is_in_play(seat) && status_.participants[seat.index].kind != SeatKind::bot);
    pacer_.restart(now, is_instant ? std::nullopt : status_.clock.speed);
}

void Room::play_tick(WallTime now) {
    commands_since_tick_ = {};
    game_->step();
    film_tick();
    settle(now);
}

void Room::film_tick() {
    if (!status_.is_hot_seat()) return;
    std::vector<std::any> views = game_->views();
    for (std::size_t seat = 0; seat < status_.participants.size(); ++seat) {
        if (status_.participants[seat].kind == SeatKind::human) filming_[seat].push_back(std::move(views[seat]));
    }
}

bool Room::is_ticking() const {
    return status_.phase == Phase::battle && !status_.paused && (!status_.turn || status_.turn_running);
}

bool Room::is_timed(Seat seat) const {
    return status_.participants[seat.index].kind == SeatKind::agent ||
           (status_.turn && status_.clock.kind == ClockKind::realtime);
}

bool Room::awaits_any(bool timed) const {
    for (Seat seat; seat.index < status_.participants.size(); ++seat.index) {
        if (is_timed(seat) == timed && status_.awaits(seat)) return true;
    }
    return false;
}

bool Room::advance(WallTime now) {
    bool changed = false;
    if (status_.deadline && now >= *status_.deadline) {
        status_.deadline.reset();
        for (Seat seat; seat.index < status_.participants.size(); ++seat.index) {
            if (!is_timed(seat) || !status_.awaits(seat)) continue;
            TimeoutStats& record = timeouts_[seat.index];
            ++record.missed_turns;
            record.longest_streak = std::max(record.longest_streak, ++record.current_streak);
            const std::string task = status_.turn ? fmt::format("turn {}", *status_.turn) : "deployment";
            announce({.kind = "timeout",
                      .text = fmt::format("{} ran out of time for {}", capitalised(seat.colour()), task),
                      .seat = seat},
                     SeatSet(seat));
            if (!status_.turn) game_->finish_deployment(seat);
        }
        settle(now);
        changed = true;
    }
    for (int played = 0; played < longest_batch_of_ticks && is_ticking() && pacer_.take_tick(now); ++played) {
        play_tick(now);
        changed = true;
    }
    return changed;
}

std::optional<WallTime> Room::next_due() const {
    return is_ticking() ? pacer_.next_tick() : status_.deadline;
}

void Room::settle(WallTime now) {
    if (status_.phase == Phase::waiting_for_players) return;
    if (status_.phase == Phase::agent_connection) {
        if (!std::ranges::all_of(status_.participants, &Participant::present)) return;
        game_->start();
    }
    const Phase before = status_.phase;
    static_cast<GameProgress&>(status_) = game_->progress();
    // The battle's opening comes before its first sightings, and its result after the last blow.
    if (status_.phase != before && status_.phase != Phase::finished) enter_phase(now);
    for (Announcement& news : game_->take_announcements()) announce(std::move(news.event), news.audience);
    if (status_.phase != before && status_.phase == Phase::finished) enter_phase(now);

    if (status_.phase == Phase::battle && status_.turn) {
        if (status_.turn_running && status_.time >= turn_ends_at_) open_turn(*status_.turn + 1, now);
        run_turn_if_all_are_done(now);
    }
    record();
}

void Room::enter_phase(WallTime now) {
    commands_since_tick_ = {};
    announce({.kind = "phase",
              .text = phase_text(status_),
              .alarm = true,
              .subjects = {{"phase", std::string(name_of(status_.phase))}}});
    status_.turn_running = false;
    const bool is_timing = status_.phase == Phase::deployment && awaits_any(true);
    allow_time(is_timing ? std::optional(deployment_timeout_s) : std::nullopt, now);
    if (status_.phase != Phase::battle) return;
    restart_pacer(now);
    if (status_.clock.kind == ClockKind::lockstep || status_.turn_based) open_turn(first_turn_, now);
}

void Room::open_turn(int turn, WallTime now) {
    status_.turn = turn;
    status_.turn_running = false;
    for (std::size_t seat = 0; seat < status_.participants.size(); ++seat) {
        if (std::exchange(status_.participants[seat].ended_turn, false)) timeouts_[seat].current_streak = 0;
    }
    for (std::size_t seat = 0; seat < filming_.size(); ++seat) {
        films_[seat] = filming_[seat].empty()
                           ? nullptr
                           : std::make_shared<const std::vector<std::any>>(std::exchange(filming_[seat], {}));
    }
    if (awaits_any(true)) allow_time(status_.clock.turn_timeout_s, now);
}

void Room::run_turn_if_all_are_done(WallTime now) {
    // An agent whose time is up may still act for as long as a human keeps the turn open.
    if (status_.turn_running || awaits_any(false) || ((status_.deadline || time_held_s_) && awaits_any(true))) return;
    status_.turn_running = true;
    allow_time(std::nullopt, now);
    // A game of turns may have been resumed in the middle of one.
    turn_ends_at_ = status_.turn_based ? status_.clock.turn_length * status_.turn.value_or(1)
                                       : status_.time + status_.clock.turn_length;
    restart_pacer(now);
}

void Room::announce(Event event, SeatSet audience) {
    event.time = status_.time;
    if (recorder_) recorder_->record_event(event, audience);
    append_to_logs(std::move(event), audience);
}

void Room::append_to_logs(Event event, SeatSet audience) {
    const auto shared = std::make_shared<const Event>(std::move(event));
    for (Seat seat; seat.index < status_.participants.size(); ++seat.index) {
        if (audience.has(seat)) logs_[seat.index].append(shared);
    }
    logs_.back().append(shared);
    for (EventLog& log : logs_) log.keep_last(max_events_kept);
}

RoomSnapshot Room::snapshot() const {
    RoomSnapshot snapshot{
        {},       setup_.seed, status_.result ? game_->state_hash() : 0, pacer_.late_ticks(), recorder_, game_->stats(),
        timeouts_};
    for (std::any& view : game_->views()) {
        const std::size_t index = snapshot.per_viewer.size();
        const Viewer viewer = index < status_.participants.size() ? Viewer(Seat{index}) : spectator;
        const std::size_t log = viewer ? index : max_seats;
        snapshot.per_viewer.push_back({status_, viewer, std::move(view), logs_[log], films_[log]});
    }
    return snapshot;
}

}  // namespace sandtable::match
