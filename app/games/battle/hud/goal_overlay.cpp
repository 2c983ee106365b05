#include "app/games/battle/hud/goal_overlay.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "app/games/battle/hud/goal_texts.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

/// In metres, between the rings of goals that share a place or a regiment.
constexpr float goal_ring_pitch = 1.3F;

bool is_goal_shown(const battle::GoalStatus& goal) {
    return goal.state != battle::GoalState::failed;
}

/// Null unless the goal has a regiment, and the viewer sees it now.
const RegimentVisual* marked_regiment(const BattleScene& scene, const battle::GoalStatus& goal) {
    const RegimentVisual* visual = goal.regiment && is_goal_shown(goal) ? scene.find(*goal.regiment) : nullptr;
    return visual != nullptr && !visual->seen_at ? visual : nullptr;
}

/// How many of the goals before this one have the same place.
float rings_outside(const battle::View& view, std::size_t index) {
    return static_cast<float>(
        std::ranges::count_if(std::span(view.goals).first(index), [&](const battle::GoalStatus& other) {
            return other.has_place() && is_goal_shown(other) && other.place == view.goals[index].place;
        }));
}

/// Clockwise from `start`.
std::vector<glm::vec2> progress_arc(glm::vec2 centre, float radius, float start, float share) {
    const int steps = static_cast<int>(share * 48) + 1;
    std::vector<glm::vec2> arc;
    for (int step = 0; step <= steps; ++step)
        arc.push_back(centre +
                      heading(start - 2 * pi * share * static_cast<float>(step) / static_cast<float>(steps)) * radius);
    return clamped_to_field(std::move(arc));
}

/// "Hold A", or "Gold: reach B" for a place that only the viewer's enemies want.
std::string goal_place_name(const battle::View& view, const battle::Goal& goal) {
    const std::string letter = goal_place_letter(view.goals, goal.place);
    const std::string name = fmt::format("{}{}{}", name_of(goal.kind), letter.empty() ? "" : " ", letter);
    const bool is_ours = std::ranges::any_of(view.goals, [&](const battle::Goal& other) {
        return other.kind == goal.kind && other.place == goal.place && is_friendly(view, other.seat);
    });
    return capitalised(is_ours ? name : fmt::format("{}: {}", view.teams.name_of(goal.seat), name));
}

void draw_goal_place(GroundPainter& ground, const battle::View& view, std::size_t index) {
    const battle::GoalStatus& goal = view.goals[index];
    const float rings = rings_outside(view, index);
    const glm::vec2 centre = to_metres(goal.place.centre);
    const float radius = std::max(to_float(goal.place.radius) - rings * goal_ring_pitch, 0.5F);
    const float up = ground.viewport().camera.yaw();
    const Colour colour = ui::seat_text_colour(goal.seat);
    const bool is_holding = goal.state == battle::GoalState::holding;
    if (is_holding || rings == 0)
        ground.fill(circle_points(centre, radius), is_holding ? colour.faded(0.2F) : white.faded(0.08F));
    ground.circle(centre, radius, ui::background.faded(0.45F), 3.6F);
    ground.circle(centre, radius, colour, 1.8F);

    const GoalLine line = goal_line_of(view, goal);
    if (const float share = line.progress.value_or(0); share > 0) {
        ground.line(progress_arc(centre, radius, up, share), ui::background.faded(0.6F), 7.5F);
        ground.line(progress_arc(centre, radius, up, share), colour, 5);
    }
    // A shared place is named once, and again for each team whose count has begun.
    const bool has_begun = goal.state != battle::GoalState::open;
    if (rings > 0 && !has_begun) return;
    const std::string words = has_begun ? fmt::format("{}: {}", capitalised(view.teams.name_of(goal.seat)), line.status)
                                        : goal_place_name(view, goal);
    // The name is inside an empty circle, and a count is outside, clear of the regiments that hold it.
    ground.tag(glm::clamp(centre + heading(up) * (has_begun ? radius + 3 : radius / 2), -half_field, half_field), words,
               has_begun ? colour : ui::foreground);
    ui::test_dump::record_fact(fmt::format("goal_place.{}", index), words);
}

void draw_goal_regiment(GroundPainter& ground, const battle::View& view, const battle::GoalStatus& goal,
                        const RegimentVisual& visual) {
    // A regiment can be one team's to protect and another's to destroy, so the two rings differ in size.
    const bool is_target = goal.kind == battle::GoalKind::destroy;
    const float radius = glm::length(visual.footprint.half_size) + (is_target ? 2 : 1) * goal_ring_pitch;
    const glm::vec2 centre = visual.footprint.centre;
    const Colour colour = ui::seat_text_colour(goal.seat);
    ground.circle(centre, radius, ui::background.faded(0.45F), 3.6F);
    ground.circle(centre, radius, colour, 1.8F);
    for (int quarter = 0; is_target && quarter < 4; ++quarter) {
        const glm::vec2 out = heading(pi / 4 + pi / 2 * static_cast<float>(quarter));
        ground.line(std::array{centre + out * (radius - 1), centre + out * (radius + 2)}, colour, 2.2F);
    }
    std::string words = goal.kind == battle::GoalKind::reach ? "Escort" : capitalised(name_of(goal.kind));
    ui::test_dump::record_fact("goal_mark." + visual.state.id.text(), words);
    if (is_friendly(view, goal.seat))
        ground.tag(centre - heading(ground.viewport().camera.yaw()) * (radius + 2), std::move(words), colour);
}

}  // namespace

void draw_goal_overlay(GroundPainter& ground, const BattleScene& scene) {
    const battle::View& view = scene.view();
    for (std::size_t index = 0; index < view.goals.size(); ++index) {
        const battle::GoalStatus& goal = view.goals[index];
        if (goal.has_place() && is_goal_shown(goal)) draw_goal_place(ground, view, index);
        if (const RegimentVisual* visual = marked_regiment(scene, goal))
            draw_goal_regiment(ground, view, goal, *visual);
    }
}

void draw_minimap_goals(const ui::Painter& painter, const BattleScene& scene,
                        const std::function<glm::vec2(glm::vec2)>& pixel_of) {
    const battle::View& view = scene.view();
    const float scale = glm::distance(pixel_of({0, 0}), pixel_of({1, 0}));
    for (std::size_t index = 0; index < view.goals.size(); ++index) {
        const battle::GoalStatus& goal = view.goals[index];
        const Colour colour = ui::seat_text_colour(goal.seat);
        if (const RegimentVisual* visual = marked_regiment(scene, goal))
            painter.stroke_circle(pixel_of(visual->footprint.centre), 7.5F, colour, 1.3F);
        if (!goal.has_place() || !is_goal_shown(goal)) continue;
        const glm::vec2 centre = pixel_of(to_metres(goal.place.centre));
        const float radius = std::max(to_float(goal.place.radius) * scale - 2 * rings_outside(view, index), 2.0F);
        if (goal.state == battle::GoalState::holding) painter.fill_circle(centre, radius, colour.faded(0.35F));
        painter.stroke_circle(centre, radius, colour, 1.3F);
    }
}

}  // namespace sandtable::app
