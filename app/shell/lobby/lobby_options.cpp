#include "app/shell/lobby/lobby_options.hpp"

namespace sandtable::app {
namespace {

constexpr float caption_width = 56;

}  // namespace

Rect draw_lobby_row(ui::Panel& panel, std::string_view caption) {
    Rect row = panel.rest.cut_top(lobby_row_height, 5);
    panel.text(row.cut_left(caption_width), caption, ui::caption);
    return row;
}

void draw_lobby_note(ui::Panel& panel, std::string_view words) {
    Rect room = panel.rest.cut_top(32, 6);
    room.cut_left(caption_width);
    panel.clip(room.grown(ui::gap, 0));
    panel.paragraph(room, words, ui::small_muted);
    panel.unclip();
}

}  // namespace sandtable::app
