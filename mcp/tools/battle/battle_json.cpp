#include "mcp/tools/battle/battle_json.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/order_json.hpp"

namespace sandtable::mcp {

using namespace battle;

namespace {

/// Whether the regiment's route leads to an intruder, or away from a threat, and so says nothing of its order's time.
bool has_turned_aside(const View& view, const OwnRegiment& regiment, const Order& order) {
    const Point end = regiment.route.back();
    if (const auto place = order.place()) return !within(end, *place, 8_m);
    const auto target_id = order.target();
    const auto target = target_id ? view.known_position(*target_id) : std::nullopt;
    return !target || (order.keep_distance && distance(end, *target) > distance(regiment.pose.position, *target));
}

}  // namespace

const View& battle_view(const Caller& caller) {
    return *caller.snapshot().view_as<View>();
}

int percent(Ratio share) {
    return share > Ratio{} ? std::max((share.count + 5) / 10, 1) : 0;
}

int whole_degrees(Angle facing) {
    const auto degrees = static_cast<int>(std::lround(facing.degrees()));
    return degrees == -180 ? 180 : degrees;
}

int whole_seconds(Ticks time) {
    return (time.count + ticks_per_second - 1) / ticks_per_second;
}

std::optional<NearestEnemy> nearest_enemy(const View& view, const OwnRegiment& regiment) {
    const VisibleRegiment* enemy = view.nearest_enemy(regiment.pose.position);
    if (enemy == nullptr || !regiment.on_field()) return std::nullopt;
    return NearestEnemy{
        enemy->id, static_cast<int>(std::lround(distance(regiment.pose.position, enemy->pose.position).amount())),
        arc_struck(regiment.pose, enemy->pose.position), arc_struck(enemy->pose, regiment.pose.position),
        view.field->rivers().crosses_deep_water({regiment.pose.position, enemy->pose.position})};
}

std::optional<Ticks> time_to_finish_order(const View& view, const OwnRegiment& regiment) {
    if (!regiment.order || regiment.route.empty() || regiment.blocked || regiment.activity == Activity::fighting)
        return std::nullopt;
    if (has_turned_aside(view, regiment, *regiment.order)) return std::nullopt;
    return estimate_order_time(view, regiment, *regiment.order, regiment.route);
}

std::optional<std::string> auto_advance_warning_text(const View& view) {
    if (view.stage != BattleStage::battle || !view.auto_advance_in || *view.auto_advance_in > auto_advance_warning)
        return std::nullopt;
    std::vector<std::string> idle;
    for (const OwnRegiment& regiment : view.own) {
        if (regiment.would_advance) idle.push_back(regiment.id.text());
    }
    if (idle.empty()) return std::nullopt;
    const std::string who = idle.size() > 8 ? "your idle regiments" : join_words(idle, "and");
    if (*view.auto_advance_in > 0_s) {
        return fmt::format("In {} s {} will advance unordered. Any order resets this; hold keeps a regiment in place.",
                           whole_seconds(*view.auto_advance_in), who);
    }
    return fmt::format("You have given no order for {} s, so {} advance unordered. Any order stops this.",
                       whole_seconds(auto_advance_after), who);
}

void add_pose(Json& json, const Pose& pose) {
    json.update(content::point_json(pose.position));
    json["facing"] = whole_degrees(pose.facing);
}

void add_order(Json& json, const Order& order, const Rulebook& rules) {
    json["kind"] = name_of(order.kind());
    for (const OrderField* field : fields_of(order.kind())) {
        const auto value = field->get(order);
        if (!value) continue;
        if (field->type() == OrderFieldType::angle) {
            json[std::string(field->name)] = whole_degrees(std::get<Angle>(*value));
        } else {
            content::add_order_field(json, *field, *value, rules, 1);
        }
    }
}

std::string health_share_text(const Spell& spell, const Rulebook& rules) {
    const auto [frailest, toughest] = std::ranges::minmax_element(rules.units, {}, &UnitType::full_health);
    const auto share_of = [&](const UnitType& type) { return percent(share(abs(spell.health), type.full_health())); };
    const int least = share_of(*toughest);
    const int most = share_of(*frailest);
    return least == most ? fmt::format("{}%", least) : fmt::format("{} to {}%", least, most);
}

void add_unit_type(Json& json, const UnitType& type, const Rulebook& rules) {
    const Box formation = type.formation({}, type.models);
    json["stats"] = {{"points", type.points},
                     {"health", rounded(type.full_health().amount())},
                     {"attack", type.attack},
                     {"defence", type.defence},
                     {"damage", rounded(type.damage.amount(), 2)},
                     {"armour", rounded(type.armour.amount(), 2)},
                     {"morale", rounded(type.morale.amount())},
                     {"speed", rounded(type.speed.amount(), 2)},
                     {"charge_bonus", rounded(type.charge_bonus.amount(), 2)},
                     {"width", rounded(formation.half_width.amount() * 2)},
                     {"depth", rounded(formation.half_depth.amount() * 2)}};
    if (type.bows) {
        json["stats"]["range"] = rounded(type.bow.range.amount());
        json["stats"]["arrow_damage"] = rounded(type.bow.damage.amount(), 2);
        json["stats"]["reload_s"] = rounded(type.bow.reload.amount());
    }
    json["traits"] = type.traits();
    json["spells"] = Json::array();
    for (const SpellIndex spell : type.spells) json["spells"].push_back(rules.spells[spell].id);
}

Json battlefield_json(const Battlefield& field) {
    const Json edge = rounded(field_half_size.amount());
    const Json far_edge = rounded(-field_half_size.amount());
    return {{"name", field.name()},
            {"bounds", {{"min_x", far_edge}, {"max_x", edge}, {"min_y", far_edge}, {"max_y", edge}}},
            {"terrain", content::terrain_json(field.terrain())}};
}

}  // namespace sandtable::mcp
