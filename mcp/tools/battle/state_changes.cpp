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
constexpr Length reported_move = 8_m;
/// For a regiment that flees, or marches with no enemy close.
constexpr Length reported_march = 12_m;
constexpr Ticks reported_eta = 30_s;
constexpr int reported_turn_degrees = 45;
constexpr int reported_percent = 10;
/// Below this, health or morale is close to deciding a fight, so half the usual change is reported.
constexpr int low_percent = 40;
/// An enemy this near can charge within a turn.
constexpr Length close_range = 20_m;

using LineParts = std::vector<std::string>;

void add_share_change(LineParts& parts, std::string_view name, Ratio before, Ratio& told) {
    const int now = percent(told);
    if (std::abs(now - percent(before)) >= (now < low_percent ? reported_percent / 2 : reported_percent)) {
        parts.push_back(fmt::format("{} {}", name, now));
    } else {
        told = before;
    }
}

bool has_enemy_close(const View& view, const VisibleRegiment& regiment) {
    const auto is_close_enemy = [&](const VisibleRegiment& other) {
        return other.id.seat != regiment.id.seat && other.steady() &&
               within(other.pose.position, regiment.pose.position, close_range);
    };
    return std::ranges::any_of(view.own, is_close_enemy) || std::ranges::any_of(view.seen, is_close_enemy);
}

bool is_under_way(const VisibleRegiment& regiment) {
    return regiment.activity == Activity::moving || regiment.activity == Activity::charging || !regiment.steady();
}

void add_pose_change(LineParts& parts, const View& view, const Pose& before, VisibleRegiment& told) {
    const bool is_in_action = told.steady() && has_enemy_close(view, told);
    const bool marches = is_under_way(told) && !is_in_action;
    const std::string_view ground = ground_text(view, told.pose.position);
    const bool stands_on_new_ground = !is_under_way(told) && ground != ground_text(view, before.position);
    if (stands_on_new_ground ||
        !within(before.position, told.pose.position, marches ? reported_march : reported_move)) {
        parts.push_back(place_text(told.pose.position).append(ground));
    } else {
        told.pose.position = before.position;
    }
    const int turned = std::abs(whole_degrees(told.pose.facing) - whole_degrees(before.facing));
    // A regiment that is under way faces where it is going, and one with no enemy close has time to turn.
    if (is_in_action && !is_under_way(told) && std::min(turned, 360 - turned) >= reported_turn_degrees) {
        parts.push_back(fmt::format("facing {}", whole_degrees(told.pose.facing)));
    } else {
        told.pose.facing = before.facing;
    }
}

