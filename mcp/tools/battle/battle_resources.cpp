#include "mcp/tools/battle/battle_resources.hpp"

#include <fmt/format.h>

#include "mcp/tools/battle/ground_text.hpp"
#include "sim/battle/model/facing_arc.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

template <class Unit>
std::string amount_text(Quantity<Unit> quantity) {
    return fmt::format("{:g}", quantity.amount());
}

std::string percentage(Ratio ratio) {
    return fmt::format("{:g}%", ratio.amount() * 100);
}

/// Formats a sentence as an item of a Markdown list.
template <class... Values>
std::string item(fmt::format_string<Values...> sentence, Values&&... values) {
    return "- " + fmt::format(sentence, std::forward<Values>(values)...) + "\n";
}

std::string field_rules(const Rulebook& rules) {
    const GroundRules& ground = rules.ground;
    return "\n## The field\n\n" +
           item(
               "Metres from the centre: x east and y north, each from -{0} to {0}. Facing in degrees: east 0, north "
               "90, west 180, south -90.",
               amount_text(field_half_size)) +
           item(
               "Seat 1 (red) deploys in the south, and blue, gold and violet follow anticlockwise. Deployment is "
               "blind.") +
           item("Hills: +{} m of bow range, and damage x {} downhill.", amount_text(ground.hill_range),
                amount_text(ground.downhill_damage)) +
           item("Woods: speed x {} on foot and x {} mounted, and no charge into or out of them.",
                amount_text(ground.woods_speed_on_foot), amount_text(ground.woods_speed_mounted)) +
           item("{}", ground_rules_text(rules)) +
           item(
               "A river is crossed only at a ford, at speed x {} and with damage taken x {}. A regiment picks the "
               "quickest way by itself.",
               amount_text(ground.ford_speed), amount_text(ground.ford_damage_taken)) +
           item(
               "Enemies never pass through each other. Friends go round each other, queue at a ford, and file through "
               "only if there is no short way round. Nobody files through a friend who is fighting: an attacker stuck "
               "behind one takes on another enemy nearby, or goes round by another ford.") +
           item("Distances in replies run from centre to centre, so regiments that touch are several metres apart.") +
           "\n## Fog\n\n" +
           item(
               "An army shares its sight: {} m, or {} m from a hill, centre to centre. More than {} m of woods on the "
               "line blocks it, but not within {} m.",
               amount_text(base_sight_range), amount_text(hill_sight_range), amount_text(woods_that_block_sight),
               amount_text(always_visible_range)) +
           item("An army remembers where it last saw each enemy, and is told how many it has never seen.") +
           item("An attack or a spell whose target drops out of sight goes to the last sighting, and ends there.");
}

std::string order_rules() {
    return "\n## Orders\n\n" +
           item(
               "`move` marches to x, y and turns to `facing`. It goes round enemies and the fords that they hold, "
               "unless `engage` has it fight those within a march of {} m or in bow range.",
               amount_text(default_defend_radius)) +
           item(
               "`attack` closes and fights. With `side` it first finds its way round to the flank or rear. Bows shoot "
               "from range, and go nearer if woods hide the target.") +
           item(
               "An attack pursues a target that flees, however far, unless `pursue` is false. Bows pursue only if it "
               "is true. `move` and `retreat` break off a melee, and the enemy may follow.") +
           item("`hold` stays put. Bows keep shooting, and spears brace.") +
           item("`defend` goes to x, y and attacks enemies within `radius` of it ({} m unless given).",
                amount_text(default_defend_radius)) +
           item("`retreat` marches to the army's zone and does not fight.") +
           item("`cast` closes to range and casts once, in melee too. With `repeat` it casts whenever it can.") +
           item(
               "`regiment_ids` gives an order to several, and each counts as one. For `move` and `defend` they form a "
               "line on x, y at that `facing`, and keep the slowest one's pace.") +
           item(
               "`queue` puts an order after the regiment's others, up to {}. Without it, an order replaces them all. "
               "`hold`, `defend` and a repeated `cast` give way when the next order is due.",
               max_queued_orders) +
           item(
               "An order can wait for `not_before_s` on the battle's clock, or `wait_until` the army sees its target "
               "in melee (`target_engaged`) or near (`target_near`). On a kind with no target, `target_regiment_id` "
               "or `watch_regiment_id` names the regiment to watch.") +
           item(
               "For example, to cross a far ford and take archers in the rear: `move` to the ford, then `attack` with "
               "`queue` true and `side` rear.") +
           item(
               "With `keep_distance`, bows, casters and horse back away from an enemy that closes in. With "
               "`withdraw_below_morale`, a regiment drops its orders and retreats below that percentage.") +
           item(
               "An order stands until it is done, replaced or ended by flight. An agent or a bot may give {} in any {} "
               "s.",
               order_limit, amount_text(order_limit_window)) +
           item(
               "A regiment with no order is idle: it fights if touched, and bows shoot. After {} s with no order from "
               "an agent, its idle regiments advance on the nearest enemy in sight, or else the origin.",
               amount_text(auto_advance_after));
}

