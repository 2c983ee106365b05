#include "sim/match/room.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "sim/core/text.hpp"
#include "sim/match/branch_state.hpp"
#include "sim/match/command_checks.hpp"

namespace sandtable::match {
namespace {

constexpr int max_ticks_per_advance = 50;

/// The player of a seat in a new match. An agent stays if the seat was an agent's in the `previous` match too.
Participant participant_for(const SeatSetup& seat, std::size_t index, const RoomStatus& previous) {
    if (seat.kind == SeatKind::agent && index < previous.participants.size()) {
        const Participant& holder = previous.participants[index];
        if (holder.owner == SeatKind::agent) return {seat.kind, seat.kind, holder.name, holder.present};
    }
    return {seat.kind, seat.kind, seat.kind == SeatKind::bot ? seat.bot : std::string(name_of(seat.kind)),
            seat.kind != SeatKind::agent};
}

RoomStatus new_match_status(const MatchSetup& setup, const Game& game, const RoomStatus& previous) {
    RoomStatus status;
    static_cast<GameProgress&>(status) = game.progress();
    status.phase = Phase::waiting_for_players;
    status.room_id = previous.room_id;
    status.attached = previous.attached;
    status.match_number = previous.match_number + 1;
    status.game = setup.game;
    status.clock = setup.clock;
    status.turn_based = setup.turn_based.has_value();
    if (setup.turn_based && setup.clock.kind == ClockKind::realtime)
        status.clock.turn_timeout_s = setup.turn_based->realtime_timeout_s;
    for (const SeatSetup& seat : setup.seats)
        status.participants.push_back(participant_for(seat, status.participants.size(), previous));
    return status;
}

}  // namespace

Room::Room(std::string id, RecorderFactory make_recorder) : make_recorder_(std::move(make_recorder)) {
    status_.room_id = std::move(id);
}

Result<> Room::set_up(MatchSetup setup) {
    // Humans share one window, so they must take turns.
    if (std::ranges::count(setup.seats, SeatKind::human, &SeatSetup::kind) > 1) setup.clock.kind = ClockKind::lockstep;
    if (setup.turn_based) setup.clock.turn_length = setup.turn_based->turn_length;
    auto game = setup.branch_state ? std::move(setup.branch_state->game) : setup.make_game(setup);
    if (!game) return pass_on(game);
    stop_recording();
    recorder_ = make_recorder_ ? make_recorder_(setup, status_.room_id) : nullptr;
    const auto branch = std::exchange(setup.branch_state, nullptr);
    game_ = std::move(*game);
    setup_ = std::move(setup);

    status_ = new_match_status(setup_, *game_, status_);
    clock_.reset();
    logs_.keep_last(0);
    recaps_ = {};
    bot_plans_ = nullptr;
    commands_since_tick_ = {};
    if (branch) continue_from(*branch);
    return {};
}

void Room::continue_from(const BranchState& branch) {
    status_.resumed_at = status_.time;
    status_.playtest = branch.status.playtest;
    clock_.continue_from(branch.status, status_);
    for (const Announcement& announcement : branch.events) log_event(announcement);
    // The match need not wait for the agent of an eliminated army.
    for (Seat seat; seat.index < status_.participants.size(); ++seat.index) {
        if (status_.eliminated.has(seat)) status_.participants[seat.index].present = true;
    }
}

void Room::start(WallTime now) {
    if (status_.phase != Phase::waiting_for_players) return;
    status_.phase = Phase::agent_connection;
    if (!std::ranges::all_of(status_.participants, &Participant::present)) enter_phase(now);
    sync_with_game(now);
}

void Room::stop_recording() {
    if (recorder_) recorder_->stop();
}

void Room::seat_agent(Seat seat, std::string name, WallTime now) {
    Participant& agent = status_.participants[seat.index];
    if (!name.empty()) agent.name = std::move(name);
    if (!std::exchange(agent.present, true)) announce(joined_announcement(status_, seat));
    sync_with_game(now);
}

void Room::unseat_agent(Seat seat) {
    Participant& player = status_.participants[seat.index];
    player.name = name_of(SeatKind::agent);
    player.present = false;
    record();
}

void Room::attach(AttachedAgent agent) {
    const auto known = std::ranges::find(status_.attached, agent.id, &AttachedAgent::id);
    if (known == status_.attached.end()) {
        announce(attached_announcement(agent));
        status_.attached.push_back(std::move(agent));
    } else {
        *known = std::move(agent);
    }
    record();
}

void Room::detach(int id) {
    const auto agent = std::ranges::find(status_.attached, id, &AttachedAgent::id);
    if (agent == status_.attached.end()) return;
    announce(detached_announcement(*agent));
    status_.attached.erase(agent);
    record();
}

void Room::chat(const ChatSpeaker& speaker, std::string_view text, std::optional<Seat> only_to) {
    announce(chat_announcement(speaker, text, only_to, status_.teams));
    record();
}

void Room::click(const Agent& owner, const OverlayButton& button, Viewer clicker) {
    announce(click_announcement(owner, button, clicker));
    record();
}

Result<AnyReceipt> Room::act(Seat seat, const std::any& command, std::optional<int> turn, WallTime now) {
    if (const auto allowed = check_may_act(status_, seat, turn); !allowed) return pass_on(allowed);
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
    sync_with_game(now);
    return receipt;
}

Result<AnyReceipt> Room::end_turn(Seat seat, int turn, const std::any& last_command, WallTime now) {
    const auto is_open = check_may_end_turn(status_, seat, turn);
    if (!is_open) return pass_on(is_open);
    if (!*is_open) return AnyReceipt();
    Result<AnyReceipt> receipt = last_command.has_value() ? game_->act(seat, last_command) : Result<AnyReceipt>();
    if (receipt) status_.participants[seat.index].ended_turn = true;
    sync_with_game(now);
    return receipt;
}

void Room::begin_playtest() {
    if (status_.phase == Phase::finished || std::exchange(status_.playtest, true)) return;
    announce(playtest_announcement());
    record();
}

Result<> Room::take_over(Seat seat, bool taken, WallTime now) {
    if (!status_.is_in_play(seat)) return refuse(error::wrong_phase, "That army is not in play.");
    Participant& player = status_.participants[seat.index];
    if (player.owner == SeatKind::human) return refuse(error::bad_argument, "That seat is a human's already.");
    if (player.is_taken_over() == taken) return {};

    begin_playtest();
    player.kind = taken ? SeatKind::human : player.owner;
    announce(takeover_announcement(status_, seat));
    game_->set_player(seat, taken ? SeatSetup{SeatKind::human} : setup_.seats[seat.index]);
    update_bot_plans();
    if (player.kind == SeatKind::agent && status_.awaits(seat)) clock_.restart_deadline(status_, now);
    sync_with_game(now);
    return {};
}

Result<> Room::send_directive(Seat seat, std::string_view text) {
    if (!status_.is_in_play(seat) || status_.participants[seat.index].owner != SeatKind::agent)
        return refuse(error::wrong_phase, "Only an agent that is in play can be given a directive.");
    begin_playtest();
    announce(directive_announcement(seat, text));
    record();
    return {};
}

Result<AnyReceipt> Room::intervene(Seat seat, const std::any& command, WallTime now) {
    if (const auto allowed = check_may_intervene(status_); !allowed) return pass_on(allowed);
    auto receipt = game_->act(seat, command);
    if (!receipt) return receipt;
    // `begin_playtest` would record the changed game with the status from before the change.
    if (!std::exchange(status_.playtest, true)) announce(playtest_announcement());
    sync_with_game(now);
    return receipt;
}

Result<> Room::step(Ticks length, WallTime now) {
    if (auto allowed = check_may_step(status_); !allowed) return allowed;
    set_paused(false, now);
    for (Ticks played; played < length && TurnClock::is_ticking(status_); played += 1_ticks) play_tick(now);
    set_paused(status_.phase == Phase::battle, now);
    return {};
}

void Room::set_speed(std::optional<double> speed, WallTime now) {
    setup_.clock.speed = speed;
    clock_.set_speed(status_, speed, now);
}

void Room::set_paused(bool paused, WallTime now) {
    clock_.set_paused(status_, paused, now);
}

bool Room::advance(WallTime now, const std::function<bool()>& has_time) {
    const std::optional<SeatSet> late = clock_.expire_deadline(status_, now);
    if (late) {
        for (Seat seat; seat.index < status_.participants.size(); ++seat.index) {
            if (!late->has(seat)) continue;
            announce(timeout_announcement(status_, seat));
            if (!status_.turn) game_->finish_deployment(seat);
        }
        sync_with_game(now);
    }
    int played = 0;
    for (; played < max_ticks_per_advance && (played == 0 || !has_time || has_time()) && clock_.take_tick(status_, now);
         ++played)
        play_tick(now);
    return late || played > 0;
}

void Room::play_tick(WallTime now) {
    commands_since_tick_ = {};
    game_->step();
    // Before the time moves on, so that a plan has the time of the orders that came with it.
    update_bot_plans();
    recaps_.capture_tick(*game_, status_);
    sync_with_game(now);
}

void Room::update_bot_plans() {
    for (Seat seat; seat.index < status_.participants.size(); ++seat.index) {
        if (status_.participants[seat.index].owner != SeatKind::bot) continue;
        std::string plan = game_->bot_plan(seat);
        if (bot_plans_ ? plan == (*bot_plans_)[seat.index] : plan.empty()) continue;
        if (recorder_)
            recorder_->record_thought({false, seat.number()}, status_.time, {.plan = printable(plan, max_plan_length)});
        BotPlans plans = bot_plans_ ? *bot_plans_ : BotPlans();
        plans[seat.index] = std::move(plan);
        bot_plans_ = std::make_shared<const BotPlans>(std::move(plans));
    }
}

void Room::sync_with_game(WallTime now) {
    if (status_.phase == Phase::waiting_for_players) return;
    if (status_.phase == Phase::agent_connection) {
        if (!std::ranges::all_of(status_.participants, &Participant::present)) return;
        game_->start();
    }
    const Phase before = status_.phase;
    static_cast<GameProgress&>(status_) = game_->progress();
    // The start of a battle is announced before the game's first events, and the result after its last events.
    if (status_.phase != before && status_.phase != Phase::finished) enter_phase(now);
    for (Announcement& announcement : game_->take_announcements()) announce(std::move(announcement));
    if (status_.phase != before && status_.phase == Phase::finished) enter_phase(now);

    if (clock_.open_next_turn_if_due(status_, now)) recaps_.finish_turn();
    clock_.run_turn_if_ready(status_, now);
    record();
}

void Room::enter_phase(WallTime now) {
    commands_since_tick_ = {};
    announce(phase_announcement(status_));
    clock_.enter_phase(status_, now);
}

void Room::announce(Announcement announcement) {
    announcement.event.time = status_.time;
    if (recorder_) recorder_->record_event(announcement.event, announcement.audience);
    log_event(std::move(announcement));
}

void Room::log_event(Announcement announcement) {
    logs_.append(std::move(announcement.event), announcement.audience, status_.participants.size());
    logs_.keep_last(max_events_kept);
}

void Room::record() {
    if (recorder_ && status_.phase >= Phase::deployment) recorder_->record_moment(*game_, status_);
}

RoomSnapshot Room::snapshot() const {
    RoomSnapshot snapshot{.per_viewer = {},
                          .seed = setup_.seed,
                          .final_hash = status_.result ? game_->state_hash() : 0,
                          .late_ticks = clock_.late_ticks(),
                          .recorder = recorder_,
                          .stats = game_->stats(),
                          .timeouts = clock_.timeouts(),
                          .bot_plans = bot_plans_};
    for (std::any& view : game_->views()) {
        const std::size_t index = snapshot.per_viewer.size();
        const Viewer viewer = index < status_.participants.size() ? Viewer(Seat{index}) : spectator;
        snapshot.per_viewer.push_back({status_, viewer, std::move(view), logs_.of(viewer), recaps_.of(viewer)});
    }
    return snapshot;
}

}  // namespace sandtable::match
