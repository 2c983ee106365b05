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
void draw_action_sign(const ui::Painter& painter, const Rect& box, hex::ActionKind kind, Colour colour);

/// What an action would cost and do if the others did nothing about it, or why it would be refused.
struct Forecast {
    bool is_legal = false;
    /// A few words, for the hex itself.
    std::string brief;
    std::string full;
};
[[nodiscard]] Forecast forecast_of(const hex::Board& board, Seat seat, const hex::SubmitAction& request);

enum class Coordinates : std::uint8_t { faint, plain };
/// Each hex's coordinates, and an owned one's emblem and power. `targets` show the sign of the viewer's action there.
void hex_numbers(const Viewport& viewport, Coordinates coordinates, hex::CellSet targets = {});
/// The last tick's attacks and collisions, and the viewer's pending action.
void hex_arrows(const Viewport& viewport);
/// What is happening in the step that is being played out.
void hex_callouts(const Viewport& viewport);
/// A word or two over a hex.
void hex_chip(const Viewport& viewport, hex::Cell cell, std::string_view words, Colour edge, float opacity = 1,
              float rise = 0);

inline constexpr float action_bar_height = 72;
void action_bar(const Rect& room, MatchController& controller);

inline constexpr float hex_standing_height = 32;
/// Hexes, energy and income.
void hex_standing(const ui::Painter& painter, Rect box, const hex::Board& board, Seat seat);
/// The steps of the last tick and who had a part in each, off the foot of `column`.
void steps_panel(Rect& column, const HexScene& scene);

enum class Measure : std::uint8_t { territory, energy };
/// A curve for each player, over so many ticks. Gives the value at the top of the box.
int draw_tally_chart(const ui::Painter& painter, const Rect& box, const hex::PublicFacts& facts, Measure measure,
                     int ticks);
/// The same with a caption, a backing and a scale.
void titled_tally_chart(const ui::Painter& painter, Rect box, const hex::PublicFacts& facts, Measure measure,
                        int ticks);

}  // namespace sandtable::app
