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

struct TopBarFacts {
    std::string url;
    std::size_t rooms = 1;
    /// The room is playing the editor's map.
    bool is_map_test = false;
};

[[nodiscard]] MenuChoice top_bar(const Rect& box, MatchController& controller, const TopBarFacts& facts);
/// In place of the top bar in a picture: the map, the time and whose eyes, and no buttons.
void caption_bar(const Rect& box, const MatchController& controller, std::string_view title);
/// Takes the room that it needs off the top of `column`. Gives the army that was clicked.
[[nodiscard]] std::optional<Seat> armies_panel(Rect& column, MatchController& controller);
/// Grows down from the top of `column`, and takes the room that it needs.
void feed_panel(Rect& column, float most_height, MatchController& controller);
/// The agents that hold no seat, if there are any, off the top of `column`. Gives the id of the one that was clicked.
[[nodiscard]] std::optional<int> attached_panel(Rect& column, const MatchController& controller);
/// Whoever may scrub gets the whole match, with a playhead to drag.
void timeline(const Rect& box, MatchController& controller);
/// Only what the viewer knew at the moment that is shown.
void timeline_so_far(const Rect& box, const MatchController& controller);
/// The controls of the reel that is shown, at the foot of `stage`, with whatever is amiss with it.
[[nodiscard]] MenuChoice transport(Rect stage, MatchController& controller);
/// `room` is the width of that stage.
[[nodiscard]] float transport_height(const MatchPresenter& presenter, float room);
/// Tells someone who looks away from their real-time battle that it goes on, and offers to pause it. False if they have
/// none.
bool running_match_line(const ui::Panel& panel, Rect line, MatchController& controller);

/// The width of a seated player's bar of commands.
inline constexpr float order_bar_width = 664;

/// One line over the field that says what the match is waiting for.
void prompt_line(const Rect& stage, const MatchController& controller);

/// Hides the whole window between the turns of a hot seat.
void curtain(MatchController& controller);

}  // namespace sandtable::app
