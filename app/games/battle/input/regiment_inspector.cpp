#include "app/games/battle/input/regiment_inspector.hpp"

#include <algorithm>

#include "app/shell/match_presenter.hpp"
#include "sim/match/wall_time.hpp"

namespace sandtable::app {

bool RegimentInspector::read_history(MatchPresenter& presenter, float frame_seconds) {
    const match::WallTime deadline = match::wall_now() + std::clamp(frame_seconds / 2.0, 0.008, 0.05);
    auto& [history, is_complete] = readings_[slot_of(presenter.viewer())];
    const std::size_t read_before = history.moments_read();
    const bool was_complete = is_complete;
    do {
        const auto snapshot = presenter.recorded_snapshot(history.moments_read());
        if (snapshot) history.add(*snapshot);
        is_complete = !snapshot;
    } while (!is_complete && match::wall_now() < deadline);
    return history.moments_read() != read_before || is_complete != was_complete;
}

const RegimentHistory* RegimentInspector::history(const MatchPresenter& presenter) const {
    // At a high speed each batch of a live recording takes a few frames to read, and the panel must not flicker.
    constexpr Ticks longest_lag = 10_s;
    const auto& [history, is_complete] = readings_[slot_of(presenter.viewer())];
    const bool is_near = history.moments_read() > 0 &&
                         history.time() + (presenter.is_live() ? longest_lag : 0_s) >= presenter.client().time();
    return is_complete || is_near ? &history : nullptr;
}

}  // namespace sandtable::app
