#pragma once

#include "app/ui/icons.hpp"
#include "sim/battle/model/frame.hpp"

namespace sandtable::app {

/// Draws the badge for what a regiment is doing. A regiment that is idle, marching or destroyed has none.
inline void draw_activity_badge(const ui::Painter& painter, const Rect& box, battle::Activity activity) {
    using enum battle::Activity;
    switch (activity) {
        case idle:
        case moving:
        case not_arrived:
        case destroyed: break;
        case charging: ui::draw_badge(painter, box, ui::Badge::charging); break;
        case holding: ui::draw_badge(painter, box, ui::Badge::guarding); break;
        case fighting: ui::draw_badge(painter, box, ui::Badge::fighting); break;
        case shooting: ui::draw_badge(painter, box, ui::Badge::shooting); break;
        case casting: ui::draw_badge(painter, box, ui::Badge::casting); break;
        case fleeing: ui::draw_badge(painter, box, ui::Badge::fleeing); break;
    }
}

}  // namespace sandtable::app
