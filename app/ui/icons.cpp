#include "app/ui/icons.hpp"

#include <vector>

namespace sandtable::app::ui {
namespace {

/// Draws on a grid that runs from -10 to 10 across a box, with y running down.
class IconPen {
public:
    IconPen(const Painter& painter, const Rect& box, Colour colour)
        : painter_(painter), centre_(box.centre()), unit_(std::min(box.size().x, box.size().y) / 20), colour_(colour) {}

    void stroke(std::initializer_list<glm::vec2> points, float weight = 2.2F) const {
        painter_.polyline(to_pixels(points), colour_, std::max(weight * unit_, 1.1F));
    }
    void shape(std::initializer_list<glm::vec2> points) const { painter_.polygon(to_pixels(points), colour_); }
    void dot(glm::vec2 point, float radius) const {
        painter_.fill_circle(centre_ + point * unit_, radius * unit_, colour_);
    }

    void star() const {
        shape({{0, -10}, {3, 0}, {0, 10}, {-3, 0}});
        shape({{-10, 0}, {0, -3}, {10, 0}, {0, 3}});
    }
    void burst() const {
        for (const glm::vec2 way : {glm::vec2(1, 0), glm::vec2(0.6F, 0.6F), glm::vec2(0, 1), glm::vec2(-0.6F, 0.6F)}) {
            shape({way * 10.0F, left_of(way) * 4.0F, way * -10.0F, left_of(way) * -4.0F});
        }
    }
    void shield() const { shape({{-7, -8}, {7, -8}, {7, 1}, {4, 6}, {0, 9}, {-4, 6}, {-7, 1}}); }

private:
    [[nodiscard]] std::vector<glm::vec2> to_pixels(std::initializer_list<glm::vec2> points) const {
        std::vector<glm::vec2> pixels;
        for (const glm::vec2 point : points) pixels.push_back(centre_ + point * unit_);
        return pixels;
    }

