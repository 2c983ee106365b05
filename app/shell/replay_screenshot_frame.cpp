#include "app/shell/replay_screenshot_frame.hpp"

#include "app/platform/imgui_backend.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/window_layout.hpp"

namespace sandtable::app {

Image draw_picture(Desk& desk, FieldRenderer& renderer, std::string_view title) {
    constexpr glm::vec2 size(1280, 720);
    const gpu::Target target(glm::ivec2{size}, gpu::Target::Edges::sharp);

    imgui_backend::begin_frame({.size = size, .pointer = {-1, -1}});
    Layout layout = lay_out_match(desk, size, Controls::left_out);
    // Banners that were placed for another layout slide to their new spots.
    desk.settle();
    draw_field(desk, renderer, {target.size(), 1, target.id()}, Quality::full);
    draw_columns(layout, desk, renderer);
    caption_bar(layout.top_bar, desk, title);
    timeline_so_far(layout.timeline, desk);
    prompt_line(layout.middle, desk);
    imgui_backend::end_frame();
    return target.read();
}

}  // namespace sandtable::app