std::string combat_rules(const Rulebook& rules) {
    const auto& [units, spells, army, melee, charge, morale, bows, ground, source] = rules;
    return "\n## Combat\n\n" +
           item(
               "Regiments in contact fight without being told. Damage a second: models in the front x hit chance x "
               "damage x (1 - armour) / {}, give or take {}.",
               amount_text(melee.blow_interval), percentage(melee.luck)) +
           item("The hit chance is {} + {} x (attack - defence), from {} to {}.", percentage(melee.base_hit_chance),
                percentage(melee.hit_chance_per_skill), percentage(melee.least_hit_chance),
                percentage(melee.most_hit_chance)) +
           item("`armour_piercing`: armour x {}, for arrows too. `spears`: damage x {} against the mounted.",
                amount_text(melee.pierced_armour), amount_text(melee.spears_against_mounted)) +
           item(
               "Flank ({} to {} degrees off the facing): damage x {}, a shock of {} morale, then {} a second. Rear: x "
               "{}, {}, then {} a second.",
               flank_begins_degrees, rear_begins_degrees, amount_text(melee.flank_damage),
               amount_text(morale.flank_shock), amount_text(morale.flank_drain), amount_text(melee.rear_damage),
               amount_text(morale.rear_shock), amount_text(morale.rear_drain)) +
           item(
               "A regiment strikes x {} at an enemy that is not in front. It turns slowly to face one, and not at all "
               "while it fights another.",
               amount_text(melee.striking_sideways)) +
           item(
               "An attack charges the last {} m at speed x {}. After a run of {} m or more its charge bonus counts, "
               "and fades over {} s.",
               amount_text(charge.distance), amount_text(charge.speed), amount_text(charge.least_run),
               amount_text(charge.fades_over)) +
           item("Spears that have held for {} s cancel a frontal cavalry charge, and strike x {}.",
                amount_text(charge.time_to_brace), amount_text(charge.braced_damage)) +
           item(
               "Bows: {} m, a volley every {} s, each model {} to hit for {} damage "
               "less armour, x {} into woods or a "
               "melee. They never hit friends. A unit type may have a bow of its own.",
               amount_text(bows.range), amount_text(bows.reload), percentage(bows.hit_chance), amount_text(bows.damage),
               amount_text(bows.into_cover)) +
           "\n## Morale and victory\n\n" +
           item(
               "Morale falls {} for each 1% of health lost, and {} when a friend within {} m flees. Replies give it as "
               "a share of the regiment's full morale.",
               amount_text(morale.per_percent_of_health), amount_text(morale.friend_flees),
               amount_text(morale.panic_radius)) +
           item(
               "At zero a regiment flees, at speed x {}. It rallies at {} morale after {} s with no steady enemy seen "
               "within {} m.",
               amount_text(morale.flight_speed), percentage(morale.rally_morale), amount_text(morale.time_to_rally),
               amount_text(morale.safe_distance)) +
           item(
               "It is lost if it flees a second time, is in flight below {} health, is cornered (can get nowhere for "
               "15 s), or leaves the field.",
               percentage(morale.lost_below_health)) +
           item(
               "Only a spell or the rally gives morale back. A regiment flees round its enemies to its own side, "
               "and runs off the field if it reaches the edge before it can rally.") +
           item("An army breaks when every regiment is destroyed or in flight. The last unbroken army wins.") +
           item(
               "After {} s the most strength wins: the sum of points x share of health, and half of that in flight. "
               "Equal strength is a draw. The state gives an enemy's strength as far as the army has seen it.",
               amount_text(default_time_limit));
}

