#include "sim/hex/game/hex_game.hpp"

#include <fmt/format.h>

#include "sim/hex/game/replay_codec.hpp"
#include "sim/hex/rules/rules.hpp"
#include "sim/replay/value_codec.hpp"

namespace sandtable::hex {
namespace {

std::string_view tie_text(std::string_view reason) {
    if (reason == "most_power") return "The leaders have as many hexes as each other, so power decides";
    if (reason == "most_energy") return "The leaders are level in hexes and in power, so energy decides";
    return reason == "shared" ? "The leaders are level in hexes, power and energy" : "";
}

}  // namespace

HexGame::HexGame(const match::MatchSetup& setup) : seed_(setup.seed) {
    frame_.board = opening_board(setup.seats.size());
    frame_.history.push_back(score_sample_of(frame_.board));
    for (Seat seat; seat.index < setup.seats.size(); ++seat.index) set_player(seat, setup.seats[seat.index]);
}

void HexGame::set_player(Seat seat, const match::SeatSetup& player) {
    bots_[seat.index] = player.kind == match::SeatKind::bot ? find_bot(player.bot) : nullptr;
}

void HexGame::choose(Seat seat, ChosenAction choice) {
    inputs_.push_back(input_text(*frame_.board.grid, time_, seat, choice));
    frame_.pending[seat.index] = std::move(choice);
}

Result<match::AnyReceipt> HexGame::act(Seat seat, const std::any& command) {
    if (const auto* ending = std::any_cast<EndMatch>(&command)) return end(*ending);
    const auto* request = std::any_cast<SubmitAction>(&command);
    if (request == nullptr) return refuse(error::wrong_game, "This room plays HexWar, which has no such command.");
    const auto action = check_action(frame_.board, seat, *request);
    if (!action) return pass_on(action);
    const std::optional<ChosenAction>& earlier = frame_.pending[seat.index];
    const SubmitAction::Receipt receipt{frame_.board.ticks_played + 1, *action,
                                        earlier ? std::optional(earlier->action) : std::nullopt};
    choose(seat, {*action, printable(request->reason, max_reason_length)});
    return match::AnyReceipt::of(receipt);
}

Result<match::AnyReceipt> HexGame::end(const EndMatch& ending) {
    if (ending.winner && ending.winner->index >= frame_.board.seats)
        return refuse(error::bad_argument,
                      fmt::format("winner_seat must be from 1 to {} in this match.", frame_.board.seats));
    inputs_.push_back(input_text(time_, ending));
    ended_by_host_ = ending;
    return match::AnyReceipt();
}

bool HexGame::resolves_next() const {
    return (time_.count + 1) % tick_length.count == 0;
}

void HexGame::step() {
    if (resolves_next()) run_bots();
    advance_clock();
}

void HexGame::run_bots() {
    for (Seat seat; seat.index < frame_.board.seats; ++seat.index) {
        if (bots_[seat.index] == nullptr || frame_.board.is_out(seat)) continue;
        const View view = view_of(frame_, seat);
        Random random = bot_random(seed_, view);
        choose(seat, {bots_[seat.index](view, random)});
    }
}

void HexGame::advance_clock() {
    const bool resolves = resolves_next();
    time_ += 1_ticks;
    if (!resolves) return;
    const auto choices = std::exchange(frame_.pending, {});
    PastTick tick{frame_.board, {}, {}};
    Actions actions;
    for (Seat seat; seat.index < frame_.board.seats; ++seat.index) {
        if (const auto& choice = choices[seat.index]) {
            actions[seat.index] = choice->action;
        } else {
            tick.silent.add(seat);
        }
    }
    tick.resolved_actions = resolve(frame_.board, actions);
    record_tick(frame_, tick);
    announce_tick(choices);
}

void HexGame::announce_tick(const std::array<std::optional<ChosenAction>, max_seats>& choices) {
    const PastTick& tick = frame_.last.value();
    for (Seat seat; seat.index < frame_.board.seats; ++seat.index) {
        if (tick.before.is_out(seat)) continue;
        const ResolvedAction& resolved = tick.resolved_actions[seat.index];
        // A reason can reveal plans for later ticks, so only spectators and its own seat get it.
        if (const auto& choice = choices[seat.index]; choice && !choice->reason.empty()) {
            const std::string text =
                fmt::format("{}: {}", seat.colour(), action_text(*frame_.board.grid, resolved.action));
            announcements_.push_back(
                {{.kind = "order", .text = text, .seat = seat, .reason = choice->reason}, SeatSet(seat)});
        }
        announcements_.push_back({{.kind = "action",
                                   .text = resolved_action_text(tick.before, tick.resolved_actions, seat),
                                   .seat = seat,
                                   .subjects = {{"action", std::string(name_of(resolved.action.kind))},
                                                {"outcome", std::string(name_of(resolved.outcome))}}},
                                  SeatSet::everyone()});
    }
    for (Seat seat; seat.index < frame_.board.seats; ++seat.index) {
        if (tick.before.is_out(seat) || !frame_.board.is_out(seat)) continue;
        const std::string text = fmt::format("{} has no hex left, and is out", seat.colour());
        announcements_.push_back(
            {{.kind = "eliminated", .text = text, .alarm = true, .seat = seat}, SeatSet::everyone()});
    }
    const auto ending = result_of(frame_.board);
    if (const std::string_view text = ending ? tie_text(ending->reason) : ""; !text.empty())
        announcements_.push_back({{.kind = "tie", .text = std::string(text)}, SeatSet::everyone()});
}

match::GameProgress HexGame::progress() const {
    match::GameProgress progress{match::Phase::battle, time_, tick_length * ticks_in_a_game, {}, {}, {}};
    for (Seat seat; seat.index < frame_.board.seats; ++seat.index) {
        progress.deployed.add(seat);
        if (frame_.board.is_out(seat)) progress.eliminated.add(seat);
    }
    if (const auto ending = result_of(frame_.board)) progress.result = {ending->winners, std::string(ending->reason)};
    if (ended_by_host_) {
        progress.result = {{}, std::string(EndMatch::reason)};
        if (ended_by_host_->winner) progress.result->winners.push_back(*ended_by_host_->winner);
    }
    if (progress.result) progress.phase = match::Phase::finished;
    return progress;
}

match::SimStats HexGame::stats() const {
    if (!result_of(frame_.board)) return {};
    match::FinalScores scores{"hexes", {}};
    for (Seat seat; seat.index < frame_.board.seats; ++seat.index) scores.by_seat.push_back(frame_.board.hexes(seat));
    return {.scores = std::move(scores)};
}

std::string HexGame::bot_plan(Seat seat) const {
    return std::string(plan_of(bots_[seat.index], frame_.board, seat));
}

std::uint64_t HexGame::state_hash() const {
    return hex::state_hash(frame_.board);
}

std::string HexGame::take_state(bool whole) {
    std::string text = state_text(frame_, whole || !recorded_ ? nullptr : &*recorded_);
    recorded_ = frame_;
    return text;
}

Result<> HexGame::repeat(std::span<const std::string> inputs, bool then_step) {
    const Board& board = frame_.board;
    for (const std::string& text : inputs) {
        const auto read = replay::read_line(text, [&](const JsonCursor& input) {
            if (const auto ending = read_ending(input, board.seats)) {
                ended_by_host_ = ending;
                return;
            }
            const Seat seat = replay::read_seat(input["seat"], board.seats);
            ChosenAction choice = read_choice(input, *board.grid);
            const auto legal = check_action(board, seat, {choice.action.kind, board.grid->hex(choice.action.target)});
            if (!legal) input.fail(legal.error().message);
            frame_.pending[seat.index] = std::move(choice);
        });
        if (!read) return read;
    }
    if (then_step && !progress().result) advance_clock();
    announcements_.clear();
    return {};
}

}  // namespace sandtable::hex
