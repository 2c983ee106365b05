#include "app/games/battle/scene/duels.hpp"

#include <algorithm>
#include <tuple>

#include <glm/geometric.hpp>

#include "app/games/battle/scene/figure_places.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

/// One of the two regiments of a melee.
struct MeleeSide {
    RegimentVisual* visual = nullptr;
    /// Each figure's place in the ranks, and where it stands once they have opened.
    std::vector<glm::vec2> ranked;
    std::vector<glm::vec2> places;
    /// The room that a figure needs before it, to use its weapon.
    float room = 0;

    /// The ranks open along `front` from `middle`, so that each pair can be told from the next.
    MeleeSide(RegimentVisual& regiment, const battle::View& view, glm::vec2 middle, glm::vec2 front)
        : visual(&regiment),
          ranked(slot_places(view.type_of(regiment.state), regiment.state.pose, regiment.state.models)),
          room(regiment.is_mounted()                ? 1.45F
               : regiment.shape == UnitShape::spear ? 1.25F
                                                    : 1) {
        for (const glm::vec2 slot : ranked)
            places.push_back(
                passable_towards(*view.field, slot, slot + front * glm::dot(slot - middle, front) * 0.35F));
    }

    /// From a figure's place in the ranks to its opened place.
    [[nodiscard]] glm::vec2 opening(std::size_t figure) const { return places[figure] - ranked[figure]; }
    [[nodiscard]] bool is_paired(std::size_t figure) const {
        const std::optional<Duel>& duel = visual->figures[figure].duel;
        return duel && duel->reach > 0;
    }
};

std::pair<MeleeSide, MeleeSide> melee_of(RegimentVisual& first, RegimentVisual& second, const battle::View& view) {
    const glm::vec2 from = to_metres(first.state.pose.position);
    const glm::vec2 to = to_metres(second.state.pose.position);
    // The line of battle is the front of the regiment that faces the other more squarely.
    const glm::vec2 first_faces = heading(to_radians(first.state.pose.facing));
    const glm::vec2 second_faces = heading(to_radians(second.state.pose.facing));
    const bool is_firsts = glm::dot(first_faces, to - from) + 0.5F > glm::dot(second_faces, from - to);
    const glm::vec2 front = left_of(is_firsts ? first_faces : second_faces);
    return {MeleeSide(first, view, (from + to) / 2.0F, front), MeleeSide(second, view, (from + to) / 2.0F, front)};
}

void pair_nearest(const MeleeSide& first, const MeleeSide& second) {
    const float reach = first.room + second.room;
    std::vector<std::tuple<int, std::size_t, std::size_t>> candidates;
    for (std::size_t one = 0; one < first.places.size(); ++one) {
        for (std::size_t other = 0; other < second.places.size(); ++other) {
            const float apart = glm::distance(first.places[one], second.places[other]);
            // Distances are rounded, so that a regiment that shifts a little keeps its pairs.
            if (apart < reach + 0.9F) candidates.emplace_back(static_cast<int>(apart * 3), one, other);
        }
    }
    std::ranges::sort(candidates);
    for (const auto& [rounded_distance, one, other] : candidates) {
        if (first.is_paired(one) || second.is_paired(other)) continue;
        VisualNoise noise(first.visual->key(), second.visual->key(), one);
        const float facing = angle_towards(first.places[one], second.places[other]);
        const float gap = glm::distance(first.places[one], second.places[other]) - reach;
        const glm::vec2 step = heading(facing) * gap / 2.0F;
        // Each pair has pushed a little one way or the other, so that the front is ragged.
        const glm::vec2 sway = heading(facing) * noise.between(-0.3F, 0.3F);
        const float beat = noise.between(0, 1);
        first.visual->figures[one].duel = {first.opening(one) + sway + step, facing, beat, true, reach};
        second.visual->figures[other].duel = {second.opening(other) + sway - step, facing + pi, beat + 0.5F, true,
                                              reach};
    }
}

/// Turns the figures that have no opponent towards the nearest enemy. Those within reach strike at him too.
void back_up(const MeleeSide& side, const MeleeSide& enemy) {
    const bool is_main_fight = side.visual->state.opponent == enemy.visual->state.id;
    for (std::size_t figure = 0; figure < side.places.size(); ++figure) {
        const glm::vec2 place = side.places[figure];
        const glm::vec2 nearest =
            std::ranges::min(enemy.places, {}, [&](glm::vec2 each) { return glm::distance(each, place); });
        const float gap = glm::distance(place, nearest) - side.room - enemy.room;
        const bool strikes = gap < 0.1F;
        std::optional<Duel>& duel = side.visual->figures[figure].duel;
        if (duel ? duel->strikes || !strikes : !strikes && !is_main_fight) continue;
        VisualNoise noise(side.visual->key(), figure);
        const float facing = angle_towards(place, nearest);
        // The ranks behind stand back from the blows, and those far from them crowd in.
        const float step = strikes ? gap * 0.7F : std::clamp((gap - 3.5F) * 0.4F, -0.9F, 0.5F);
        duel = {side.opening(figure) + heading(facing) * step + noise.within(0.22F),
                facing + noise.between(-0.25F, 0.25F), noise.between(0, 1), strikes};
    }
}

}  // namespace

void pair_off(std::span<RegimentVisual> regiments, const battle::View& view) {
    for (RegimentVisual& visual : regiments) {
        for (Figure& figure : visual.figures) figure.duel.reset();
    }
    std::vector<std::pair<MeleeSide, MeleeSide>> melees;
    for (auto first = regiments.begin(); first != regiments.end(); ++first) {
        for (auto second = first + 1; second != regiments.end(); ++second) {
            const bool fight = first->state.opponent == second->state.id || second->state.opponent == first->state.id;
            if (fight && !first->figures.empty() && !second->figures.empty())
                melees.push_back(melee_of(*first, *second, view));
        }
    }
    for (const auto& [first, second] : melees) {
        if (first.visual->state.steady() && second.visual->state.steady()) pair_nearest(first, second);
    }
    for (const auto& [first, second] : melees) {
        if (first.visual->state.steady()) back_up(first, second);
        if (second.visual->state.steady()) back_up(second, first);
    }
}

}  // namespace sandtable::app
