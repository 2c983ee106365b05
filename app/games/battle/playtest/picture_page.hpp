#pragma once

#include <functional>
#include <memory>

#include "app/games/battle/playtest/picture_header.hpp"
#include "app/render/image.hpp"

namespace sandtable::app {

/// In layout units, between the margins.
inline constexpr float picture_body_width = 1228;
/// Pixels for each layout unit.
inline constexpr float picture_density = 1.5F;

/// What stands under a picture's header.
class PictureBody {
public:
    virtual ~PictureBody() = default;

    [[nodiscard]] virtual float height() const = 0;
    /// It may draw into textures of its own, and must keep them.
    virtual void draw(const ui::Painter& painter, Rect box) = 0;
};

/// Draws a page with an OpenGL context of its own, which needs no display. The body exists only while that does.
[[nodiscard]] Result<Image> draw_picture_page(const PictureHeader& header,
                                              const std::function<std::unique_ptr<PictureBody>()>& make_body,
                                              std::string_view footnote);

}  // namespace sandtable::app
