#include "app/games/battle/story/damage_ledger.hpp"

#include <algorithm>

namespace sandtable::app {
namespace {

/// A view gives health as a rounded share.
constexpr Ratio health_rounding{2};

DamageCause melee_cause_of(const battle::Blow& blow) {
    if (blow.modifiers[battle::Modifier::rear] != 100_percent) return DamageCause::rear;
    return blow.modifiers[battle::Modifier::flank] != 100_percent ? DamageCause::flank : DamageCause::front;
}

bool is_in_view(const battle::View& view, battle::RegimentId id) {
    return view.find_friend(id) != nullptr || view.find_seen(id) != nullptr;
}

battle::Health health_in_view(const battle::View& view, const battle::VisibleRegiment& regiment) {
    return view.type_of(regiment).full_health() * std::max(regiment.health, Ratio{});
}

}  // namespace

void DamageLedger::add(const battle::View& view, std::span<const EventFacts> events) {
    const std::span<const SpellCast> new_casts = add_casts(view, events);
    const bool is_edited = std::ranges::count(events, battle::EventKind::adjusted, &EventFacts::kind) > 0;
    const auto follow = [&](const battle::VisibleRegiment& regiment) { settle(view, regiment, new_casts, is_edited); };
    std::ranges::for_each(view.own, follow);
    std::ranges::for_each(view.allies, follow);
    std::ranges::for_each(view.seen, follow);
    add_blows_on_vanished(view, new_casts);
    last_time_ = view.time;
}

HealthAccount& DamageLedger::account_of(const battle::View& view, const battle::VisibleRegiment& regiment) {
    const auto known = std::ranges::find(accounts_, regiment.id, &HealthAccount::id);
    if (known != accounts_.end()) return *known;
    const battle::Health health = health_in_view(view, regiment);
    return accounts_.emplace_back(HealthAccount{regiment.id, health, {}, health, regiment.models, regiment.models});
}

std::span<const SpellCast> DamageLedger::add_casts(const battle::View& view, std::span<const EventFacts> events) {
    const std::size_t known = casts_.size();
    const std::vector<battle::Spell>& spells = view.rules->spells;
    for (const EventFacts& event : events) {
        const auto spell = std::ranges::find(spells, event.spell, &battle::Spell::id);
        if (event.kind == battle::EventKind::spell && event.target && spell != spells.end() &&
            (is_in_view(view, event.actor) || view.find_remembered(event.actor) != nullptr))
            casts_.push_back(
                {view.time, event.actor, *event.target, static_cast<battle::SpellIndex>(spell - spells.begin())});
    }
    return std::span(casts_).subspan(known);
}

void DamageLedger::add_blow(const battle::Blow& blow, HealthAccount& target, std::span<const SpellCast> new_casts) {
    Hit hit{blow.time, blow.striker, blow.target, DamageCause::arrows, 0, std::min(blow.harm(), target.left)};
    if (hit.amount <= battle::Health{}) return;
    if (blow.weapon == battle::Weapon::spell) {
        const auto cast = std::ranges::find(new_casts, blow.striker, &SpellCast::caster);
        // Only a gap in the replay parts a spell's blow from its event.
        if (cast == new_casts.end()) return;
        hit.cause = DamageCause::spell;
        hit.spell = cast->spell;
    }
    target.left -= hit.amount;
    if (blow.weapon == battle::Weapon::melee) {
        hit.cause = melee_cause_of(blow);
        if (const Ratio factor = blow.modifiers[battle::Modifier::charge]; factor > 100_percent) {
            const battle::Health bonus = hit.amount - hit.amount / factor;
            hits_.push_back({blow.time, blow.striker, blow.target, DamageCause::charge, 0, bonus});
            hit.amount -= bonus;
        }
    }
    hits_.push_back(hit);
}

void DamageLedger::add_blows_on_vanished(const battle::View& view, std::span<const SpellCast> new_casts) {
    for (const battle::Blow& blow : view.blows) {
        if (blow.time <= last_time_.value_or(view.time) || is_in_view(view, blow.target)) continue;
        const auto account = std::ranges::find(accounts_, blow.target, &HealthAccount::id);
        if (account != accounts_.end()) add_blow(blow, *account, new_casts);
    }
}

// In the rules' order: a tick's mending and harm are summed, and only then is health limited to full.
void DamageLedger::settle(const battle::View& view, const battle::VisibleRegiment& regiment,
                          std::span<const SpellCast> new_casts, bool is_edited) {
    HealthAccount& account = account_of(view, regiment);
    const battle::UnitType& type = view.type_of(regiment);
    const battle::Health before = account.left;
    battle::Health mending;
    for (const SpellCast& cast : new_casts) {
        if (cast.target == regiment.id) mending += std::max(view.rules->spells[cast.spell].health, battle::Health{});
    }
    account.left += mending;
    for (const battle::Blow& blow : view.blows) {
        if (blow.target == regiment.id && blow.time > last_time_.value_or(view.time))
            add_blow(blow, account, new_casts);
    }
    const battle::Health excess = std::max(account.left - type.full_health(), battle::Health{});
    account.left -= excess;
    account.mended += mending - excess;

    if (!regiment.on_field()) {
        if (account.left != before) account.alive = type.models_left(account.left);
        return;
    }
    account.has_arrived = true;
    account.alive = regiment.models;
    account.soldiers = std::max(account.soldiers, regiment.models);
    const Ratio drift = share(account.left, type.full_health()) - regiment.health;
    if (abs(drift) <= health_rounding) return;
    // An enemy's losses to a third army, or while it was out of sight, are not the viewer's to count.
    if (drift > Ratio{} && !is_edited && view.find_friend(regiment.id) != nullptr)
        unexplained_losses_.push_back({view.time, regiment.id, account.left - health_in_view(view, regiment)});
    account.left = health_in_view(view, regiment);
}

}  // namespace sandtable::app
