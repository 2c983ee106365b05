#include "app/games/battle/scene/duels.hpp"

#include <algorithm>
#include <tuple>
#include <glm/geometric.hpp>
#include "app/games/battle/scene/figure_places.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

/// The furthest that a figure leaves its place in the ranks to reach its opponent.
constexpr float longest_step = 1.3F;

/// One of the two regiments of a melee.
struct MeleeSide {
    RegimentVisual* visual = nullptr;
    std::vector<glm::vec2> places;
    /// The room that a figure needs before it, to use its weapon.
    float room = 0;

    MeleeSide(RegimentVisual& regiment, const battle::View& view)
        : visual(&regiment),
          places(slot_places(view.type_of(regiment.state), regiment.state.pose, regiment.state.models)),
          room(regiment.is_mounted() ? 1.35F : regiment.shape == UnitShape::spear ? 1.05F : 0.85F) {}

    [[nodiscard]] bool is_paired(std::size_t figure) const {
        const std::optional<Duel>& duel = visual->figures[figure].duel;
        return duel && duel->reach > 0;
    }
};

void pair_nearest(const MeleeSide& first, const MeleeSide& second) {
    const float reach = first.room + second.room;
    std::vector<std::tuple<int, std::size_t, std::size_t>> candidates;
    for (std::size_t one = 0; one < first.places.size(); ++one) {
        for (std::size_t other = 0; other < second.places.size(); ++other) {
            const float apart = glm::distance(first.places[one], second.places[other]);
            // Distances are rounded, so that a regiment that shifts a little keeps its pairs.
            if (apart < reach + 1.2F) candidates.emplace_back(static_cast<int>(apart * 3), one, other);
        }
    }
    std::ranges::sort(candidates);
    for (const auto& [rounded_distance, one, other] : candidates) {
        if (first.is_paired(one) || second.is_paired(other)) continue;
        VisualNoise noise(first.visual->key(), second.visual->key(), one);
        const float facing = angle_towards(first.places[one], second.places[other]);
        const float gap = glm::distance(first.places[one], second.places[other]) - reach;
        const glm::vec2 step = heading(facing) * std::clamp(gap / 2, -0.3F, longest_step);
        // Each pair has pushed a little one way or the other, so that the front is ragged.
        const glm::vec2 sway = heading(facing) * noise.between(-0.3F, 0.3F);
        const float beat = noise.between(0, 1);
        first.visual->figures[one].duel = {sway + step, facing, beat, true, reach};
        second.visual->figures[other].duel = {sway - step, facing + pi, beat + 0.5F, true, reach};
    }
}

/// Turns the figures that have no opponent towards the nearest enemy. Those within reach strike at him too.
void back_up(const MeleeSide& side, const MeleeSide& enemy) {
    const bool is_main_fight = side.visual->state.opponent == enemy.visual->state.id;
    for (std::size_t figure = 0; figure < side.places.size(); ++figure) {
        const glm::vec2 place = side.places[figure];
        const glm::vec2 nearest = std::ranges::min(enemy.places, {}, [&](glm::vec2 each) { return glm::distance(each, place); });
        const float gap = glm::distance(place, nearest) - side.room - enemy.room;
        const bool strikes = gap < 0.7F;
        std::optional<Duel>& duel = side.visual->figures[figure].duel;
        if (duel ? duel->strikes || !strikes : !strikes && !is_main_fight) continue;
        VisualNoise noise(side.visual->key(), figure);
        const float facing = angle_towards(place, nearest);
        // The ranks behind stand back from the blows, and those far from them crowd in.
        const float step = std::clamp((gap - 1.6F) * 0.3F, -0.25F, 0.5F);
        duel = {heading(facing) * step + noise.within(0.17F), facing + noise.between(-0.25F, 0.25F), noise.between(0, 1), strikes};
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
                melees.emplace_back(MeleeSide(*first, view), MeleeSide(*second, view));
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
