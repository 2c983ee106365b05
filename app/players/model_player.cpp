#include "app/players/model_player.hpp"

#include <algorithm>

#include "app/players/model_match.hpp"
#include "sim/match/host.hpp"
#include "sim/match/thought_writer.hpp"

namespace sandtable::players {
namespace {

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
    : HostedPlayer(host, std::move(agent), no_usage(profile)),
      find_backend_(std::move(find_backend)),
      profile_(std::move(profile)),
      budget_(std::move(budget)),
      thread_(start_thread([this](const match::RoomStatus& status) { play_match(status); })) {}

void ModelPlayer::play_match(const match::RoomStatus& first_status) {
    const int match_number = first_status.match_number;
    std::optional<match::WallTime> out_since;
    bool is_requesting = false;
    const CancelCheck is_cancelled = [&] {
        const auto status = room_status(match_number);
        if (!status) return true;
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
                    ModelTools(backend, *agent_, first_status, [this] { return must_stop(); }),
                    agent_->holds_seat ? backend.instructions() : mcp::adviser_instructions(agent_->assignment.role));
    change_report([&](PlayerReport& report) { report.usage.prompt_fingerprint = play.prompt_fingerprint(); });

    while (const auto status = wait_for_decision(match_number)) {
        const auto stepped = play.step(*status);
        if (stepped || is_cancelled()) continue;
        if (stepped.error().kind == FailureKind::over_budget) {
            interrupt_at(*budget_);
        } else {
            interrupt({Interruption::Cause::failure, stepped.error().message});
        }
    }
}

}  // namespace sandtable::players
