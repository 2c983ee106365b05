#pragma once

#include <string_view>

#include "app/input/input_event.hpp"
#include "app/input/text_line.hpp"
#include "app/ui/painter.hpp"

namespace sandtable::app {

/// Types, pastes or erases, if that is what the event does.
void edit(TextLine& line, const InputEvent& event);
/// `invitation` stands in for an empty line.
void draw_text_field(const ui::Painter& painter, const Rect& box, const TextLine& line, std::string_view invitation);

}  // namespace sandtable::app
