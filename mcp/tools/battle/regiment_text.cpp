#include "mcp/tools/battle/regiment_text.hpp"

#include <fmt/format.h>

namespace sandtable::mcp {

using namespace battle;

std::string_view activity_word(const VisibleRegiment& regiment) {
    return regiment.activity == Activity::charging ? "charging" : name_of(regiment.activity);
}

std::string_view activity_word(const OwnRegiment& regiment) {
    if (regiment.activity != Activity::idle || !regiment.order)
        return activity_word(static_cast<const VisibleRegiment&>(regiment));
    if (regiment.order->facing() && within(regiment.pose.position, regiment.order->place().value_or(Point{}), 1_m))
        return "turning";
    return regiment.order->kind() == OrderKind::cast && regiment.spell_ready_in > 0_s ? "waiting for its spell"
                                                                                      : "starting";
}

std::string_view ground_text(const View& view, Point place) {
    const GroundType ground_type = view.field->ground_type_at(place);
    if (ground_type.ford) return " in ford";
    if (ground_type.woods) return ground_type.hill ? " on wooded hill" : " in woods";
    return ground_type.hill ? " on hill" : "";
}

std::string activity_text(const VisibleRegiment& regiment, std::string_view doing) {
    std::string text(doing);
    if (regiment.opponent)
        text += (regiment.activity == Activity::fighting ? " " : ", fighting ") + regiment.opponent->text();
    if (regiment.braced) text += ", braced";
    return text;
}

std::string nearest_text(const NearestEnemy& enemy) {
    return fmt::format("nearest {} {} m (my {}, its {})", enemy.id.text(), enemy.metres, name_of(enemy.arc),
                       name_of(enemy.its_arc));
}

std::string spell_text(const OwnRegiment& regiment) {
    return regiment.spell_ready_in > 0_s ? fmt::format("spell in {} s", whole_seconds(regiment.spell_ready_in))
                                         : "spell ready";
}

std::string line_of(const View& view, const VisibleRegiment& regiment, std::string_view doing) {
    std::string line = fmt::format("{} {} {} facing {}{}, health {}, morale {}, {}", regiment.id.text(),
                                   view.type_of(regiment).id, place_text(regiment.pose.position),
                                   whole_degrees(regiment.pose.facing), ground_text(view, regiment.pose.position),
                                   percent(regiment.health), percent(regiment.morale), activity_text(regiment, doing));
    for (const SpellIndex spell : regiment.enchantments) line += ", under " + view.rules->spells[spell].id;
    return line;
}

std::string own_line_of(const View& view, const OwnRegiment& regiment) {
    std::string line = line_of(view, regiment, activity_word(regiment));
    if (regiment.has_rallied) line += ", has used its rally";
    if (regiment.order) line += "; order: " + order_text(*regiment.order, *view.rules);
    if (const auto eta = time_to_finish_order(view, regiment)) line += fmt::format(", eta {} s", whole_seconds(*eta));
    if (regiment.blocked) line += ", blocked";
    if (const auto enemy = nearest_enemy(view, regiment)) line += "; " + nearest_text(*enemy);
    if (!view.type_of(regiment).spells.empty()) line += "; " + spell_text(regiment);
    return line;
}

}  // namespace sandtable::mcp
