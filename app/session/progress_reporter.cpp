#include "app/session/progress_reporter.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/session/json_output.hpp"
#include "app/session/terminal.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/match_recorder.hpp"

namespace sandtable::app {
namespace {

/// How long `--exit-when-done` waits for an agent to read the result, and then for its last calls.
constexpr double time_to_read_result_s = 10;
constexpr double time_for_last_calls_s = 2;

void log_usage(std::span<const players::SeatReport> hosted) {
    for (const players::SeatReport& each : hosted) {
        const match::TokenUsage& used = each.report.usage.tokens;
        log(fmt::format("{} used {} input tokens ({} cached) and {} output tokens{}.", each.player, used.input_tokens,
                        used.cached_tokens, used.output_tokens,
                        used.cost_usd ? fmt::format(", for ${:.4f}", *used.cost_usd) : ""));
    }
}

}  // namespace

bool ProgressReporter::update() {
    const std::vector<std::string>& ids = rooms_->ids();
    std::erase_if(reported_, [&](const auto& entry) { return std::ranges::count(ids, entry.first) == 0; });
    bool all_done = true;
    for (const std::string& room_id : ids) all_done = update_room(room_id, reported_[room_id]) && all_done;
    const bool any_stopped = std::ranges::any_of(reported_, [](const auto& entry) { return entry.second.is_stopped; });
    return all_done && (options_->exit_when_done || any_stopped);
}

Result<> ProgressReporter::outcome() const {
    if (void_matches_ == 0) return {};
    return refuse(error::unavailable, pluralize(void_matches_, "match is void.", "matches are void."));
}

void ProgressReporter::stop_match(const std::string& room_id, const players::SeatReport& interrupted,
                                  Reported& reported) {
    host_->adjust_room(room_id, [](match::Room& room, match::WallTime) { room.stop_recording(); });
    const auto room = host_->snapshot(room_id);
    const replay::ReplayBuffer::FileStatus replay = replay::replay_buffer_of(*room)->file_status();
    if (!replay.ended) return;
    reported.is_stopped = true;
    const players::Interruption& interruption = *interrupted.report.interruption;
    if (interruption.cause == players::Interruption::Cause::failure) ++void_matches_;
    const std::vector<players::SeatReport> hosted = players_->reports(room_id);
    log(fmt::format("{}: {}", interrupted.player, interruption.message));
    if (options_->json) print_line(stopped_line(*room, replay, hosted, interruption));
    if (!options_->json) log_usage(hosted);
    log(fmt::format("the match in {} is stopped.{}", room_id,
                    replay.path.empty()
                        ? ""
                        : fmt::format(" To resume it, give the same --seats and --from {}", replay.path.string())));
}

bool ProgressReporter::update_room(const std::string& room_id, Reported& reported) {
    const std::vector<players::SeatReport> hosted = players_->reports(room_id);
    const auto interrupted =
        std::ranges::find_if(hosted, [](const auto& each) { return each.report.interruption.has_value(); });
    const auto room = host_->snapshot(room_id);
    const match::RoomStatus& status = room->status();
    if (!reported.is_stopped && !options_->has_window && interrupted != hosted.end() && !status.result)
        stop_match(room_id, *interrupted, reported);
    if (reported.is_stopped) return true;
    const replay::ReplayBuffer::FileStatus replay = replay::replay_buffer_of(*room)->file_status();
    if (replay.warning && std::exchange(reported.warning_of_match, status.match_number) != status.match_number)
        log("warning: " + *replay.warning);

    // The result waits for the replay to be complete, since whoever reads the result may open the file at once.
    if (!status.result || !replay.ended) return false;
    if (std::ranges::any_of(hosted, [](const auto& each) { return each.report.is_busy; })) return false;
    if (std::exchange(reported.result_of_match, status.match_number) != status.match_number) {
        reported.finished_at = match::wall_now();
        if (options_->json) print_line(finished_line(*room, replay, hosted));
        if (!options_->json) log_usage(hosted);
        if (!options_->json && !replay.path.empty()) log("the replay is " + replay.path.string());
    }
    if (options_->repeats && match::wall_now() - reported.finished_at > time_to_read_result_s) {
        reported.finished_at = match::wall_now();
        if (const auto begun = rooms_->rematch(room_id); !begun) log(begun.error().message);
    }
    return agents_are_done(status, hosted, reported.finished_at);
}

bool ProgressReporter::agents_are_done(const match::RoomStatus& status, std::span<const players::SeatReport> hosted,
                                       match::WallTime finished_at) const {
    const match::WallTime now = match::wall_now();
    if (now - finished_at > time_to_read_result_s) return true;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const match::RoleAssignment assignment{status.room_id, seat};
        if (std::ranges::count(hosted, assignment, &players::SeatReport::assignment) > 0) continue;
        const auto agent = host_->credentials().agent_at(assignment);
        if (agent &&
            (agent->result_read_of_match != status.match_number || now - agent->last_call < time_for_last_calls_s))
            return false;
    }
    return true;
}

}  // namespace sandtable::app
