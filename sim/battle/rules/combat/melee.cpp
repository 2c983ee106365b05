#include "sim/battle/rules/combat/melee.hpp"

#include <algorithm>
#include <tuple>

#include "sim/battle/rules/combat/charge.hpp"

namespace sandtable::battle {
namespace {

constexpr Length contact_gap = 50_cm;
/// Wider than `contact_gap`, so that a fight does not flicker on and off.
constexpr Length parting_gap = 150_cm;
/// The least difference in height that counts as downhill.
constexpr Length min_downhill_height = 30_cm;

/// A regiment keeps the opponent that it faces. Otherwise it would switch back and forth with each enemy that it
/// brushed.
bool is_locked_in(const Battle& battle, const Regiment& regiment) {
    if (!regiment.opponent || regiment.ordered_at >= regiment.opposed_since) return false;
    const Regiment& enemy = battle.regiments[*regiment.opponent];
    return enemy.steady() && arc_struck(regiment.pose, enemy.position()) == Arc::front &&
           std::ranges::count(regiment.contacts, *regiment.opponent, &Contact::enemy) > 0;
}

/// Prefers a steady enemy, then the melee target, then the enemy most directly ahead. A regiment that is heading
/// elsewhere lets a fleeing enemy go.
std::optional<RegimentIndex> choose_opponent(const Battle& battle, const Regiment& regiment) {
    if (regiment.contacts.empty() || !regiment.will_fight()) return std::nullopt;
    if (is_locked_in(battle, regiment)) return regiment.opponent;
    const auto rank = [&](const Contact& contact) {
        const Regiment& enemy = battle.regiments[contact.enemy];
        return std::tuple(enemy.fleeing(), contact.enemy != regiment.intent.melee_target,
                          angle_between(regiment.pose.facing, bearing(regiment.position(), enemy.position())));
    };
    const RegimentIndex best = std::ranges::min_element(regiment.contacts, {}, rank)->enemy;
    const bool bound_elsewhere = regiment.intent.goal && regiment.intent.melee_target != best;
    return bound_elsewhere && battle.regiments[best].fleeing() ? std::nullopt : std::optional(best);
}

/// A shortcut: most regiments touch no enemy, or only the one that they are already fighting.
bool has_no_choice_to_make(const Battle& battle, const Regiment& regiment) {
    if (!regiment.opponent) return regiment.contacts.empty();
    return regiment.contacts.size() == 1 && regiment.contacts.front().enemy == *regiment.opponent &&
           regiment.will_fight() && battle.regiments[*regiment.opponent].steady();
}

/// One second of melee damage, before luck.
Blow blow_against(const Battle& battle, const Regiment& striker, RegimentIndex target_index) {
    using enum Modifier;
    const Regiment& target = battle.regiments[target_index];
    const MeleeRules& melee = battle.rules->melee;
    const UnitType& type = *striker.type;
    Modifiers by = unmodified();
    by[tempo] = share(1_s, melee.blow_interval);
    by[hit_chance] = melee.chance_to_hit(type, *target.type);
    by[armour] = melee.past_armour(type, *target.type);
    if (striker.active_charge_bonus)
        by[striker.active_charge_bonus->braced ? braced : charge] =
            charge_factor_against(battle, striker, target_index);

    const Arc arc = arc_struck(target.pose, striker.position());
    if (arc == Arc::flank) by[flank] = melee.flank_damage;
    if (arc == Arc::rear) by[rear] = melee.rear_damage;
    if (arc_struck(striker.pose, target.position()) != Arc::front) by[sideways] = melee.striking_sideways;
    if (type.spears && target.type->mounted) by[spears] = melee.spears_against_mounted;
    const Terrain& terrain = battle.field->terrain();
    if (striker.ground_type.hill &&
        terrain.height_at(striker.position()) >= terrain.height_at(target.position()) + min_downhill_height) {
        by[downhill] = battle.rules->ground.downhill_damage;
    }
    return {striker.id, target.id, Weapon::melee, std::min(type.front, striker.models()), type.damage, by, battle.time};
}

void find_contacts(Battle& battle, Regiment& regiment) {
    std::vector<Contact>& contacts = regiment.contacts;
    // The contacts that continue are moved to the front, in the order of the neighbours.
    std::size_t kept = 0;
    for (const auto& [other_index, between] : regiment.neighbours) {
        Regiment& other = battle.regiments[other_index];
        if (between.gap > parting_gap || !regiment.is_enemy_of(other)) continue;
        auto known = std::ranges::find(contacts, other_index, &Contact::enemy);
        if (known == contacts.end()) {
            if (between.gap > contact_gap) continue;
            known = contacts.insert(known, {other_index, battle.time});
            if (&regiment < &other) collide(battle, regiment, other);
        }
        std::swap(*known, contacts[kept++]);
    }
    contacts.resize(kept);
}

}  // namespace

void update_contacts(Battle& battle) {
    const bool is_first_tick = battle.time == 1_ticks;
    for (Regiment& regiment : battle.active()) {
        if (!regiment.has_enemy_nearby() && regiment.contacts.empty() && !regiment.opponent) continue;
        if (regiment.has_moved || regiment.neighbours_changed || is_first_tick) find_contacts(battle, regiment);
        if (has_no_choice_to_make(battle, regiment)) continue;
        const auto chosen = choose_opponent(battle, regiment);
        if (std::exchange(regiment.opponent, chosen) != chosen) regiment.opposed_since = battle.time;
    }
}

void rebuild_contacts(Battle& battle) {
    for (Regiment& regiment : battle.regiments) find_contacts(battle, regiment);
    update_contacts(battle);
}

void exchange_blows(Battle& battle) {
    if (battle.time.count % ticks_per_second != 0) return;
    const int luck = battle.rules->melee.luck.count;
    const MoraleRules& morale = battle.rules->morale;
    for (Regiment& striker : battle.active()) {
        if (!striker.opponent) continue;
        Regiment& target = battle.regiments[*striker.opponent];
        Blow& blow = battle.blows.emplace_back(blow_against(battle, striker, *striker.opponent));
        blow.modifiers[Modifier::luck] += Ratio{striker.random.between(-luck, luck)};
        const Arc arc = arc_struck(target.pose, striker.position());
        if (arc == Arc::flank) target.pending.morale[MoraleCause::flank_drain] -= morale.flank_drain;
        if (arc == Arc::rear) target.pending.morale[MoraleCause::rear_drain] -= morale.rear_drain;
    }
}

}  // namespace sandtable::battle
