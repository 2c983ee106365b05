#include "app/ui/text_field.hpp"

#include "app/platform/window.hpp"

namespace sandtable::app {

void edit(TextLine& line, const InputEvent& event) {
    if (event.kind == InputEvent::Kind::typing) line.append(event.text);
    if (event.key == 'v' && event.modifiers.control) line.append(clipboard_text());
    if (event.key == key::backspace) event.modifiers.control ? line.clear() : line.erase_last();
}

void draw_text_field(const ui::Painter& painter, const Rect& box, const TextLine& line, std::string_view invitation) {
    painter.fill(box, ui::background, 4);
    painter.stroke_rect(box, ui::accent.faded(0.6F), 4);

    // A long line slides left, so that its end stays in view.
    const Rect field = box.grown(-10, 0);
    const float width = ui::text_width(line.text(), ui::body);
    const float start = std::min(field.low.x, field.high.x - width);
    painter.clip(field.grown(3, 0));
    painter.text(Rect::at({start, field.low.y}, {width, field.size().y}), line.text(), ui::body);
    if (width == 0) painter.text(field.grown(-6, 0), invitation, ui::body.coloured(ui::muted));
    painter.fill(Rect::at({start + width + 1, field.centre().y - 8}, {1, 16}), ui::foreground);
    painter.unclip();
}

}  // namespace sandtable::app
