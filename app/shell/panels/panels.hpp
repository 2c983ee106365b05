#pragma once

#include <cstdint>
#include <string>

#include "app/shell/match_controller.hpp"
#include "app/shell/settings.hpp"

// The panels round the field. Each draws itself in the box that it is given, and acts on the desk.

namespace sandtable::app {

namespace ui {
class Panel;
}

enum class MenuChoice : std::uint8_t {
    none,
    new_match,
    rooms,
    enter_room,
    new_room,
    close_room,
    settings,
    help,
    invite,
    result,
    rematch,
    close,
    replays,
    open_replay,
    ratings,
    open_result,
    watch_replay,
    go_live,
    play_from_here,
    /// Play from the end of an unfinished replay.
    resume,
    /// Back to the map that is being edited, or else to the one that is shown.
    edit,
    edit_this_map,
    edit_from_here,
};

struct TopBarFacts {
    std::string url;
    std::size_t rooms = 1;
    /// The room is playing the editor's map.
    bool is_trial = false;
};

[[nodiscard]] MenuChoice top_bar(const Rect& box, MatchController& controller, const TopBarFacts& facts);
/// In place of the top bar in a picture: the map, the time and whose eyes, and no buttons.
void caption_bar(const Rect& box, const MatchController& controller, std::string_view title);
/// Takes the room that it needs off the top of `column`. Gives the army that was clicked.
[[nodiscard]] std::optional<Seat> armies_panel(Rect& column, MatchController& controller);
/// Stands at the foot of `column`, if a regiment is being inspected.
void regiment_panel(Rect column, const MatchController& controller);
void minimap(const Rect& box, MatchController& controller, unsigned plan_texture);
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

inline constexpr float order_bar_width = 664;
inline constexpr float command_bar_height = 112;
/// The regiments' cards, with the orders and spells.
void command_bar(const Rect& room, MatchController& controller);
/// Ready or End turn, at the foot of `column`. It takes the room that it needs.
void turn_panel(Rect& column, MatchController& controller);

/// Zones, routes, the selection and the ghosts of an order, drawn on the field.
void field_overlay(const Viewport& viewport, const MatchController& controller);
void banners(const Viewport& viewport, const std::vector<Banner>& placed, const MatchController& controller);
// The same with nobody at the desk, so that nothing is selected.
void plain_field_overlay(const Viewport& viewport);
void plain_banners(const Viewport& viewport, const std::vector<Banner>& placed);
/// One line over the field that says what the match is waiting for.
void prompt_line(const Rect& stage, const MatchController& controller);

[[nodiscard]] MenuChoice result_dialog(const MatchController& controller);
[[nodiscard]] MenuChoice help_dialog(const MatchController& controller);
[[nodiscard]] MenuChoice settings_dialog(Settings& settings, GraphicsQuality automatic, MatchController& controller);
[[nodiscard]] MenuChoice abandon_dialog();
[[nodiscard]] MenuChoice refusal_dialog(std::string_view cause);
/// Over the field, and taking no keys. True when it is dismissed.
/// It takes the room that it needs off the top of `stage`, and `name` is that of its widget.
[[nodiscard]] bool notice_card(Rect& stage, const std::string& name, std::string_view words, Colour edge);
void curtain(MatchController& controller);

}  // namespace sandtable::app
