#pragma once

#include <string>
#include <vector>

#include "app/ui/painter.hpp"
#include "sim/arena/estimate.hpp"

namespace sandtable::app {

/// One bar in a picture's chart of shares.
struct ShareBar {
    Seat seat;
    std::string label = {};
    arena::Estimate share = {};
    /// Drawn fainter, as the share before a change is.
    bool is_faint = false;
};

/// What stands at the top of a playtest's picture.
struct PictureHeader {
    std::string title = {};
    std::string subtitle = {};
    std::string verdict = {};
    /// Numbered from 1, as their marks on the maps are.
    std::vector<std::string> findings = {};
    /// With none, there is no chart.
    std::vector<ShareBar> shares = {};
    double fair_share = 0;
};

/// Cuts its space off the top of `rest`.
void draw_picture_header(const ui::Painter& painter, Rect& rest, const PictureHeader& header);
void draw_finding_number(const ui::Painter& painter, glm::vec2 centre, std::size_t number);
/// Draws the seat's emblem, and the label after it.
void draw_seat_label(const ui::Painter& painter, Rect row, Seat seat, std::string_view label);

}  // namespace sandtable::app
