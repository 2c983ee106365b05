#include "app/games/battle/setup/changed_moment.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/editor/view_conversion.hpp"
#include "app/games/battle/setup/rules_change.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/model/movement_params.hpp"

namespace sandtable::app {
namespace {

using namespace battle;

constexpr Length furthest_shift_ashore = 40_m;

void take_goals_and_terrain(MomentScenario& moment, const std::optional<Map>& other, std::vector<std::string>& notes) {
    const View& view = *moment.view;
    std::vector<GoalStatus> goals = view.goals;
    Ticks time_limit = view.time_limit;
    if (other) {
        const std::string when = " at " + clock_text(view.time.amount());
        moment.map.name = printable(other->name, content::longest_map_name - when.size()) + when;
        moment.map.terrain = other->terrain;
        if (!other->briefing.empty()) moment.map.briefing = other->briefing;
        if (other->time_limit != default_time_limit) time_limit = other->time_limit;
        if (!other->goals.empty()) goals.clear();
        for (const Goal& goal : other->goals) {
            // A goal that the map has not changed may have failed already.
            const auto same = std::ranges::find_if(view.goals, [&](const Goal& played) { return played == goal; });
            goals.push_back(same == view.goals.end() ? GoalStatus{goal} : *same);
        }
    }
    set_goals_left(moment.map, view, goals, time_limit);
    for (const GoalStatus& goal : view.goals) {
        if (goal.held_for > 0_s)
            notes.push_back(fmt::format("{} had held its goal for {:g} s. The count starts again.",
                                        capitalised(goal.seat.colour()), goal.held_for.amount()));
    }
}

/// The nearest place that is dry and clear of `taken`. After a tie it is the one behind the formation, which for a
/// regiment that was crossing is the bank that it came from.
std::optional<Point> nearest_free_ground(const Barriers& barriers, Box formation, Angle facing,
                                         std::span<const Box> taken) {
    const Point wanted = formation.centre;
    for (Length radius = 50_cm; radius <= furthest_shift_ashore; radius += 50_cm) {
        for (int spot = 0; spot < 24; ++spot) {
            const int swing = (spot % 2 == 0 ? spot / 2 : -(spot + 1) / 2) * 15;
            formation.centre = wanted + direction_of(facing + delta_degrees(180 + swing)) * radius;
            const auto overlaps = [&](const Box& other) { return separation(formation, other).gap < 0_m; };
            if (inside(formation.centre, marching_limit) && !barriers.is_impassable(formation.centre, 50_cm) &&
                std::ranges::none_of(taken, overlaps))
                return formation.centre;
        }
    }
    return std::nullopt;
}

Result<> move_out_of_barriers(MomentScenario& moment, const Barriers& barriers, std::vector<std::string>& notes) {
    const View& view = *moment.view;
    std::vector<Box> taken;
    std::vector<const OwnRegiment*> stranded;
    for (const OwnRegiment& regiment : view.own) {
        const auto place = moment.map.find_regiment(regiment.id)->position;
        if (!place) continue;
        // A regiment that the rules had let onto the very edge of a barrier is left to the map's reader.
        const auto nudged = barriers.pushed_out(*place);
        const bool is_on_old_edge =
            view.field->barriers().is_impassable(*place) && nudged && within(*place, *nudged, 2_m);
        if (barriers.is_impassable(*place) && !is_on_old_edge) {
            stranded.push_back(&regiment);
        } else if (regiment.on_field()) {
            taken.push_back(view.formation_of(regiment));
        }
    }
    for (const OwnRegiment* regiment : stranded) {
        const Point place = regiment->pose.position;
        Box formation = view.formation_of(*regiment);
        const auto ashore = nearest_free_ground(barriers, formation, regiment->pose.facing, taken);
        const std::string where = fmt::format("{} at {} is {} on the new map", regiment->id.text(), place_text(place),
                                              barriers.place_name(place));
        if (!ashore)
            return refuse(error::bad_argument,
                          fmt::format("{}, with no free ground within {:g} m. Choose another moment or another map.",
                                      where, furthest_shift_ashore.amount()));
        notes.push_back(fmt::format("{}, so it starts at {}.", where, place_text(*ashore)));
        moment.spec_of(regiment->id).position = formation.centre = *ashore;
        if (regiment->on_field()) taken.push_back(formation);
    }
    return {};
}

}  // namespace

Result<UnsavedMap> changed_moment(MomentScenario moment, const MomentChanges& changes,
                                  std::vector<std::string>& notes) {
    const View& view = *moment.view;
    take_goals_and_terrain(moment, changes.map, notes);
    for (const OwnRegiment& regiment : view.own) {
        if (!regiment.deployed) moment.spec_of(regiment.id).position.reset();
    }
    std::shared_ptr<const Rulebook> rules = view.rules;
    if (changes.rules) {
        auto changed = change_rules(moment.map, *view.rules, *changes.rules, notes);
        if (!changed) return pass_on(changed);
        rules = std::make_shared<const Rulebook>(std::move(*changed));
    }
    const Battlefield field(moment.map.name, moment.map.terrain, rules->ground);
    if (const auto moved = move_out_of_barriers(moment, field.barriers(), notes); !moved) return pass_on(moved);
    remember_hidden_enemies(moment, field);

    // The new match's replay holds the map as text, so the match is played on what that text reads back as.
    auto map = content::convert_map(moment.map, *rules, *rules);
    if (!map)
        return refuse(error::bad_argument, "That moment does not suit the new map or rules: " + map.error().message);
    return UnsavedMap{std::move(*map), std::move(rules)};
}

}  // namespace sandtable::app
