#pragma once

#include <string>

#include "app/games/hex/input/hex_input.hpp"
#include "app/shell/match_controller.hpp"
#include "app/ui/painter.hpp"

// The parts of HexWar's face.

namespace sandtable::app {

/// Each action's own, on its button and on its targets.
[[nodiscard]] constexpr Colour colour_of(hex::ActionKind kind) {
    return rgb(std::array<std::uint32_t, 4>{0xFFF6D8, 0xFF5648, 0x7FF0E0, 0xD9B568}[std::to_underlying(kind)]);
}
void draw_action_icon(const ui::Painter& painter, const Rect& box, hex::ActionKind kind, Colour colour);

/// What an action would cost and do if the others did nothing about it, or why it would be refused.
struct ActionPreview {
    bool is_legal = false;
    /// A few words, for the hex itself.
    std::string brief;
    std::string full;
};
[[nodiscard]] ActionPreview preview_action(const hex::Board& board, Seat seat, const hex::SubmitAction& request);

enum class CoordinateStyle : std::uint8_t { faint, prominent };
/// Each hex's coordinates, and an owned one's emblem and power. `targets` show the sign of the viewer's action there.
void draw_hex_numbers(const Viewport& viewport, CoordinateStyle coordinates, hex::CellSet targets = {});
/// The last tick's attacks and collisions, and the viewer's pending action.
void draw_hex_arrows(const Viewport& viewport);
/// What is happening in the step that is being played out.
void draw_hex_callouts(const Viewport& viewport);
/// A word or two over a hex.
void draw_hex_label(const Viewport& viewport, hex::Cell cell, std::string_view words, Colour edge, float opacity = 1,
                    float rise = 0);

inline constexpr float action_bar_height = 72;
void draw_action_bar(const Rect& area, MatchController& controller);

inline constexpr float hex_player_summary_height = 32;
/// Hexes, energy and income.
void draw_hex_player_summary(const ui::Painter& painter, Rect box, const hex::Board& board, Seat seat);
/// The steps of the last tick and who had a part in each, off the foot of `column`.
void draw_steps_panel(Rect& column, const HexScene& scene);

enum class ChartMetric : std::uint8_t { territory, energy };
/// A curve for each player, over so many ticks. Gives the value at the top of the box.
int draw_score_chart(const ui::Painter& painter, const Rect& box, const hex::PublicFacts& facts, ChartMetric metric,
                     int ticks);
/// The same with a caption, a backing and a scale.
void draw_titled_score_chart(const ui::Painter& painter, Rect box, const hex::PublicFacts& facts, ChartMetric metric,
                             int ticks);

}  // namespace sandtable::app
