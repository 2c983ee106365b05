#include "app/session/replay_access.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/replay/replay_file.hpp"

namespace sandtable::app {

Result<> check_replay_hides_nothing(const match::RoomStatus& status) {
    if (status.result || status.playtest ||
        std::ranges::count(status.participants, match::SeatKind::human, &match::Participant::kind) == 0)
        return {};
    return refuse(error::forbidden,
                  "That match is still running, with a human seated. Its replay would show what the fog hides, so it "
                  "opens once the match is over.");
}

Result<replay::Playback> open_replay_file(const std::filesystem::path& file, GameList games) {
    const bool is_running = replay::is_being_written(file);
    auto playback = replay::Playback::open(file, replay_formats(games));
    if (!playback || !is_running) return playback;
    const replay::Replay& replay = playback->replay();
    if (const auto allowed = check_replay_hides_nothing(replay.status_at(replay.moments().size() - 1)); !allowed)
        return pass_on(allowed);
    return playback;
}

Result<std::size_t> moment_chosen(const replay::Replay& replay, Ticks time) {
    const Ticks end = replay.moments().back().time;
    if (time <= end) return replay.moment_at(time);
    return refuse(error::bad_argument, fmt::format("--at must be from 0 to {:g}, where this replay ends, not {:g}.",
                                                   end.amount(), time.amount()));
}

}  // namespace sandtable::app
