#pragma once

#include <string>

#include "app/games/hex/input/hex_input.hpp"
#include "app/shell/match_controller.hpp"
#include "app/ui/painter.hpp"

// The panels and overlays that HexWar's `GameHud` is made of.

namespace sandtable::app {

/// An action's colour, for its button and its targets.
[[nodiscard]] constexpr Colour colour_of(hex::ActionKind kind) {
    return rgb(std::array<std::uint32_t, 4>{0xFFF6D8, 0xFF5648, 0x7FF0E0, 0xD9B568}[std::to_underlying(kind)]);
}
void draw_action_icon(const ui::Painter& painter, const Rect& box, hex::ActionKind kind, Colour colour);

/// What an action would cost and do if no other player interfered, or why it would be refused.
struct ActionPreview {
    bool is_legal = false;
    /// A few words, for the label on the hex.
    std::string brief;
    std::string full;
};
[[nodiscard]] ActionPreview preview_action(const hex::Board& board, Seat seat, const hex::SubmitAction& request);

/// How a hex's coordinates are drawn: hidden or faint in the window, and prominent in an agent's screenshot.
enum class CoordinateStyle : std::uint8_t { hidden, faint, prominent };
/// Draws each hex's coordinates, and an owned hex's emblem and power. Each of `targets` gets the icon of the viewer's
/// action there. The hex that is pointed at shows its coordinates even if they are hidden.
void draw_hex_numbers(const Viewport& viewport, CoordinateStyle coordinates, hex::CellSet targets = {},
                      std::optional<hex::Cell> pointed_at = std::nullopt);
/// Draws the last tick's attacks and collisions, and the viewer's pending action.
void draw_hex_arrows(const Viewport& viewport);
/// Draws labels that say what happens in the step that is being animated.
void draw_hex_callouts(const Viewport& viewport);
/// Draws a short label over a hex.
void draw_hex_label(const Viewport& viewport, hex::Cell cell, std::string_view words, Colour edge, float opacity = 1,
                    float rise = 0);

inline constexpr float action_bar_height = 72;
/// Draws the four action buttons and a line of advice.
void draw_action_bar(const Rect& area, MatchController& controller);

inline constexpr float hex_player_summary_height = 32;
/// Draws a player's hexes, energy and income.
void draw_hex_player_summary(const ui::Painter& painter, Rect box, const hex::Board& board, Seat seat);
/// Draws the steps of the last tick and who took part in each, and cuts their space off the bottom of `column`.
void draw_steps_panel(Rect& column, const HexScene& scene);

/// What a score chart plots.
enum class ChartMetric : std::uint8_t { territory, energy };
/// Draws a curve for each player over `ticks` ticks. Returns the value at the top of the box.
int draw_score_chart(const ui::Painter& painter, const Rect& box, const hex::PublicFacts& facts, ChartMetric metric,
                     int ticks);
/// The same, with a caption, a background and a scale.
void draw_titled_score_chart(const ui::Painter& painter, Rect box, const hex::PublicFacts& facts, ChartMetric metric,
                             int ticks);

}  // namespace sandtable::app
