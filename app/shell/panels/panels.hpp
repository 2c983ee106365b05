#pragma once

#include <cstdint>
#include <string>

#include "app/shell/match_controller.hpp"
#include "app/shell/menu_choice.hpp"

// The panels round the field. Each draws itself in the box that it is given, and acts on the desk.

namespace sandtable::app {

namespace ui {
class Panel;
}

struct TopBarInfo {
    std::string url;
    std::size_t rooms = 1;
    /// The room is playing the editor's map.
    bool is_map_test = false;
};

[[nodiscard]] MenuChoice draw_top_bar(const Rect& box, MatchController& controller, const TopBarInfo& facts);
/// In place of the top bar in a picture: the map, the time and whose eyes, and no buttons.
void draw_screenshot_top_bar(const Rect& box, const MatchController& controller, std::string_view title);
/// Takes the room that it needs off the top of `column`. Gives the army that was clicked.
[[nodiscard]] std::optional<Seat> draw_players_panel(Rect& column, MatchController& controller);
/// Grows down from the top of `column`, and takes the room that it needs.
void draw_event_feed(Rect& column, float most_height, MatchController& controller);
/// The agents that hold no seat, if there are any, off the top of `column`. Gives the id of the one that was clicked.
[[nodiscard]] std::optional<int> draw_attached_agents_panel(Rect& column, const MatchController& controller);
/// Whoever may scrub gets the whole match, with a playhead to drag.
void draw_timeline(const Rect& box, MatchController& controller);
/// Only what the viewer knew at the moment that is shown.
void draw_timeline_so_far(const Rect& box, const MatchController& controller);
/// Draws the replay's playback controls and any warning about it, at the bottom of `safe_area`.
[[nodiscard]] MenuChoice draw_playback_controls(Rect safe_area, MatchController& controller);
/// `available_width` is the width of that safe area.
[[nodiscard]] float playback_controls_height(const MatchPresenter& presenter, float available_width);
/// Tells someone who looks away from their real-time battle that it goes on, and offers to pause it. False if they have
/// none.
bool draw_running_match_warning(const ui::Panel& panel, Rect line, MatchController& controller);

/// The width of a seated player's bar of commands.
inline constexpr float order_bar_width = 664;

/// One line over the field that says what the match is waiting for.
void draw_status_line(const Rect& safe_area, const MatchController& controller);

/// Draws the curtain that hides the whole window between the turns of a hot seat.
void draw_curtain(MatchController& controller);

}  // namespace sandtable::app
