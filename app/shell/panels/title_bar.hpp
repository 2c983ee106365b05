#pragma once

#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The bar along the top of the window, which opens with the program's name.
class Masthead : public ui::Panel {
public:
    explicit Masthead(const Rect& box) : Panel("top_bar", box, ui::Backing::bar) {
        fill(Rect(box).cut_bottom(1), ui::seam);
        text(rest.cut_left(96, 6), "Sandtable", ui::heading.in(ui::brass));
    }
};

}  // namespace sandtable::app
