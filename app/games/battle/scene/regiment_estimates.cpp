#include "app/games/battle/scene/regiment_estimates.hpp"

#include <algorithm>
#include <numeric>

namespace sandtable::app {

namespace {

RegimentEstimate estimate_in_sight(const battle::View& view, const battle::VisibleRegiment& regiment) {
    const bool is_coming = regiment.activity == battle::Activity::not_arrived;
    return {.id = regiment.id,
            .points = static_cast<float>(view.type_of(regiment).points),
            .health = regiment.is_destroyed() ? 0 : to_float(regiment.health),
            .morale = std::max(to_float(regiment.morale), 0.0F),
            .is_steady = regiment.steady() || is_coming,
            .is_in_sight = true,
            .place = is_coming ? std::nullopt : std::optional(to_metres(regiment.pose.position))};
}

/// A sighting has no morale, so the regiment is taken to have lost what its casualties cost.
RegimentEstimate estimate_from_sighting(const battle::View& view, const battle::Sighting& sighting) {
    constexpr float least_morale = 0.1F;
    const battle::UnitType& type = view.rules->units[sighting.type];
    const battle::Morale lost = view.rules->morale.loss_for(type.model_health * (type.models - sighting.models), type);
    return {.id = sighting.id,
            .points = static_cast<float>(type.points),
            .health = sighting.destroyed ? 0 : static_cast<float>(sighting.models) / static_cast<float>(type.models),
            .morale = std::clamp(1 - to_float(lost) / to_float(type.morale), least_morale, 1.0F),
            .is_steady = !sighting.destroyed && !sighting.fleeing,
            .place = to_metres(sighting.pose.position)};
}

float mean_of_points(const std::vector<float>& points) {
    return std::accumulate(points.begin(), points.end(), 0.0F) / std::max(static_cast<float>(points.size()), 1.0F);
}

/// While an army could be the standard one, its unseen regiments are the rest of that. Otherwise, sighting a cheap
/// scout would look like a gain.
float points_of_unseen(const battle::View& view, Seat seat, const std::vector<RegimentEstimate>& known) {
    std::vector<float> standard;
    standard.reserve(view.rules->standard_army.size());
    for (const battle::UnitIndex type : view.rules->standard_army)
        standard.push_back(static_cast<float>(view.rules->units[type].points));
    std::vector<float> rest = standard;
    for (const RegimentEstimate& regiment : known) {
        if (regiment.id.seat != seat) continue;
        const auto same = std::ranges::find(rest, regiment.points);
        if (same == rest.end()) return mean_of_points(standard);
        rest.erase(same);
    }
    return mean_of_points(std::ssize(rest) == view.never_seen(seat) ? rest : standard);
}

}  // namespace

std::vector<RegimentEstimate> estimate_regiments(const battle::View& view) {
    std::vector<RegimentEstimate> regiments;
    for (const battle::OwnRegiment& own : view.own) regiments.push_back(estimate_in_sight(view, own));
    for (const battle::OwnRegiment& ally : view.allies) regiments.push_back(estimate_in_sight(view, ally));
    for (const battle::VisibleRegiment& enemy : view.seen) regiments.push_back(estimate_in_sight(view, enemy));
    for (const battle::Sighting& last : view.remembered) regiments.push_back(estimate_from_sighting(view, last));
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        if (view.teams.team_of(seat).includes(view.viewer)) continue;
        regiments.insert(regiments.end(), static_cast<std::size_t>(std::max(view.never_seen(seat), 0)),
                         {.id = {seat, 0}, .points = points_of_unseen(view, seat, regiments)});
    }
    for (RegimentEstimate& regiment : regiments) {
        if (!view.armies[regiment.id.seat.index].broken) continue;
        regiment.health = 0;
        regiment.is_steady = false;
    }
    return regiments;
}

}  // namespace sandtable::app
