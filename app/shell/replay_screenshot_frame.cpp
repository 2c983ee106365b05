#include "app/shell/replay_screenshot_frame.hpp"

#include "app/platform/imgui_backend.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/window_layout.hpp"

namespace sandtable::app {

Image draw_picture(MatchController& controller, FieldRenderer& renderer, std::string_view title) {
    constexpr glm::vec2 size(1280, 720);
    const gpu::Target target(glm::ivec2{size}, gpu::Target::Edges::sharp);

    imgui_backend::begin_frame({.size = size, .pointer = {-1, -1}});
    Layout layout = lay_out_match(controller, size, Controls::left_out);
    // Banners that were placed for another layout slide to their new spots.
    controller.settle();
    draw_field(controller, renderer, {target.size(), 1, target.id()}, GraphicsQuality::full);
    draw_columns(layout, controller, renderer);
    caption_bar(layout.top_bar, controller, title);
    timeline_so_far(layout.timeline, controller);
    prompt_line(layout.middle, controller);
    imgui_backend::end_frame();
    return target.read();
}

}  // namespace sandtable::app
