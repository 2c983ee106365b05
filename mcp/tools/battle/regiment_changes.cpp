#include "mcp/tools/battle/regiment_changes.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/regiment_text.hpp"
#include "mcp/tools/battle/situation_text.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

// The smallest changes that a brief reply reports.
constexpr Length reported_move = 8_m;
/// For an enemy that marches within `approach_range` of another army.
constexpr Length reported_approach = 12_m;
constexpr Length approach_range = 40_m;
/// For any other regiment that flees, or marches with no enemy close.
constexpr Length reported_march = 20_m;
constexpr Ticks reported_eta = 30_s;
constexpr int reported_turn_degrees = 45;
constexpr int reported_health = 20;
constexpr int reported_morale = 15;
/// Below `low_percent`, health or morale is close to deciding a fight.
constexpr int reported_when_low = 10;
constexpr int low_percent = 40;

bool add_share_change(LineParts& parts, std::string_view name, int step, Ratio before, Ratio& told) {
    const int now = percent(told);
    if (std::abs(now - percent(before)) < (now < low_percent ? reported_when_low : step)) {
        told = before;
        return false;
    }
    parts.push_back(fmt::format("{} {}", name, now));
    return true;
}

bool has_enemy_within(const View& view, const VisibleRegiment& regiment, Length range) {
    const auto is_close_enemy = [&](const VisibleRegiment& other) {
        return !view.teams.same_team(other.id.seat, regiment.id.seat) && other.steady() &&
               within(other.pose.position, regiment.pose.position, range);
    };
    return std::ranges::any_of(view.own, is_close_enemy) || std::ranges::any_of(view.allies, is_close_enemy) ||
           std::ranges::any_of(view.seen, is_close_enemy);
}

bool is_under_way(const VisibleRegiment& regiment) {
    return regiment.activity == Activity::moving || regiment.activity == Activity::charging || !regiment.steady();
}

Length smallest_reported_move(const View& view, const VisibleRegiment& regiment) {
    if (!regiment.steady()) return reported_march;
    if (!is_under_way(regiment) || has_enemy_within(view, regiment, close_range)) return reported_move;
    const bool approaches = regiment.id.seat != view.viewer && has_enemy_within(view, regiment, approach_range);
    return approaches ? reported_approach : reported_march;
}

void add_pose_change(LineParts& parts, const View& view, const Pose& before, VisibleRegiment& told) {
    // A regiment that is under way faces where it is going, one with no enemy close has time to turn, and a melee's
    // sides are told with its opponents.
    const bool facing_matters = !is_under_way(told) && !told.opponent && has_enemy_within(view, told, close_range);
    const std::string_view ground = ground_text(view, told.pose.position);
    const bool stands_on_new_ground = !is_under_way(told) && ground != ground_text(view, before.position);
    if (stands_on_new_ground || !within(before.position, told.pose.position, smallest_reported_move(view, told))) {
        parts.push_back(place_text(told.pose.position).append(ground));
    } else {
        told.pose.position = before.position;
    }
    const int turned = std::abs(whole_degrees(told.pose.facing) - whole_degrees(before.facing));
    if (facing_matters && std::min(turned, 360 - turned) >= reported_turn_degrees) {
        parts.push_back(fmt::format("facing {}", whole_degrees(told.pose.facing)));
    } else {
        told.pose.facing = before.facing;
    }
}

/// Returns whether the last part that it added is the morale.
bool add_condition_change(LineParts& parts, const VisibleRegiment& before, VisibleRegiment& told) {
    // A fleeing regiment's health and morale matter only if it rallies.
    if (!told.steady()) {
        told.health = before.health;
        told.morale = before.morale;
        return false;
    }
    if (told.has_rallied && !before.has_rallied) parts.emplace_back("rallied");
    add_share_change(parts, "health", reported_health, before.health, told.health);
    return add_share_change(parts, "morale", reported_morale, before.morale, told.morale);
}

void add_spell_changes(LineParts& parts, const View& view, const VisibleRegiment& before, const VisibleRegiment& now) {
    const auto add_missing_spells = [&](const VisibleRegiment& with, const VisibleRegiment& without, const char* word) {
        for (const SpellIndex spell : with.enchantments) {
            if (std::ranges::count(without.enchantments, spell) == 0)
                parts.push_back(word + view.rules->spells[spell].id);
        }
    };
    add_missing_spells(now, before, "under ");
    add_missing_spells(before, now, "no longer under ");
}

