#include "mcp/tools/battle/regiment_text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "mcp/tools/battle/situation_text.hpp"

namespace sandtable::mcp {

using namespace battle;

namespace {

std::string_view activity_word(const VisibleRegiment& regiment) {
    return regiment.activity == Activity::charging ? "charging" : name_of(regiment.activity);
}

std::string_view own_activity_word(const OwnRegiment& regiment) {
    // A regiment is still `fighting` in the tick in which its opponent is destroyed.
    const bool has_no_fight = regiment.activity == Activity::fighting && !regiment.opponent;
    if (regiment.activity != Activity::idle && !has_no_fight) return activity_word(regiment);
    if (!regiment.order) return regiment.queued.empty() ? name_of(Activity::idle) : waiting_activity;
    if (has_no_fight) return "just out of melee";
    if (regiment.order->facing() && within(regiment.pose.position, regiment.order->place().value_or(Point{}), 1_m))
        return "turning";
    const bool waits_for_spell = regiment.order->kind() == OrderKind::cast && regiment.spell_ready_in > 0_s;
    return waits_for_spell ? "waiting for its spell" : "about to carry out its order";
}

std::string line_with_activity(const View& view, const VisibleRegiment& regiment, const std::string& activity) {
    std::string line = fmt::format("{} {} facing {}{}, health {}, morale {}, {}", regiment_label(view, regiment),
                                   place_text(regiment.pose.position), whole_degrees(regiment.pose.facing),
                                   ground_text(view, regiment.pose.position), percent(regiment.health),
                                   percent(regiment.morale), activity);
    for (const SpellIndex spell : regiment.enchantments) line += ", under " + view.rules->spells[spell].id;
    if (regiment.has_rallied) line += ", has used its rally";
    return line;
}

}  // namespace

std::string_view ground_text(const View& view, Point place) {
    const GroundType ground_type = view.field->ground_type_at(place);
    if (ground_type.ford) return " in ford";
    if (ground_type.stakes) return " in stakes";
    if (ground_type.marsh) return " in marsh";
    if (ground_type.woods) return ground_type.hill ? " on wooded hill" : " in woods";
    return ground_type.hill ? " on hill" : "";
}

std::string regiment_label(const View& view, const VisibleRegiment& regiment) {
    const std::string label = regiment.id.text() + " " + view.type_of(regiment).id;
    return regiment.name.empty() ? label : label + " " + in_quotes(regiment.name);
}

std::string activity_text(const VisibleRegiment& regiment) {
    const bool is_fighting = regiment.activity == Activity::fighting;
    std::string text(activity_word(regiment));
    if (regiment.opponent) text += (is_fighting ? " " : ", fighting ") + regiment.opponent->text();
    // The opponent is hidden or just destroyed, and the fog must not tell which.
    if (is_fighting && !regiment.opponent) text += " nobody in sight";
    if (regiment.braced) text += ", braced";
    return text;
}

std::string own_activity_text(const OwnRegiment& regiment, const Situation& situation) {
    std::string text(own_activity_word(regiment));
    if (!situation.opponents.empty()) {
        const bool is_fighting = regiment.activity == Activity::fighting;
        text += regiment.opponent ? (is_fighting ? " " : ", fighting ") : ", struck by ";
        text += opponents_text(situation.opponents);
    }
    if (regiment.braced) text += ", braced";
    return text;
}

std::string nearest_text(const NearestEnemy& enemy) {
    return fmt::format("nearest {} {} m (my {}, its {}){}", enemy.id.text(), enemy.metres, name_of(enemy.arc),
                       name_of(enemy.its_arc), enemy.is_across_water ? " across water" : "");
}

std::string spell_text(const OwnRegiment& regiment) {
    return regiment.spell_ready_in > 0_s ? fmt::format("spell in {} s", whole_seconds(regiment.spell_ready_in))
                                         : "spell ready";
}

std::string queue_text(const View& view, const OwnRegiment& regiment) {
    std::vector<std::string> orders;
    for (const Order& order : regiment.queued) orders.push_back(order_text(order, *view.rules));
    return fmt::format("queued: {}", fmt::join(orders, ", then "));
}

std::string enemy_line_of(const View& view, const VisibleRegiment& regiment) {
    return line_with_activity(view, regiment, activity_text(regiment));
}

std::string allied_line_of(const View& view, const OwnRegiment& regiment) {
    const std::string line = line_with_activity(view, regiment, activity_text(regiment));
    return regiment.order ? line + "; order: " + order_text(*regiment.order, *view.rules) : line;
}

std::string arrival_line_of(const View& view, const OwnRegiment& regiment) {
    return fmt::format("{} arrives at {:g} s near {}", regiment_label(view, regiment),
                       regiment.arrives_at.value_or(0_s).amount(), place_text(regiment.pose.position));
}

std::string own_line_of(const View& view, const OwnRegiment& regiment) {
    const Situation situation = situation_of(view, regiment);
    std::string line = line_with_activity(view, regiment, own_activity_text(regiment, situation));
    if (situation.balance) line += fmt::format(", {}", name_of(*situation.balance));
    for (const Threat& threat : situation.threats) line += ", " + threat_text(threat);
    if (!situation.shooters.empty()) line += ", " + shooters_text(situation.shooters);
    const std::string causes = regiment.steady() ? morale_causes_text(morale_losses(view, regiment)) : "";
    if (!causes.empty()) line += ", morale lost to " + causes;

    if (regiment.order) line += "; order: " + order_text(*regiment.order, *view.rules);
    if (const auto eta = time_to_finish_order(view, regiment)) line += fmt::format(", eta {} s", whole_seconds(*eta));
    if (regiment.blocked) line += ", blocked";
    if (!regiment.queued.empty()) line += "; " + queue_text(view, regiment);
    // The line has named an opponent's sides already.
    const auto enemy = nearest_enemy(view, regiment);
    if (enemy && (!regiment.opponent || std::ranges::count(situation.opponents, enemy->id, &MeleeOpponent::enemy) == 0))
        line += "; " + nearest_text(*enemy);
    if (!view.type_of(regiment).spells.empty()) line += "; " + spell_text(regiment);
    return line;
}

}  // namespace sandtable::mcp