    const Painter& painter_;
    glm::vec2 centre_;
    float unit_;
    Colour colour_;
};

}  // namespace

void draw_emblem(const Painter& painter, const Rect& box, Seat seat, Colour colour) {
    const IconPen pen(painter, box, colour);
    switch (seat.index) {
        case 0: pen.shape({{0, -9}, {10, 8}, {-10, 8}}); break;
        case 1: pen.dot({0, 0}, 8.5F); break;
        case 2: pen.shape({{0, -10}, {10, 0}, {0, 10}, {-10, 0}}); break;
        default: pen.shape({{-7.5F, -7.5F}, {7.5F, -7.5F}, {7.5F, 7.5F}, {-7.5F, 7.5F}}); break;
    }
}

void draw_unit_icon(const Painter& painter, const Rect& box, UnitShape shape, Colour colour) {
    const IconPen pen(painter, box, colour);
    switch (shape) {
        case UnitShape::spear:
            for (const float x : {-4.5F, 4.5F}) {
                pen.stroke({{x, 10}, {x, -3}});
                pen.shape({{x, -11}, {x + 3.2F, -3.5F}, {x, -1}, {x - 3.2F, -3.5F}});
            }
            break;
        case UnitShape::sword:
            pen.shape({{9, -9}, {8, -4}, {-2, 5.5F}, {-5.5F, 2}, {4, -8}});
            pen.stroke({{-8, -0.5F}, {0.5F, 8}});
            pen.stroke({{-3, 3}, {-9, 9}}, 2.8F);
            break;
        case UnitShape::axe:
            pen.stroke({{0, -10}, {0, 10}});
            pen.shape({{0, -4.5F}, {7, -9}, {9.5F, -3}, {7, 3}, {0, -1.5F}});
            pen.shape({{0, -1.5F}, {-7, 3}, {-9.5F, -3}, {-7, -9}, {0, -4.5F}});
            break;
        case UnitShape::bow:
            pen.stroke({{-4, -10}, {1, -7}, {3.5F, -2.5F}, {3.5F, 2.5F}, {1, 7}, {-4, 10}}, 2.5F);
            pen.stroke({{-4, -10}, {-4, 10}}, 1);
            pen.stroke({{-9, 0}, {7, 0}}, 1.6F);
            pen.shape({{11, 0}, {6, 3}, {6, -3}});
            break;
        case UnitShape::horse:
            pen.stroke({{-7, 8.5F},
                        {-4, 8.5F},
                        {-6.8F, 1},
                        {-6.2F, -4},
                        {-2.6F, -7.5F},
                        {2.6F, -7.5F},
                        {6.2F, -4},
                        {6.8F, 1},
                        {4, 8.5F},
                        {7, 8.5F}},
                       3.4F);
            break;
        case UnitShape::lance:
            pen.shape({{-1, -7}, {4, -7}, {7.5F, -2}, {8, 9.5F}, {-5, 9.5F}, {-1, 1}});
            pen.shape({{-1.5F, -7.5F}, {1, -1}, {-7, 2.5F}, {-9.5F, -0.5F}});
            pen.shape({{-0.5F, -11}, {3, -6.5F}, {-1.5F, -6.5F}});
            break;
        case UnitShape::staff: pen.star(); break;
    }
}

void draw_spell_icon(const Painter& painter, const Rect& box, SpellStyle style, Colour colour) {
    const IconPen pen(painter, box, colour);
    switch (style) {
        case SpellStyle::fire:
            pen.dot({0, 3.5F}, 6.3F);
            pen.shape({{1.5F, -10}, {6, 2}, {-5, 0}});
            pen.shape({{-6, -5}, {0, 2}, {-6.2F, 3.5F}});
            break;
        case SpellStyle::dread:
            pen.shape({{-10, -6}, {-1.5F, -1}, {-7, 1}});
            pen.shape({{10, -6}, {7, 1}, {1.5F, -1}});
            pen.stroke({{-7, 8}, {-3.5F, 4.5F}, {0, 8}, {3.5F, 4.5F}, {7, 8}}, 1.8F);
            break;
        case SpellStyle::shield: pen.shield(); break;
        case SpellStyle::wind:
            for (const float x : {-8.0F, 0.0F}) pen.stroke({{x, -7}, {x + 7, 0}, {x, 7}}, 3);
            break;
        case SpellStyle::healing:
            pen.stroke({{0, -8}, {0, 8}}, 5);
            pen.stroke({{-8, 0}, {8, 0}}, 5);
            break;
    }
}

void draw_badge(const Painter& painter, const Rect& box, Badge badge) {
    using enum Badge;
    const Rect inner = box.grown(-box.size().x * 0.18F);
    const IconPen pen(painter, inner, foreground);
    if (badge != fighting)
        painter.fill_circle(box.centre(), box.size().x / 2, badge == fleeing ? rgb(0xC4281C) : background);
    switch (badge) {
        // Crossed swords this small would look like a close button, so a fight is a flash.
        case fighting:
            IconPen(painter, box.grown(2.5F), background).burst();
            IconPen(painter, box.grown(0.8F), rgb(0xFF9A2E)).burst();
            IconPen(painter, inner, rgb(0xFFF2B8)).shape({{0, -7}, {7, 0}, {0, 7}, {-7, 0}});
            break;
        case fleeing:
            pen.stroke({{-5, -9}, {-5, 10}});
            pen.shape({{-5, -9}, {9, -4}, {-5, 2}});
            break;
        case shooting:
            pen.stroke({{-8, 8}, {4, -4}}, 2.6F);
            pen.shape({{8, -8}, {7, 2}, {-2, -7}});
            break;
        case charging: draw_spell_icon(painter, inner, SpellStyle::wind, accent); break;
        case casting: pen.star(); break;
        case guarding: pen.shield(); break;
    }
}

void draw_playback_icon(const Painter& painter, const Rect& box, PlaybackIcon icon, Colour colour) {
    const float direction = icon == PlaybackIcon::step_back || icon == PlaybackIcon::to_start ? -1 : 1;
    const auto at = [&](float x, float y) { return box.centre() + glm::vec2(x, y) * direction; };
    const auto bar = [&](float x, float width) { painter.fill(Rect::spanning(at(x, -5), at(x + width, 5)), colour); };
    const auto arrow = [&](float x, float length, float half) {
        painter.polygon({at(x, -half), at(x + length, 0), at(x, half)}, colour);
    };
    if (icon == PlaybackIcon::play) {
        arrow(-4, 10, 6);
    } else if (icon == PlaybackIcon::pause) {
        bar(-5, 3);
        bar(2, 3);
    } else if (icon == PlaybackIcon::step_back || icon == PlaybackIcon::step_forward) {
        bar(-5, 2);
        arrow(-1, 7, 5);
    } else {
        arrow(-7, 6, 5);
        arrow(-1, 6, 5);
        bar(5, 2);
    }
}

}  // namespace sandtable::app::ui
