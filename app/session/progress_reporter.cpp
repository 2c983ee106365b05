#include "app/session/progress_reporter.hpp"

#include <algorithm>
#include <utility>

#include "app/session/json_output.hpp"
#include "app/session/terminal.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/match_recorder.hpp"

namespace sandtable::app {
namespace {

/// How long `--exit-when-done` waits for an agent to read the result, and then for its last calls.
constexpr double time_to_read_result_s = 10;
constexpr double time_for_last_calls_s = 2;

}  // namespace

bool ProgressReporter::update() {
    const std::vector<std::string>& ids = rooms_->ids();
    std::erase_if(reported_, [&](const auto& entry) { return std::ranges::count(ids, entry.first) == 0; });
    bool all_done = true;
    for (const std::string& room_id : ids) all_done = update_room(room_id, reported_[room_id]) && all_done;
    return all_done && options_->exit_when_done;
}

bool ProgressReporter::update_room(const std::string& room_id, Reported& reported) {
    const auto room = host_->snapshot(room_id);
    const match::RoomStatus& status = room->status();
    const replay::ReplayBuffer::FileStatus replay = replay::replay_buffer_of(*room)->file_status();
    if (replay.warning && std::exchange(reported.warning_of_match, status.match_number) != status.match_number)
        log("warning: " + *replay.warning);

    // The result waits for the replay to be complete, since whoever reads the result may open the file at once.
    if (!status.result || !replay.ended) return false;
    if (std::exchange(reported.result_of_match, status.match_number) != status.match_number) {
        reported.finished_at = match::wall_now();
        if (options_->json) print_line(finished_line(*room, replay));
        if (!options_->json && !replay.path.empty()) log("the replay is " + replay.path.string());
    }
    if (options_->repeats && match::wall_now() - reported.finished_at > time_to_read_result_s) {
        reported.finished_at = match::wall_now();
        if (const auto begun = rooms_->rematch(room_id); !begun) log(begun.error().message);
    }
    return agents_are_done(status, reported.finished_at);
}

bool ProgressReporter::agents_are_done(const match::RoomStatus& status, match::WallTime finished_at) const {
    const match::WallTime now = match::wall_now();
    if (now - finished_at > time_to_read_result_s) return true;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const auto agent = host_->credentials().agent_at({status.room_id, seat});
        if (agent &&
            (agent->result_read_of_match != status.match_number || now - agent->last_call < time_for_last_calls_s))
            return false;
    }
    return true;
}

}  // namespace sandtable::app
