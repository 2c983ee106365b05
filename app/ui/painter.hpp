#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "app/input/coordinates.hpp"
#include "app/ui/theme.hpp"

struct ImDrawList;

namespace sandtable::app::ui {

/// Draws shapes and text. Text is drawn literally, and never treated as a format string or a widget's id.
class Painter {
public:
    [[nodiscard]] static Painter under_panels();
    [[nodiscard]] static Painter over_panels();

    void fill(const Rect& box, Colour colour, float corner = 0) const;
    /// Like `fill`, but faster for a large box. The colour must be opaque.
    void fill_opaque(const Rect& box, Colour colour, float corner = 0) const;
    void stroke_rect(const Rect& box, Colour colour, float corner = 0, float thickness = 1) const;
    void fill_circle(glm::vec2 centre, float radius, Colour colour) const;
    void stroke_circle(glm::vec2 centre, float radius, Colour colour, float thickness) const;
    void polyline(std::span<const glm::vec2> points, Colour colour, float thickness, bool closed = false) const;
    void polyline(std::initializer_list<glm::vec2> points, Colour colour, float thickness) const {
        polyline(std::span(points), colour, thickness);
    }
    /// Fills a convex polygon. Clockwise points give the smoothest edges.
    void polygon(std::span<const glm::vec2> points, Colour colour) const;
    void polygon(std::initializer_list<glm::vec2> points, Colour colour) const { polygon(std::span(points), colour); }
    /// The picture is turned clockwise by `quarter_turns`.
    void image(const Rect& box, unsigned texture, int quarter_turns = 0) const;
    /// `share` runs from 0 (empty) to 1 (full).
    void progress_bar(const Rect& box, float share, Colour colour) const;

    /// Draws `drawable_text(content)` on one line, centred vertically. A line that is too long ends in an ellipsis.
    void text(const Rect& box, std::string_view content, const TextStyle& style) const;
    /// The same without `drawable_text`, for text that is being edited.
    void exact_text(const Rect& box, std::string_view content, const TextStyle& style) const;
    /// Draws wrapped text at the top of `rest`, and removes the height used from `rest`.
    void paragraph(Rect& rest, std::string_view content, const TextStyle& style, float space_after = 0) const;

    /// Until `unclip`, nothing is drawn outside the box.
    void clip(const Rect& box) const;
    void unclip() const;

protected:
    explicit Painter(ImDrawList* list) : list_(list) {}

private:
    ImDrawList* list_;
};

/// The lines that `Painter::paragraph` would draw for a `drawable_text`. They point into `content`.
[[nodiscard]] std::vector<std::string_view> wrap_lines(std::string_view content, const TextStyle& style, float width);
[[nodiscard]] float text_width(std::string_view content, const TextStyle& style);
[[nodiscard]] float text_height(std::string_view content, const TextStyle& style, float width);
[[nodiscard]] Rect window_rect();

}  // namespace sandtable::app::ui
