#pragma once

#include "app/scene/camera_director.hpp"
#include "app/shell/match_presenter.hpp"

namespace sandtable::app {

/// While a lockstep match waits for an agent, plays the last turn's best moment once more, slowly. It reads the room's
/// recording, which a seated human cannot open.
class InstantReplay {
public:
    static constexpr float speed = 0.5F;

    /// Call it for as long as the match waits, with the wall time that has passed.
    void update(const MatchPresenter& presenter, const GameModule& game, float seconds);
    /// Ends the replay, if it is playing. That turn's is not played again.
    void stop() { scene_.reset(); }

    /// Null unless it is playing.
    [[nodiscard]] const std::shared_ptr<Scene>& scene() const { return scene_; }
    /// Whom the moment is about.
    [[nodiscard]] const std::vector<UnitId>& units() const { return units_; }

private:
    /// False until the recording has reached the present.
    [[nodiscard]] bool read_recording(const MatchPresenter& presenter);
    void start(replay::Playback& recording, const MatchPresenter& presenter, const GameModule& game);

    std::optional<replay::Playback> recording_;
    int match_number_ = 0;
    /// The turn whose wait has had its replay, or had nothing to show.
    std::optional<int> last_turn_;
    std::shared_ptr<Scene> scene_;
    std::vector<UnitId> units_;
    /// One for each tick.
    std::vector<std::any> views_;
    float ticks_played_ = 0;
};

}  // namespace sandtable::app
