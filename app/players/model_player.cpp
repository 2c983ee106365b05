#include "app/players/model_player.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/players/model_match.hpp"
#include "mcp/tools/common/next_step.hpp"
#include "sim/match/host.hpp"
#include "sim/match/thought_writer.hpp"

namespace sandtable::players {
namespace {

constexpr double stop_check_interval_s = 0.05;
/// A request that the end of the match overtakes is still billed, so it gets this long to report its usage.
constexpr double last_request_grace_s = 5;
constexpr double min_silence_timeout_s = 5;

match::ModelUsage no_usage(const ModelProfile& profile) {
    return {profile.model, "", {.cost_usd = profile.price ? std::optional(0.0) : std::nullopt}};
}

/// Half a turn, so that a retry can still be in time.
double silence_timeout_s(const ModelProfile& profile, const match::RoomStatus& status) {
    const bool waits_for_turns = status.clock.kind == match::ClockKind::lockstep;
    const double turn_s = (waits_for_turns ? status.clock : match::ClockSetup{}).turn_timeout_s;
    return profile.timeout_s.value_or(std::max(turn_s / 2, min_silence_timeout_s));
}

}  // namespace

ModelPlayer::ModelPlayer(match::Host& host, BackendFinder find_backend, std::shared_ptr<match::Agent> agent,
                         ModelProfile profile, std::shared_ptr<Budget> budget)
    : host_(&host),
      find_backend_(std::move(find_backend)),
      agent_(std::move(agent)),
      profile_(std::move(profile)),
      budget_(std::move(budget)),
      report_{no_usage(profile_)},
      thread_([this](const std::stop_token& stop) {
          const std::stop_callback pass_on_stop(stop, [this] { stop_.request_stop(); });
          while (const auto status = wait_for_decision(0)) play_match(*status);
      }) {}

PlayerReport ModelPlayer::report() const {
    const std::scoped_lock lock(mutex_);
    return report_;
}

void ModelPlayer::change_report(const std::function<void(PlayerReport&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(report_);
}

void ModelPlayer::resume() {
    change_report([](PlayerReport& report) { report.interruption.reset(); });
}

bool ModelPlayer::has_left() const {
    return !host_->credentials().agent_with(agent_->token);
}

std::optional<match::RoomStatus> ModelPlayer::room_status() const {
    const auto room = host_->snapshot(agent_->assignment.room_id);
    if (!room || stop_.stop_requested() || host_->has_stopped() || has_left()) return std::nullopt;
    return room->status();
}

bool ModelPlayer::is_out_of(const match::RoomStatus& status) const {
    const Viewer seat = agent_->assignment.seat;
    return status.result || (seat && (seat->index >= status.participants.size() || status.eliminated.has(*seat)));
}

bool ModelPlayer::has_decision(const match::RoomStatus& status) const {
    if (status.paused || status.phase < match::Phase::deployment || is_out_of(status)) return false;
    return !agent_->holds_seat || mcp::turn_status_of(status, agent_->assignment.seat) == mcp::TurnStatus::your_turn;
}

std::optional<match::RoomStatus> ModelPlayer::wait_for_decision(int match_number) const {
    const auto is_ready = [&](const match::RoomStatus& status) {
        return has_decision(status) && !report().interruption;
    };
    for (auto status = room_status(); status; status = room_status()) {
        if (match_number != 0 && (status->match_number != match_number || is_out_of(*status))) break;
        if (is_ready(*status)) return status;
        std::ignore = host_->wait_for(status->room_id, match::wall_now() + stop_check_interval_s,
                                      [&](const match::RoomSnapshot& room) { return is_ready(room.status()); });
    }
    return std::nullopt;
}

void ModelPlayer::play_match(const match::RoomStatus& first_status) {
    const int match_number = first_status.match_number;
    std::optional<match::WallTime> out_since;
    bool is_requesting = false;
    const CancelCheck is_cancelled = [&] {
        const auto status = room_status();
        if (!status || status->match_number != match_number) return true;
        if (!out_since && is_out_of(*status)) out_since = match::wall_now();
        return out_since && (!is_requesting || match::wall_now() - *out_since > last_request_grace_s);
    };
    match::ThoughtWriter thoughts(*host_, agent_);
    ModelClient client(
        profile_, *budget_, silence_timeout_s(profile_, first_status),
        {is_cancelled,
         [&] {
             is_requesting = true;
             thoughts.begin_thinking();
         },
         [&](std::string_view piece) { thoughts.add_thinking(piece); },
         [&](const match::TokenUsage& total) {
             is_requesting = false;
             thoughts.end_thinking(total);
             change_report([&](PlayerReport& report) { (report.usage.tokens = no_usage(profile_).tokens) += total; });
         }});
    mcp::Backend& backend = find_backend_(first_status.game, agent_->holds_seat);
    ModelMatch play(profile_, *agent_, client,
                    ModelTools(backend, *agent_, first_status.game, [this] { return stop_.stop_requested(); }),
                    agent_->holds_seat ? backend.instructions() : mcp::adviser_instructions(agent_->assignment.role));
    change_report([&](PlayerReport& report) {
        report = {no_usage(profile_), true};
        report.usage.prompt_fingerprint = play.prompt_fingerprint();
    });

    while (const auto status = wait_for_decision(match_number)) {
        const auto stepped = play.step(*status);
        if (stepped || is_cancelled()) continue;
        if (stepped.error().kind == FailureKind::over_budget) {
            interrupt({Interruption::Cause::budget,
                       fmt::format("The budget is reached: the models have used {}.", budget_->spent_text())});
        } else {
            interrupt({Interruption::Cause::failure, stepped.error().message});
        }
    }
    change_report([](PlayerReport& report) {
        report.is_busy = false;
        report.interruption.reset();
    });
}

void ModelPlayer::interrupt(Interruption interruption) {
    // An army would otherwise fight on with no commander. Nobody waits for an adviser.
    if (agent_->holds_seat) {
        host_->adjust_room(agent_->assignment.room_id, [](match::Room& room, match::WallTime now) {
            if (!room.status().result) room.set_paused(true, now);
        });
    }
    change_report([&](PlayerReport& report) { report.interruption = std::move(interruption); });
}

}  // namespace sandtable::players