/// The changes that any army can see, apart from the activity.
LineParts visible_changes(const View& view, const VisibleRegiment& before, VisibleRegiment& told) {
    LineParts parts;
    // The viewer can do nothing with a regiment of its own that flees, until it rallies.
    if (!told.steady() && told.id.seat == view.viewer) {
        told.pose = before.pose;
    } else {
        add_pose_change(parts, view, before.pose, told);
    }
    // A fleeing regiment's health and morale matter only if it rallies.
    if (told.steady()) {
        add_share_change(parts, "health", before.health, told.health);
        add_share_change(parts, "morale", before.morale, told.morale);
    } else {
        told.health = before.health;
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

/// A charge counts as a move, since an event reports it and it is over within seconds.
void add_activity_change(LineParts& parts, const std::string& before, const std::string& now) {
    const auto plain = [](const std::string& text) { return text == "charging" ? "moving" : text; };
    if (plain(now) != plain(before)) parts.push_back(plain(now));
}

/// Whether one of `results` is the receipt of the order that the regiment has.
bool has_receipt(const Json& results, const View& view, const OwnRegiment& regiment) {
    Json order{{"regiment_id", regiment.id.text()}};
    add_order(order, regiment.order.value(), *view.rules);
    return std::ranges::any_of(results, [&](const Json& result) {
        Json merged = result;
        merged.update(order);
        return merged == result;
    });
}

void add_order_change(LineParts& parts, const View& view, const OwnRegiment& before, const OwnRegiment& now,
                      const Json& results) {
    if (!now.order) {
        const bool is_implied = now.activity == Activity::idle || !now.steady();
        if (before.order && !is_implied) parts.emplace_back("no order");
        return;
    }
    const std::string order = order_text(*now.order, *view.rules);
    if (before.order && order == order_text(*before.order, *view.rules)) return;
    if (!has_receipt(results, view, now)) parts.push_back("order: " + order);
    const auto eta = time_to_finish_order(view, now);
    if (eta && *eta >= reported_eta) parts.push_back(fmt::format("eta {} s", whole_seconds(*eta)));
}

/// The nearest enemy, if it is close and the regiment is free to do something about it.
std::optional<NearestEnemy> close_enemy(const View& view, const OwnRegiment& regiment) {
    const auto enemy = nearest_enemy(view, regiment);
    const bool is_free = regiment.steady() && !regiment.opponent;
    return enemy && is_free && enemy->metres <= close_range.amount() ? enemy : std::nullopt;
}

bool has_spell_back(const OwnRegiment& before, const OwnRegiment& now) {
    return before.spell_ready_in > 0_s && now.spell_ready_in <= 0_s;
}

LineParts own_changes(const View& earlier, const View& view, const OwnRegiment& before, OwnRegiment& told,
                      const Json& results) {
    const OwnRegiment& now = *view.find_own(told.id);
    LineParts parts = visible_changes(view, before, told);
    add_activity_change(parts, activity_text(before, activity_word(before)), activity_text(now, activity_word(now)));
    if (now.has_rallied && !before.has_rallied) parts.emplace_back("rallied");
    add_order_change(parts, view, before, now, results);
    if (now.blocked != before.blocked) parts.emplace_back(now.blocked ? "blocked" : "no longer blocked");
    // A wait that has not shrunk by the time that passed means that another spell was cast.
    const bool has_cast =
        now.spell_ready_in > 0_s && now.spell_ready_in > before.spell_ready_in - (view.time - earlier.time) + 1_s;
    if (has_cast || has_spell_back(before, now)) parts.push_back(spell_text(now));

    // A regiment with a target has its work. The distance is not compared, because the places already tell it.
    const auto enemy = now.order && now.order->target() ? std::nullopt : close_enemy(view, now);
    const auto known = close_enemy(earlier, before);
    const bool has_lost_its_order = before.order && !now.order;
    if (enemy && (!known || known->id != enemy->id || has_lost_its_order)) parts.push_back(nearest_text(*enemy));
    return parts;
}

/// The lines share one string, which takes fewer tokens than a list.
void add_changed_line(Json& state, RegimentId id, const LineParts& parts) {
    if (parts.empty()) return;
    const std::string earlier = state.contains("changed") ? state["changed"].get<std::string>() + "; " : "";
    state["changed"] = fmt::format("{}{} {}", earlier, id.text(), fmt::join(parts, ", "));
}

/// An enemy's starts and stops are left out, since its places tell of them.
std::string enemy_activity_text(const VisibleRegiment& enemy) {
    const bool matters = enemy.opponent || enemy.braced || enemy.activity == Activity::shooting || !enemy.steady();
    return matters ? activity_text(enemy, activity_word(enemy)) : "";
}

void add_own_changes(Json& state, const View& before, const View& now, View& told, const Json& results) {
    for (OwnRegiment& regiment : told.own) {
        if (!regiment.deployed) continue;
        const OwnRegiment* const known = before.find_own(regiment.id);
        const bool was_on_field = known != nullptr && known->deployed && known->on_field();
        if (!regiment.on_field()) {
            if (known == nullptr || known->on_field()) state["newly_destroyed"].push_back(regiment.id.text());
        } else if (was_on_field) {
            add_changed_line(state, regiment.id, own_changes(before, now, *known, regiment, results));
        } else {
            state["placed"].push_back(own_line_of(now, regiment));
        }
    }
}

std::string sighted_line(const View& view, const VisibleRegiment& enemy) {
    const bool is_fresh = percent(enemy.health) == 100 && percent(enemy.morale) == 100;
    if (!is_fresh || !enemy.enchantments.empty()) return line_of(view, enemy, activity_word(enemy));
    return fmt::format("{} {} {} facing {}{}, unhurt, {}", enemy.id.text(), view.type_of(enemy).id,
                       place_text(enemy.pose.position), whole_degrees(enemy.pose.facing),
                       ground_text(view, enemy.pose.position), activity_text(enemy, activity_word(enemy)));
}

void add_enemy_changes(Json& state, const View& before, const View& now, View& told) {
    for (VisibleRegiment& enemy : told.seen) {
        const VisibleRegiment* const known = before.find_seen(enemy.id);
        if (known == nullptr) {
            state["came_into_sight"].push_back(sighted_line(now, enemy));
            continue;
        }
        LineParts parts = visible_changes(now, *known, enemy);
        if (enemy_activity_text(enemy) != enemy_activity_text(*known))
            add_activity_change(parts, enemy_activity_text(*known), activity_text(enemy, activity_word(enemy)));
        add_changed_line(state, enemy.id, parts);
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

Json state_changes_json(const View& before, const View& now, View& told, const Json& results) {
    Json state{{"time_s", rounded(now.time.amount())}};
    const auto warning = auto_advance_warning_text(now);
    if (warning && warning != auto_advance_warning_text(before)) state["warning"] = *warning;
    add_own_changes(state, before, now, told, results);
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
