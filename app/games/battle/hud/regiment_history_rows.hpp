#pragma once

#include <string>
#include <vector>

#include "app/games/battle/story/regiment_history.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// A row of the Orders or the Damage page of the regiment's panel.
struct HistoryRow {
    std::string text;
    ui::TextStyle style = ui::small;
    /// In a column on the left.
    std::string time = {};
    /// On the right.
    std::string figure = {};
    /// A player's own words, under the text.
    std::string quotation = {};
    /// The length of a bar behind the row, from 0 to 1.
    float bar = 0;
    Colour colour = ui::foreground;

    [[nodiscard]] float height(float width) const;
    void draw(const ui::Painter& painter, Rect box) const;
    /// For the test dump.
    [[nodiscard]] std::string as_line() const;
};

// For both, `history` is null while it is being read.
/// The regiment's orders so far with their reasons, the newest first.
[[nodiscard]] std::vector<HistoryRow> order_rows(const battle::View& view, battle::RegimentId id,
                                                 const RegimentHistory* history);
/// The damage that the regiment has dealt and taken so far, by regiment and weapon.
[[nodiscard]] std::vector<HistoryRow> damage_rows(const battle::View& view, battle::RegimentId id,
                                                  const RegimentHistory* history);

}  // namespace sandtable::app
