#pragma once

#include "app/games/battle/editor/playtest/playtest_lab.hpp"
#include "app/render/field_renderer.hpp"
#include "app/shell/window_layout.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// Draws the editor's open playtest: its field, with the controls on the left and the results on the right.
class PlaytestScreen {
public:
    /// Widens the right column for the results.
    static void make_room(WindowLayout& layout);

    /// The editor's viewport with the saved version's terrain, while that version's heat is shown.
    [[nodiscard]] std::optional<Viewport> saved_viewport(const PlaytestLab& lab, const MapEditor& editor);
    void draw_panels(WindowLayout layout, PlaytestLab& lab, MapEditor& editor);

private:
    enum class Page : std::uint8_t { balance, games, units };

    void draw_results(const Rect& box, PlaytestLab& lab, MapEditor& editor);

    Page page_ = Page::balance;
    /// Each page's height in the last frame, for scrolling.
    std::array<float, 3> page_heights_{};
    std::shared_ptr<const Scene> saved_scene_;
    /// The fingerprint of the version that `saved_scene_` shows.
    std::string saved_scene_version_;
};

}  // namespace sandtable::app
