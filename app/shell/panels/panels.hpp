#pragma once

#include <cstdint>
#include <string>

#include "app/shell/match_controller.hpp"
#include "app/shell/menu_choice.hpp"

// The panels that every game shares. Each draws itself in the given box, and acts on the `MatchController`.

namespace sandtable::app {

namespace ui {
class Panel;
}

/// What the top bar shows of the session.
struct TopBarInfo {
    std::string url;
    std::size_t rooms = 1;
    /// The room is playing the editor's map.
    bool is_map_test = false;
};

/// Draws the clock, the view picker, the menu buttons and the endpoint's address.
[[nodiscard]] MenuChoice draw_top_bar(const Rect& box, MatchController& controller, const TopBarInfo& facts);
/// Draws the top bar of a replay screenshot: the map, the time and the viewer, with no buttons.
void draw_screenshot_top_bar(const Rect& box, const MatchController& controller, std::string_view title);
/// Draws each player's name and summary, and cuts their space off the top of `column`. Returns the seat that was
/// clicked.
[[nodiscard]] std::optional<Seat> draw_players_panel(Rect& column, MatchController& controller);
/// Draws the goals with their progress, and cuts their space off the top of `column`. With `has_briefing` and no goals
/// it draws only a heading. True if the user has clicked it to see the briefing.
[[nodiscard]] bool draw_goals_panel(Rect& column, float most_height, const MatchController& controller,
                                    bool has_briefing);
/// Draws a panel for each agent that has thinking, a plan or usage to show, and cuts their space off the top of
/// `column`. They leave the feed a part of `most_height` if they can.
void draw_thought_panels(Rect& column, float most_height, MatchController& controller);
/// Draws the latest events, and cuts their space off the top of `column`.
void draw_event_feed(Rect& column, float most_height, MatchController& controller);
/// Lists the agents that hold no seat, if any, and cuts their space off the top of `column`. Returns the id of the
/// agent that was clicked.
[[nodiscard]] std::optional<int> draw_attached_agents_panel(Rect& column, const MatchController& controller);
/// Draws the timeline. A user who may scrub gets the whole match, with a playhead to drag.
void draw_timeline(const Rect& box, MatchController& controller);
/// Draws a timeline with only what the viewer knew at the moment that is shown.
void draw_timeline_so_far(const Rect& box, const MatchController& controller);
/// Draws the replay's playback controls and any warning about it, at the bottom of `safe_area`.
[[nodiscard]] MenuChoice draw_playback_controls(Rect safe_area, MatchController& controller);
/// `available_width` is the width of that safe area.
[[nodiscard]] float playback_controls_height(const MatchPresenter& presenter, float available_width);
/// Warns a player that their real-time battle is still running, and offers to pause it. False if they have no such
/// battle.
bool draw_running_match_warning(const ui::Panel& panel, Rect line, MatchController& controller);

/// The width of a seated player's bar of commands.
inline constexpr float order_bar_width = 664;

/// Draws one line over the field that says what the match is waiting for.
void draw_status_line(const Rect& safe_area, const MatchController& controller);

/// Draws the curtain that hides the whole window between the turns of a hot seat.
void draw_curtain(MatchController& controller);

}  // namespace sandtable::app
