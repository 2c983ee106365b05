#include "mcp/tools/battle/regiment_json.hpp"

#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/scenario_json.hpp"
#include "sim/battle/model/situation.hpp"
#include "sim/core/json/json_edit.hpp"

namespace sandtable::mcp {

using namespace battle;

namespace {

void write_position(JsonWriter& out, Point position) {
    out.key("x").tree(rounded(position.x.amount()));
    out.key("y").tree(rounded(position.y.amount()));
}

void write_arrival(JsonWriter& out, const OwnRegiment& regiment) {
    if (regiment.arrives_at && regiment.activity == Activity::not_arrived)
        out.key("arrives_at_s").tree(rounded(regiment.arrives_at->amount()));
}

void write_order(JsonWriter& out, const View& view, const Order& order, std::optional<Ticks> eta = std::nullopt) {
    Json fields = object_with_room(8);
    add_order(fields, order, *view.rules);
    out.object([&] {
        out.members_of(fields);
        if (eta) out.key("eta_s").number(whole_seconds(*eta));
    });
}

void write_nearest_enemy(JsonWriter& out, const NearestEnemy& enemy) {
    out.key("nearest_enemy").object([&] {
        out.key("regiment_id").text(enemy.id.text());
        out.key("distance").number(enemy.metres);
        out.key("arc").text(name_of(enemy.arc));
        out.key("its_arc").text(name_of(enemy.its_arc));
        if (enemy.is_across_water) out.key("across_water").flag(true);
    });
}

void write_opponent(JsonWriter& out, const MeleeOpponent& opponent) {
    out.object([&] {
        out.key("regiment_id").text(opponent.enemy.text());
        out.key("arc").text(name_of(opponent.arc));
        out.key("its_arc").text(name_of(opponent.its_arc));
    });
}

void write_threat(JsonWriter& out, const Threat& threat) {
    out.object([&] {
        out.key("regiment_id").text(threat.enemy.text());
        out.key("arc").text(name_of(threat.arc));
        out.key("contact_in_s").number(whole_seconds(threat.contact_in));
        if (threat.is_charging) out.key("charging").flag(true);
    });
}

void write_shooter(JsonWriter& out, RegimentId shooter) {
    out.text(shooter.text());
}

void write_situation(AbridgingWriter& out, const View& view, const OwnRegiment& regiment) {
    const auto list_if_any = [&](Detail kind, std::string_view key, const auto& items, const auto& write_item) {
        if (items.empty()) return;
        out.detail(kind, [&] { out.key(key).list(items, [&](const auto& item) { write_item(out, item); }); });
    };
    const Situation situation = situation_of(view, regiment);
    list_if_any(Detail::opponents, "opponents", situation.opponents, write_opponent);
    out.detail(Detail::melee, [&] {
        if (situation.balance) out.key("melee").text(name_of(*situation.balance));
    });
    list_if_any(Detail::threats, "threats", situation.threats, write_threat);
    list_if_any(Detail::shot_by, "shot_by", situation.shooters, write_shooter);
    out.detail(Detail::morale_lost_to, [&] {
        out.object_if_any("morale_lost_to", [&] {
            for (const MoraleLoss& loss : morale_losses(view, regiment))
                out.key(loss.cause).number(percent(loss.share));
        });
    });
}

Json tree_of(const auto& write_members, const View& view, const auto& regiment) {
    std::string text;
    AbridgingWriter out(text);
    out.object([&] { write_members(out, view, regiment); });
    return Json::parse(text);
}

}  // namespace

void write_visible_regiment(AbridgingWriter& out, const View& view, const VisibleRegiment& regiment) {
    out.key("regiment_id").text(regiment.id.text());
    out.key("unit_type").text(view.type_of(regiment).id);
    if (!regiment.name.empty()) out.key("name").text(regiment.name);
    write_position(out, regiment.pose.position);
    out.key("facing").number(whole_degrees(regiment.pose.facing));
    out.key("models").number(regiment.models);
    out.key("health").number(percent(regiment.health));
    out.key("morale").number(percent(regiment.morale));
    out.key("activity").text(name_of(regiment.activity));
    if (regiment.activity == Activity::charging) out.key("charging").flag(true);
    if (regiment.opponent) out.key("opponent").text(regiment.opponent->text());
    if (regiment.braced) out.key("braced").flag(true);
    if (regiment.has_rallied && regiment.on_field()) {
        const auto write_rallied = [&] { out.key("rallied").flag(true); };
        is_enemy_seat(view, regiment.id.seat) ? out.detail(Detail::last_resort, write_rallied) : write_rallied();
    }
    if (!regiment.enchantments.empty())
        out.key("effects").list(regiment.enchantments,
                                [&](SpellIndex spell) { out.text(view.rules->spells[spell].id); });
}

void write_own_regiment(AbridgingWriter& out, const View& view, const OwnRegiment& regiment) {
    write_visible_regiment(out, view, regiment);
    if (regiment.order && regiment.on_field()) {
        write_order(out.key("order"), view, *regiment.order, time_to_finish_order(view, regiment));
    } else {
        out.key("order").null();
    }
    write_arrival(out, regiment);
    if (!regiment.on_field()) return;
    if (!regiment.queued.empty())
        out.key("queued").list(regiment.queued, [&](const Order& order) { write_order(out, view, order); });
    if (regiment.blocked) out.key("blocked").flag(true);
    out.key("terrain").text(view.field->ground_type_at(regiment.pose.position).name());
    if (const auto enemy = nearest_enemy(view, regiment)) write_nearest_enemy(out, *enemy);
    write_situation(out, view, regiment);
    if (!view.type_of(regiment).spells.empty())
        out.key("spell_cooldown_s").number(whole_seconds(regiment.spell_ready_in));
    if (view.stage == BattleStage::deployment) out.key("deployed").flag(regiment.deployed);
}

void write_allied_regiment(AbridgingWriter& out, const View& view, const OwnRegiment& regiment) {
    write_visible_regiment(out, view, regiment);
    write_arrival(out, regiment);
    out.detail(Detail::last_resort, [&] {
        if (regiment.order) write_order(out.key("order"), view, *regiment.order);
    });
}

void write_sighting(AbridgingWriter& out, const View& view, const Sighting& sighting) {
    out.key("regiment_id").text(sighting.id.text());
    out.key("unit_type").text(view.rules->units[sighting.type].id);
    write_position(out, sighting.pose.position);
    out.key("seen_at_s").tree(rounded(sighting.time.amount()));
}

Json visible_regiment_json(const View& view, const VisibleRegiment& regiment) {
    return tree_of(write_visible_regiment, view, regiment);
}

Json own_regiment_json(const View& view, const OwnRegiment& regiment) {
    return tree_of(write_own_regiment, view, regiment);
}

Json sighting_json(const View& view, const Sighting& sighting) {
    return tree_of(write_sighting, view, sighting);
}

}  // namespace sandtable::mcp
