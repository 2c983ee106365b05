#include "app/games/battle/playtest/picture_page.hpp"

#include <stdexcept>

#include "app/platform/gl.hpp"
#include "app/platform/imgui_backend.hpp"
#include "app/platform/window.hpp"
#include "app/render/gl_objects.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float picture_margin = 26;
constexpr float picture_width = picture_body_width + 2 * picture_margin;

/// Draws one ImGui frame. `draw` is given the space between the margins.
Image draw_page_frame(float height, const std::function<void(const ui::Painter&, Rect)>& draw) {
    // An even height is a whole number of pixels.
    const glm::vec2 size(picture_width, 2 * std::ceil(height / 2));
    imgui_backend::begin_frame({.size = size, .density = picture_density, .pointer = {-1, -1}});
    draw(ui::Painter::under_panels(), Rect{{}, size}.grown(-picture_margin));
    const gpu::Framebuffer target(glm::ivec2(size * picture_density), gpu::Framebuffer::Edges::sharp);
    glClearColor(ui::background.red, ui::background.green, ui::background.blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    imgui_backend::end_frame();
    return target.read();
}

}  // namespace

Result<Image> draw_picture_page(const PictureHeader& header,
                                const std::function<std::unique_ptr<PictureBody>()>& make_body,
                                std::string_view footnote) try {
    const auto context = Window::open_offscreen();
    if (!context) return pass_on(context);
    const std::unique_ptr<PictureBody> body = make_body();

    // Text can be measured only during a frame, so a first, tiny one finds the page's height.
    float height = 0;
    draw_page_frame(2, [&](const ui::Painter& painter, Rect rest) {
        draw_picture_header(painter, rest, header);
        rest.cut_top(body->height(), ui::padding);
        height = rest.low.y + ui::text_height(footnote, ui::small_muted, picture_body_width) + picture_margin;
    });
    Image image = draw_page_frame(height, [&](const ui::Painter& painter, Rect rest) {
        draw_picture_header(painter, rest, header);
        body->draw(painter, rest.cut_top(body->height(), ui::padding));
        painter.paragraph(rest, footnote, ui::small_muted);
    });
    ui::test_dump::end_frame(picture_density);
    return image;
} catch (const std::runtime_error& failure) {
    // A font or a shader is missing.
    return refuse(error::unavailable, failure.what());
}

}  // namespace sandtable::app
