#include "mcp/tools/battle/state_changes.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/regiment_text.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

// The smallest changes that a brief reply reports.
constexpr Length reported_move = 4_m;
constexpr int reported_turn_degrees = 30;
constexpr int reported_percent = 10;
/// Below this, health or morale is close to deciding a fight, so half the usual change is reported.
constexpr int low_percent = 25;
/// An enemy this near can charge within a turn.
constexpr int close_enemy_metres = 25;

using LineParts = std::vector<std::string>;

void add_share_change(LineParts& parts, std::string_view name, Ratio before, Ratio& told) {
    const int now = percent(told);
    if (std::abs(now - percent(before)) >= (now < low_percent ? reported_percent / 2 : reported_percent)) {
        parts.push_back(fmt::format("{} {}", name, now));
    } else {
        told = before;
    }
}

/// The changes that any army can see, apart from the activity.
LineParts visible_changes(const View& view, const VisibleRegiment& before, VisibleRegiment& told) {
    LineParts parts;
    const std::string_view ground = ground_text(view, told.pose.position);
    const bool has_new_ground = ground != ground_text(view, before.pose.position);
    if (has_new_ground || !within(before.pose.position, told.pose.position, reported_move)) {
        parts.push_back(place_text(told.pose.position));
        if (has_new_ground) parts.back() += ground.empty() ? " in the open" : ground;
    } else {
        told.pose.position = before.pose.position;
    }
    const int turned = std::abs(whole_degrees(told.pose.facing) - whole_degrees(before.pose.facing));
    // A regiment in flight has no front that matters, and its morale only counts once it rallies.
    if (told.steady() && std::min(turned, 360 - turned) >= reported_turn_degrees) {
        parts.push_back(fmt::format("facing {}", whole_degrees(told.pose.facing)));
    } else {
        told.pose.facing = before.pose.facing;
    }
    add_share_change(parts, "health", before.health, told.health);
    if (told.steady()) {
        add_share_change(parts, "morale", before.morale, told.morale);
    } else {
        told.morale = before.morale;
    }
    const auto add_missing_spells = [&](const VisibleRegiment& with, const VisibleRegiment& without, const char* word) {
        for (const SpellIndex spell : with.enchantments) {
            if (std::ranges::count(without.enchantments, spell) == 0)
                parts.push_back(word + view.rules->spells[spell].id);
        }
    };
    add_missing_spells(told, before, "under ");
    add_missing_spells(before, told, "no longer under ");
    return parts;
}

std::string order_change_text(const View& view, const OwnRegiment& regiment) {
    return regiment.order ? "order: " + order_text(*regiment.order, *view.rules) : "no order";
}

/// The nearest enemy, if it is close and the regiment is free to do something about it.
std::optional<NearestEnemy> close_enemy(const View& view, const OwnRegiment& regiment) {
    const auto enemy = nearest_enemy(view, regiment);
    const bool is_free = regiment.steady() && !regiment.opponent;
    return enemy && is_free && enemy->metres <= close_enemy_metres ? enemy : std::nullopt;
}

bool has_spell_back(const OwnRegiment& before, const OwnRegiment& now) {
    return before.spell_ready_in > 0_s && now.spell_ready_in <= 0_s;
}

LineParts own_changes(const View& earlier, const View& view, const OwnRegiment& before, OwnRegiment& told) {
    const OwnRegiment& now = *view.find_own(told.id);
    LineParts parts = visible_changes(view, before, told);
    const std::string doing = activity_text(now, activity_word(now));
    if (doing != activity_text(before, activity_word(before))) parts.push_back(doing);
    if (now.has_rallied && !before.has_rallied) parts.emplace_back("has used its rally");
    if (const std::string order = order_change_text(view, now); order != order_change_text(earlier, before)) {
        parts.push_back(order);
        if (const auto eta = time_to_finish_order(view, now))
            parts.push_back(fmt::format("eta {} s", whole_seconds(*eta)));
    }
    if (now.blocked != before.blocked) parts.emplace_back(now.blocked ? "blocked" : "no longer blocked");
    // A wait that has not shrunk by the time that passed means that another spell was cast.
    const bool has_cast =
        now.spell_ready_in > 0_s && now.spell_ready_in > before.spell_ready_in - (view.time - earlier.time) + 1_s;
    if (has_cast || has_spell_back(before, now)) parts.push_back(spell_text(now));

    const auto enemy = close_enemy(view, now);
    const bool attacks_it = enemy && now.order && now.order->target() == enemy->id;
    if (enemy && !attacks_it) {
        const auto known = close_enemy(earlier, before);
        // The distance is left out of the comparison, because the positions already tell it.
        if (!known || known->id != enemy->id) parts.push_back(nearest_text(*enemy));
    }
    return parts;
}

void add_changed_line(Json& state, const char* key, RegimentId id, const LineParts& parts) {
    if (!parts.empty()) state[key].push_back(fmt::format("{} {}", id.text(), fmt::join(parts, ", ")));
}

void add_own_changes(Json& state, const View& before, const View& now, View& told) {
    const char* const key = now.viewer ? "mine_changed" : "regiments_changed";
    for (OwnRegiment& regiment : told.own) {
        if (!regiment.deployed) continue;
        const OwnRegiment* const known = before.find_own(regiment.id);
        const bool was_on_field = known != nullptr && known->deployed && known->on_field();
        if (!regiment.on_field()) {
            if (known == nullptr || known->on_field()) state["newly_destroyed"].push_back(regiment.id.text());
        } else if (was_on_field) {
            add_changed_line(state, key, regiment.id, own_changes(before, now, *known, regiment));
        } else {
            state[key].push_back(own_line_of(now, regiment));
        }
    }
}

void add_enemy_changes(Json& state, const View& before, const View& now, View& told) {
    for (VisibleRegiment& enemy : told.seen) {
        const VisibleRegiment* const known = before.find_seen(enemy.id);
        if (known == nullptr) {
            state["came_into_sight"].push_back(line_of(now, enemy, activity_word(enemy)));
            continue;
        }
        LineParts parts = visible_changes(now, *known, enemy);
        const std::string doing = activity_text(enemy, activity_word(enemy));
        if (doing != activity_text(*known, activity_word(*known))) parts.push_back(doing);
        add_changed_line(state, "enemies_changed", enemy.id, parts);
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

}  // namespace

Json state_changes_json(const View& before, const View& now, View& told) {
    Json state{{"time_s", rounded(now.time.amount())}};
    if (const auto warning = auto_advance_warning_text(now)) state["warning"] = *warning;
    add_own_changes(state, before, now, told);
    add_enemy_changes(state, before, now, told);
    for (Seat seat; seat.index < now.armies.size(); ++seat.index) {
        if (now.armies[seat.index].broken && !before.armies[seat.index].broken)
            state["newly_broken_armies"].push_back(seat.colour());
    }
    return state;
}

bool needs_new_orders(const View& before, const View& now) {
    constexpr int worrying_loss_percent = 20;
    return std::ranges::any_of(now.own, [&](const OwnRegiment& regiment) {
        const OwnRegiment* const earlier = before.find_own(regiment.id);
        if (earlier == nullptr || !regiment.steady()) return false;
        return percent(earlier->health) - percent(regiment.health) >= worrying_loss_percent ||
               percent(earlier->morale) - percent(regiment.morale) >= worrying_loss_percent ||
               (close_enemy(now, regiment) && !close_enemy(before, *earlier)) || has_spell_back(*earlier, regiment);
    });
}

}  // namespace sandtable::mcp