/// A charge counts as a move, since it is over within seconds.
std::string without_charge(std::string activity) {
    return activity == "charging" ? "moving" : std::move(activity);
}

/// Whether `results` has the receipt of that order, alone or among those of a line.
bool has_receipt(const Json& results, const View& view, RegimentId id, const Order& order) {
    Json wanted{{"regiment_id", id.text()}};
    add_order(wanted, order, *view.rules);
    return std::ranges::any_of(results, [&](const Json& result) {
        if (result.contains("regiments")) return has_receipt(result["regiments"], view, id, order);
        Json merged = result;
        merged.update(wanted);
        return merged == result;
    });
}

void add_order_change(LineParts& parts, const View& view, const OwnRegiment& before, const OwnRegiment& now,
                      const Json& results) {
    if (!now.order) {
        const bool is_implied = now.activity == Activity::idle || !now.steady();
        if (before.order && !is_implied) parts.emplace_back(now.queued.empty() ? "no order" : waiting_activity);
        return;
    }
    const std::string order = order_text(*now.order, *view.rules);
    if (before.order && order == order_text(*before.order, *view.rules)) return;
    if (!has_receipt(results, view, now.id, *now.order)) parts.push_back("order: " + order);
    const auto eta = time_to_finish_order(view, now);
    if (eta && *eta >= reported_eta) parts.push_back(fmt::format("eta {} s", whole_seconds(*eta)));
}

/// A queue that has only grown by this call's orders, or shrunk, is as the agent expects.
void add_queue_change(LineParts& parts, const View& view, const OwnRegiment& before, const OwnRegiment& now,
                      const Json& results) {
    const auto is_known = [&](const Order& order) {
        return std::ranges::count(before.queued, order) > 0 || has_receipt(results, view, now.id, order);
    };
    if (!std::ranges::all_of(now.queued, is_known)) parts.push_back(queue_text(view, now));
}

/// Leaves out what the regiment is ready for: its own target ahead of it, or foot marching at the front of a fighter.
std::vector<Threat> threats_that_matter(const View& view, const OwnRegiment& regiment, std::vector<Threat> threats) {
    const UnitType& type = view.type_of(regiment);
    std::erase_if(threats, [&](const Threat& threat) {
        if (threat.arc != Arc::front || type.bows || !type.spells.empty()) return false;
        const VisibleRegiment* const enemy = view.find_seen(threat.enemy);
        const bool is_on_foot = enemy != nullptr && !view.type_of(*enemy).mounted;
        return target_of(regiment.order) == threat.enemy || (is_on_foot && !threat.is_charging);
    });
    return threats;
}

std::vector<Threat> new_threats(const View& view, const OwnRegiment& regiment, const Situation& known,
                                const Situation& situation) {
    const std::vector<Threat> told = threats_that_matter(view, regiment, known.threats);
    std::vector<Threat> threats = threats_that_matter(view, regiment, situation.threats);
    std::erase_if(threats, [&](const Threat& threat) {
        return std::ranges::any_of(
            told, [&](const Threat& old) { return old.enemy == threat.enemy && old.arc == threat.arc; });
    });
    return threats;
}

/// The nearest enemy, if it is close and the regiment is free to do something about it.
std::optional<NearestEnemy> close_enemy(const View& view, const OwnRegiment& regiment) {
    const auto enemy = nearest_enemy(view, regiment);
    const bool is_free = regiment.steady() && !regiment.opponent;
    return enemy && is_free && enemy->metres <= close_range.amount() ? enemy : std::nullopt;
}

void add_enemy_actions(LineParts& parts, const View& last, const View& view, const OwnRegiment& before,
                       const OwnRegiment& now, const Situation& known, const Situation& situation) {
    if (situation.balance && *situation.balance != known.balance.value_or(MeleeBalance::even))
        parts.emplace_back(name_of(*situation.balance));
    for (const Threat& threat : new_threats(view, now, known, situation)) parts.push_back(threat_text(threat));
    if (situation.shooters != known.shooters && now.steady())
        parts.push_back(situation.shooters.empty() ? "no longer shot" : shooters_text(situation.shooters));

    // A regiment with a target has its work. The distance is not compared, because the places already tell it.
    const auto enemy = target_of(now.order) ? std::nullopt : close_enemy(view, now);
    if (!enemy || std::ranges::count(situation.threats, enemy->id, &Threat::enemy) > 0) return;
    const auto was_nearest = close_enemy(last, before);
    const bool has_lost_its_order = before.order && !now.order;
    if (!was_nearest || was_nearest->id != enemy->id || has_lost_its_order) parts.push_back(nearest_text(*enemy));
}

