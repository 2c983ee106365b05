#pragma once

#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The bar along the top of the window, with the program's name at its left.
class TitleBar : public ui::Panel {
public:
    explicit TitleBar(const Rect& box) : Panel("top_bar", box, ui::PanelKind::bar) {
        fill(Rect(box).cut_bottom(1), ui::border);
        text(rest.cut_left(96, 6), "Sandtable", ui::heading.coloured(ui::accent));
    }
};

}  // namespace sandtable::app
