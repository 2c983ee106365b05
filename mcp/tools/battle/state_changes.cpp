#include "mcp/tools/battle/state_changes.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/regiment_changes.hpp"
#include "mcp/tools/battle/regiment_text.hpp"
#include "mcp/tools/battle/scenario_json.hpp"
#include "mcp/tools/battle/situation_text.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

constexpr Ticks strength_interval = 60_s;

/// The lines share one string, which takes fewer tokens than a list.
void add_changed_line(Json& state, RegimentId id, const LineParts& parts) {
    if (parts.empty()) return;
    const std::string earlier = state.contains("changed") ? state["changed"].get<std::string>() + "; " : "";
    state["changed"] = fmt::format("{}{} {}", earlier, id.text(), fmt::join(parts, ", "));
}

bool is_fresh(const VisibleRegiment& regiment) {
    return percent(regiment.health) == 100 && percent(regiment.morale) == 100 && regiment.enchantments.empty() &&
           !regiment.has_rallied;
}

/// A regiment that was just deployed is known from `get_my_army`, and faces as its zone does unless the line says so.
std::string placed_line(const View& view, const OwnRegiment& regiment, bool is_known) {
    if (!is_known || !is_fresh(regiment) || regiment.activity != Activity::idle || regiment.order ||
        !regiment.queued.empty())
        return own_line_of(view, regiment);
    const int facing = whole_degrees(regiment.pose.facing);
    const bool faces_as_zone = facing == whole_degrees(view.armies[regiment.id.seat.index].zone.facing);
    return fmt::format("{} {}{}{}", regiment.id.text(), place_text(regiment.pose.position),
                       faces_as_zone ? "" : fmt::format(" facing {}", facing),
                       ground_text(view, regiment.pose.position));
}

void note_if_newly_destroyed(Json& state, const OwnRegiment* known, const OwnRegiment& regiment) {
    if (regiment.is_destroyed() && (known == nullptr || !known->is_destroyed()))
        state["newly_destroyed"].push_back(regiment.id.text());
}

void add_own_changes(Json& state, const ToldBattle& before, const View& now, View& told, const Json& results) {
    for (OwnRegiment& regiment : told.own) {
        if (!regiment.deployed) continue;
        const OwnRegiment* const known = before.believed->find_own(regiment.id);
        const bool was_on_field = known != nullptr && known->deployed && known->on_field();
        if (!regiment.on_field()) {
            note_if_newly_destroyed(state, known, regiment);
        } else if (was_on_field) {
            add_changed_line(state, regiment.id, own_changes(*before.actual, now, *known, regiment, results));
        } else {
            state["placed"].push_back(placed_line(now, regiment, known != nullptr && known->on_field()));
        }
    }
}

void add_allied_changes(Json& state, const View& before, const View& now, View& told) {
    for (OwnRegiment& regiment : told.allies) {
        const OwnRegiment* const known = before.find_friend(regiment.id);
        if (!regiment.on_field()) {
            note_if_newly_destroyed(state, known, regiment);
        } else if (known == nullptr || !known->on_field()) {
            state["placed"].push_back(allied_line_of(now, regiment));
        } else {
            LineParts parts = enemy_changes(now, *known, regiment);
            if (regiment.order && regiment.order != known->order)
                parts.push_back("order: " + order_text(*regiment.order, *now.rules));
            add_changed_line(state, regiment.id, parts);
        }
    }
}

std::string sighted_line(const View& view, const VisibleRegiment& enemy) {
    if (!is_fresh(enemy)) return enemy_line_of(view, enemy);
    const std::string activity = enemy_activity_text(view, enemy);
    return fmt::format("{} {} facing {}{}, unhurt{}{}", regiment_label(view, enemy), place_text(enemy.pose.position),
                       whole_degrees(enemy.pose.facing), ground_text(view, enemy.pose.position),
                       activity.empty() ? "" : ", ", activity);
}

void add_enemy_changes(Json& state, const View& before, const View& now, View& told) {
    for (VisibleRegiment& enemy : told.seen) {
        if (const VisibleRegiment* const known = before.find_seen(enemy.id)) {
            add_changed_line(state, enemy.id, enemy_changes(now, *known, enemy));
        } else {
            state["came_into_sight"].push_back(sighted_line(now, enemy));
        }
    }
    for (const Sighting& sighting : now.remembered) {
        const Sighting* const known = before.find_remembered(sighting.id);
        if (sighting.destroyed) {
            if (known == nullptr || !known->destroyed) state["newly_destroyed"].push_back(sighting.id.text());
        } else if ((known == nullptr || known->time != sighting.time) && !now.armies[sighting.id.seat.index].broken) {
            state["went_out_of_sight"].push_back(
                fmt::format("{} {} {}{}", sighting.id.text(), now.rules->units[sighting.type].id,
                            place_text(sighting.pose.position), sighting.fleeing ? " fleeing" : ""));
        }
    }
}

/// A warning is given once before the advance and once when it begins, whichever regiments fall idle meanwhile.
bool was_warned(const View& before, const View& now) {
    const Ticks left_before = before.auto_advance_in.value_or(0_s);
    const Ticks left_now = now.auto_advance_in.value_or(0_s);
    return auto_advance_warning_text(before) && left_now <= left_before && (left_now > 0_s) == (left_before > 0_s);
}

/// Once a minute, and on any change in the last minute, when it is about to decide the battle.
bool is_strength_due(const View& before, const View& now) {
    if (now.time.count / strength_interval.count != before.time.count / strength_interval.count) return true;
    return now.time >= now.time_limit - strength_interval && strength_text(now) != strength_text(before);
}

}  // namespace

Json state_changes_json(ToldBattle& told, std::shared_ptr<const View> now, const Json& results) {
    const View& before = *told.actual;
    auto believed = std::make_shared<View>(*now);
    Json state{{"time_s", rounded(now->time.amount())}};
    const auto warning = auto_advance_warning_text(*now);
    if (warning && !was_warned(before, *now)) state["warning"] = *warning;
    if (is_strength_due(before, *now)) state["strength"] = strength_text(*now);
    add_goal_changes(state, before, *now);
    add_own_changes(state, told, *now, *believed, results);
    add_allied_changes(state, *told.believed, *now, *believed);
    add_enemy_changes(state, *told.believed, *now, *believed);
    for (Seat seat; seat.index < now->armies.size(); ++seat.index) {
        if (now->armies[seat.index].broken && !before.armies[seat.index].broken)
            state["newly_broken_armies"].push_back(seat.colour());
    }
    told = {std::move(now), std::move(believed)};
    return state;
}

std::string battle_news(const View& before, const View& now) {
    for (const OwnRegiment& regiment : now.own) {
        if (const std::string news = regiment_news(before, now, regiment); !news.empty())
            return regiment.id.text() + " " + news;
    }
    return {};
}

}  // namespace sandtable::mcp
