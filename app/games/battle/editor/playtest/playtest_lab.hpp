#pragma once

#include "app/games/battle/editor/playtest/heat_view.hpp"
#include "app/games/battle/editor/playtest/playtest_runner.hpp"
#include "app/games/battle/editor/playtest/replay_loader.hpp"

namespace sandtable::app {

/// The editor's playtest: its games, its heat map and the input for them. While it is open, it takes the place of the
/// editor's tools. It needs no window, so tests can drive it.
class PlaytestLab {
public:
    /// Opens the lab, and plays the map unless it has results of it already.
    void open_and_play(MapEditor& editor);
    void open(MapEditor& editor);
    /// Gives the tools back. The games go on, and the heat stays on the field.
    void close(MapEditor& editor);
    [[nodiscard]] bool is_open() const { return is_open_; }
    /// Forgets the playtest, for another map.
    void clear();

    /// Hides the heat while the map is being edited. The open lab always shows the chosen heat.
    void toggle_heat_while_editing() { hides_heat_ = !hides_heat_; }
    /// The heat to draw on the field. Null for none.
    [[nodiscard]] const HeatOverlay* shown_heat() const { return is_open_ || !hides_heat_ ? heat_.overlay() : nullptr; }

    /// True if there is something new to draw.
    bool advance();
    /// Takes a key, or a pointer event on the field, while the lab is open.
    void handle(const InputEvent& event, MapEditor& editor);

    /// Shows the finding's heat map, and looks at its place.
    void show_finding(const playtest::Finding& finding, MapEditor& editor);
    /// Starts to load one of the picked spot's games.
    void open_moment(std::size_t index);
    /// The game that was opened, once it is ready. If it cannot be opened, the editor says why.
    [[nodiscard]] std::optional<ReplayToWatch> take_replay(MapEditor& editor);

    [[nodiscard]] PlaytestRunner& runner() { return runner_; }
    [[nodiscard]] const PlaytestRunner& runner() const { return runner_; }
    [[nodiscard]] HeatView& heat() { return heat_; }
    [[nodiscard]] const HeatView& heat() const { return heat_; }
    [[nodiscard]] ReplayLoader& loader() { return loader_; }

private:
    /// Returns false if the key is left for the camera.
    bool handle_key(const InputEvent& event, MapEditor& editor);
    bool handle_heat_key(Key key);

    PlaytestRunner runner_;
    HeatView heat_;
    ReplayLoader loader_;
    bool is_open_ = false;
    bool hides_heat_ = false;
    /// The editor's selection, which is put away while the lab is open.
    MapObjects selection_;
    /// Where the left button went down.
    std::optional<glm::vec2> pressed_at_;
};

}  // namespace sandtable::app