std::string scenario_rules() {
    return "\n## Teams, goals and reinforcements\n\n" +
           item(
               "A match has none of these unless replies have a `scenario`, which may also set another time limit. A "
               "scenario may bring its own rules: call_api's `match.rules` gives those in force.") +
           item(
               "Allies deploy side by side, share sight and see each other's orders. They never fight, can take "
               "friendly spells, and win together, even if one is broken. Their strength counts together at the time "
               "limit. `to_allies` is private chat.") +
           item(
               "A team that meets one of its goals wins at once. `survive`: be unbroken after `seconds`. `reach`: "
               "bring a steady regiment's centre into the circle. `destroy`: that regiment is lost, or its army is "
               "broken.") +
           item(
               "`hold`: keep a steady regiment's centre in the circle for `seconds`. A steady enemy in it pauses the "
               "count, and leaving it resets the count.") +
           item(
               "`protect`: the regiment still stands after `seconds`, or else at the time limit. If it is lost, so is "
               "the battle.") +
           item("Every goal is public, with its state and its count, even where fog hides the place.") +
           item(
               "A reinforcement comes on at `arrives_at_s`, and its army is not broken while one is still to come. "
               "Enemies learn of it only by seeing it.");
}

std::string traits_text(const UnitType& unit) {
    const std::string traits = join_words(unit.traits(), "and");
    if (!unit.bows) return traits;
    return fmt::format("{} ({} m, {} damage every {} s)", traits, amount_text(unit.bow.range),
                       amount_text(unit.bow.damage), amount_text(unit.bow.reload));
}

std::string unit_tables(const Rulebook& rules) {
    std::string text =
        "# Units and spells\n\n| unit_type | Points | Models x health | Front | Attack / defence | Damage | Armour | "
        "Morale | m/s | Charge | Traits | Use |\n"
        "|---|---|---|---|---|---|---|---|---|---|---|---|\n";
    for (const UnitType& unit : rules.units) {
        text += fmt::format("| {} | {} | {} x {} | {} | {} / {} | {} | {} | {} | {} | +{} | {} | {} |\n", unit.id,
                            unit.points, unit.models, amount_text(unit.model_health), unit.front, unit.attack,
                            unit.defence, amount_text(unit.damage), percentage(unit.armour), amount_text(unit.morale),
                            amount_text(unit.speed), percentage(unit.charge_bonus), traits_text(unit), unit.advice);
    }
    Words army;
    for (const UnitIndex unit : rules.standard_army) army.emplace_back(rules.units[unit].id);
    text += fmt::format(
        "\nThe standard army: {}.\n\n| Spell | On | Effect | Range | To cast | Before the next spell "
        "|\n|---|---|---|---|---|---|\n",
        join_words(army, "and"));
    for (const Spell& spell : rules.spells) {
        text += fmt::format("| {} | {} | {} | {} m | {} s | {} s |\n", spell.id,
                            spell.hostile ? "an enemy" : "its own team", spell.effect_text(), amount_text(spell.range),
                            amount_text(spell.casting_time), amount_text(spell.cooldown));
    }
    return text;
}

}  // namespace

std::vector<Resource> battle_resources(const Rulebook& rules) {
    const std::string opening =
        "# The rules of the battle\n\nTwo to four armies fight, each against all unless the match has teams. Times are "
        "game time.\n";
    return {{"sandtable://rules", "rules", "The rules of the regiment battle, with every number.",
             opening + field_rules(rules) + order_rules() + combat_rules(rules) + scenario_rules()},
            {"sandtable://units", "units", "The table of unit types and the table of spells.", unit_tables(rules)}};
}

}  // namespace sandtable::mcp
