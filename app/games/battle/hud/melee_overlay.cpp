#include "app/games/battle/hud/melee_overlay.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/games/battle/story/melee_status.hpp"
#include "app/ui/painter.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

namespace {

// In pixels for each metre of ground. The whole table in a window of 1280 by 720 has about 4.
constexpr float least_zoom_for_melee_marks = 3;
constexpr float least_zoom_for_reasons = 6;

float zoom_at(const Viewport& viewport, glm::vec2 place) {
    return viewport.camera.pixels_per_metre({place, viewport.scene->height_at(place)});
}

/// The point of the formation that is nearest to `place`.
glm::vec2 nearest_point_of(const GroundRect& formation, glm::vec2 place) {
    const glm::vec2 forward = heading(formation.facing);
    const glm::vec2 offset(glm::dot(place - formation.centre, forward),
                           glm::dot(place - formation.centre, left_of(forward)));
    return formation.at(glm::clamp(offset, -formation.half_size, formation.half_size));
}

/// Takes the first of the places that hides nothing in `taken`, and adds it there.
std::optional<Rect> take_free_box(std::vector<Rect>& taken, std::initializer_list<glm::vec2> centres, glm::vec2 size) {
    for (const glm::vec2 centre : centres) {
        const Rect box = Rect{centre, centre}.centred(size);
        if (area_hidden(box, taken) == 0) return taken.emplace_back(box);
    }
    return std::nullopt;
}

/// A bar in the two armies' colours, in which the side that has the better of it has pushed the divide away.
void draw_tug_of_war(const ui::Painter& painter, const Rect& box, Seat left, Seat right, float left_share) {
    const bool is_small = box.size().y < 9;
    painter.fill(box, ui::background, box.size().y / 2);
    // A thick rim sets the bar off from the figures, which have the same colours.
    const Rect bar = box.grown(-std::floor(box.size().y / 4));
    const float divide = std::round(bar.low.x + bar.size().x * std::lerp(0.18F, 0.82F, left_share));
    painter.fill({bar.low, {divide, bar.high.y}}, colour_of(left), 2);
    painter.fill({{divide, bar.low.y}, bar.high}, colour_of(right), 2);
    const glm::vec2 at(divide, box.centre().y);
    const float reach = box.size().y / 2;
    if (is_small || std::max(left_share, 1 - left_share) <= decisive_melee_share)
        return painter.fill(Rect{at, at}.grown(is_small ? 0.5F : 1, reach - 1), white);
    const float way = left_share > 0.5F ? 1 : -1;
    for (const auto& [size, colour] : {std::pair(reach + 2.5F, ui::background), std::pair(reach, white)}) {
        painter.polygon({at + way * size * glm::vec2(-0.6F, -0.85F), at + way * size * glm::vec2(0.6F, 0),
                         at + way * size * glm::vec2(-0.6F, 0.85F)},
                        colour);
    }
}

void draw_melee_mark(const Viewport& viewport, const MeleeStatus& melee, std::vector<Rect>& taken) {
    constexpr float height_over_ground = 3.6F;
    const RegimentVisual* striker = battle_scene(viewport).find(melee.striker);
    const RegimentVisual* target = battle_scene(viewport).find(melee.target);
    if (striker == nullptr || target == nullptr) return;
    const glm::vec2 contact = (nearest_point_of(striker->footprint, target->footprint.centre) +
                               nearest_point_of(target->footprint, striker->footprint.centre)) /
                              2.0F;
    const float zoom = zoom_at(viewport, contact);
    if (zoom < least_zoom_for_melee_marks) return;
    const glm::vec2 size =
        glm::round(glm::vec2(std::clamp(zoom * 3.8F, 14.0F, 60.0F), std::clamp(zoom * 1.05F, 5.0F, 13.0F)));
    const glm::vec2 pixel = viewport.pixel_of(contact, height_over_ground);
    const glm::vec2 step(0, size.y + 4);
    const auto box =
        take_free_box(taken, {pixel, pixel + step, pixel + 2.0F * step, pixel + 3.0F * step, pixel - step}, size);
    if (!box || !viewport.area.overlaps(*box)) return;
    // Side by side, each colour is on its regiment's side. Otherwise the seats decide, so that the bar does not flip.
    const glm::vec2 apart = viewport.pixel_of(target->footprint.centre) - viewport.pixel_of(striker->footprint.centre);
    const bool is_striker_left =
        std::abs(apart.x) > std::abs(apart.y) ? apart.x > 0 : melee.striker.seat.index < melee.target.seat.index;
    const auto [left, right] =
        is_striker_left ? std::pair(melee.striker, melee.target) : std::pair(melee.target, melee.striker);
    draw_tug_of_war(ui::Painter::under_panels(), *box, left.seat, right.seat,
                    is_striker_left ? melee.strikers_share : 1 - melee.strikers_share);
    ui::test_dump::record_number("melee." + melee.striker.text(), melee.strikers_share);
    ui::test_dump::record_number("melee." + melee.target.text(), 1 - melee.strikers_share);
}

void draw_wavering_label(const Viewport& viewport, const UnitBanner& banner, std::vector<Rect>& taken) {
    const battle::View& view = battle_scene(viewport).view();
    const battle::OwnRegiment* regiment = view.find_friend(regiment_id(banner.unit));
    const std::string_view reason = regiment != nullptr ? wavering_reason(view, *regiment) : "";
    if (reason.empty()) return;
    const float zoom = zoom_at(viewport, to_metres(regiment->pose.position));
    if (zoom < least_zoom_for_reasons) return;
    const ui::TextStyle style = (zoom < 2 * least_zoom_for_reasons ? ui::tiny : ui::label).centred();
    const glm::vec2 size(ui::text_width(reason, style) + 12, style.size + 5);
    const glm::vec2 centre = banner.box.centre();
    const glm::vec2 apart = (banner.box.size() + size) / 2.0F + 5.0F;
    const auto box = take_free_box(
        taken, {centre - glm::vec2(0, apart.y), centre + glm::vec2(apart.x, 0), centre - glm::vec2(apart.x, 0)}, size);
    if (!box) return;
    const ui::Painter painter = ui::Painter::under_panels();
    painter.fill(*box, ui::background.faded(0.85F), 4);
    painter.stroke_rect(*box, colour_of(banner.unit.seat), 4);
    painter.text(*box, reason, style);
    ui::test_dump::record_fact("wavering." + regiment->id.text(), reason);
}

}  // namespace

void draw_melee_overlay(const Viewport& viewport, const std::vector<UnitBanner>& banners) {
    const battle::View& view = battle_scene(viewport).view();
    if (view.stage != battle::BattleStage::battle) return;
    std::vector<Rect> taken;
    taken.reserve(banners.size());
    for (const UnitBanner& banner : banners) taken.push_back(banner.box);
    for (const MeleeStatus& melee : melees_in(view)) draw_melee_mark(viewport, melee, taken);
    for (const UnitBanner& banner : banners) draw_wavering_label(viewport, banner, taken);
}

}  // namespace sandtable::app