/// A mage that repeats its spell needs no order for it.
bool has_spell_back(const OwnRegiment& before, const OwnRegiment& now) {
    return before.spell_ready_in > 0_s && now.spell_ready_in <= 0_s && order_as<CastOrder>(now.order) == nullptr;
}

}  // namespace

LineParts own_changes(const View& last, const View& view, const OwnRegiment& before, OwnRegiment& told,
                      const Json& results) {
    const OwnRegiment& now = *view.find_own(told.id);
    const OwnRegiment& earlier = *last.find_own(told.id);
    LineParts parts;
    // The viewer can do nothing with a regiment of its own that flees, until it rallies.
    if (!now.steady() && now.id.seat == view.viewer) {
        told.pose = before.pose;
    } else {
        add_pose_change(parts, view, before.pose, told);
    }
    const bool has_morale = add_condition_change(parts, before, told);
    // A rally starts the ledger again.
    if (now.has_rallied == before.has_rallied) {
        const std::string causes = morale_causes_text(morale_losses(view, now, before.morale_ledger));
        if (has_morale && !causes.empty()) parts.back() += " from " + causes;
        if (!has_morale) told.morale_ledger = before.morale_ledger;
    }
    add_spell_changes(parts, view, before, now);

    const Situation known = situation_of(last, earlier);
    const Situation situation = situation_of(view, now);
    const std::string activity = without_charge(own_activity_text(now, situation));
    if (activity != without_charge(own_activity_text(earlier, known))) parts.push_back(activity);
    add_order_change(parts, view, before, now, results);
    add_queue_change(parts, view, before, now, results);
    if (now.blocked != before.blocked) parts.emplace_back(now.blocked ? "blocked" : "no longer blocked");
    // A wait that has not shrunk by the time that passed means that another spell was cast.
    const bool has_cast =
        now.spell_ready_in > 0_s && now.spell_ready_in > before.spell_ready_in - (view.time - last.time) + 1_s;
    if (has_cast || has_spell_back(before, now)) parts.push_back(spell_text(now));
    add_enemy_actions(parts, last, view, earlier, now, known, situation);
    return parts;
}

std::string enemy_activity_text(const View& view, const VisibleRegiment& enemy) {
    const bool fights_another_army = enemy.opponent && view.find_own(*enemy.opponent) == nullptr;
    if (fights_another_army || enemy.activity == Activity::shooting || !enemy.steady()) return activity_text(enemy);
    return enemy.braced ? "braced" : "";
}

LineParts enemy_changes(const View& view, const VisibleRegiment& before, VisibleRegiment& told) {
    LineParts parts;
    add_pose_change(parts, view, before.pose, told);
    add_condition_change(parts, before, told);
    add_spell_changes(parts, view, before, told);
    const std::string activity = enemy_activity_text(view, told);
    if (activity != enemy_activity_text(view, before))
        parts.push_back(activity.empty() ? without_charge(activity_text(told)) : activity);
    return parts;
}

std::string regiment_news(const View& last, const View& view, const OwnRegiment& regiment) {
    constexpr int worrying_loss = 20;
    const OwnRegiment* const earlier = last.find_own(regiment.id);
    if (earlier == nullptr || !regiment.steady()) return {};
    const auto threats = new_threats(view, regiment, situation_of(last, *earlier), situation_of(view, regiment));
    if (!threats.empty()) return "is threatened by " + threats.front().enemy.text();
    if (percent(earlier->morale) - percent(regiment.morale) >= worrying_loss) return "is losing morale";
    if (percent(earlier->health) - percent(regiment.health) >= worrying_loss) return "is losing health";
    if (const auto enemy = close_enemy(view, regiment); enemy && !close_enemy(last, *earlier))
        return fmt::format("has {} close by", enemy->id.text());
    return has_spell_back(*earlier, regiment) ? "has its spell ready" : "";
}

}  // namespace sandtable::mcp
