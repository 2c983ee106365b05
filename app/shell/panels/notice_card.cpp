#include "app/shell/panels/notice_card.hpp"

#include <algorithm>

#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

bool draw_notice_card(Rect& area, const std::string& widget_name, std::string_view words, Colour edge) {
    constexpr float width = 560;
    constexpr float button_width = 56;
    const float height =
        std::max(ui::text_height(words, ui::small, width - 3 * ui::padding - button_width), 28.0F) + 2 * ui::padding;
    const Rect box = area.cut_top(height, ui::gap).centred({width, height});
    ui::Panel panel(widget_name.c_str(), box);
    panel.stroke_rect(box, edge, ui::rounding);
    ui::test_dump::record_fact(widget_name, words);
    const bool dismissed = panel.button(panel.rest.cut_right(button_width, ui::padding).centred({button_width, 28}),
                                        widget_name + ".ok", "OK");
    panel.paragraph(panel.rest, words, ui::small);
    return dismissed;
}

}  // namespace sandtable::app
