#include "app/games/battle/scene/director/action_tracker.hpp"

#include <glm/geometric.hpp>

#include "app/games/battle/scene/effect_timing.hpp"

namespace sandtable::app {
namespace {

/// Nothing is foreseen further ahead, in game seconds.
constexpr float furthest_forecast_s = 20;
/// No shot frames two regiments that are further apart.
constexpr float furthest_shot_partner = 55;
constexpr float rout_interest = 88;
constexpr float wavering_interest = 74;

std::vector<const battle::VisibleRegiment*> regiments_in_sight(const battle::View& view) {
    std::vector<const battle::VisibleRegiment*> all;
    const auto add = [&](const auto& regiments) {
        for (const battle::VisibleRegiment& regiment : regiments) {
            if (regiment.on_field()) all.push_back(&regiment);
        }
    };
    add(view.own);
    add(view.allies);
    add(view.seen);
    return all;
}

bool is_advancing(battle::Activity activity) {
    return activity == battle::Activity::moving || activity == battle::Activity::charging;
}

/// How far the footprint reaches from its centre in that direction.
float extent_towards(const GroundRect& footprint, glm::vec2 way) {
    const glm::vec2 front = heading(footprint.facing);
    return std::abs(glm::dot(front, way)) * footprint.half_size.x +
           std::abs(glm::dot(left_of(front), way)) * footprint.half_size.y;
}

float charge_interest(const RegimentTrack& attacker, const RegimentTrack& target) {
    const glm::vec2 way = attacker.footprint.centre - target.footprint.centre;
    const bool is_frontal = glm::dot(heading(target.footprint.facing), way) > 0.6F * glm::length(way);
    return 64.0F + (attacker.is_mounted ? 24.0F : 0) + (is_frontal ? 0 : 12.0F);
}

float spell_interest(const battle::Spell& spell) {
    return spell.hostile ? 66 : 53;
}

/// The game seconds until the attacker meets the target, if it is on its way there. `order` is null if the viewer does
/// not know it.
std::optional<float> time_to_contact(const RegimentTrack& attacker, const battle::Order* order,
                                     const RegimentTrack& target, const battle::ChargeRules& rules) {
    const glm::vec2 between = target.footprint.centre - attacker.footprint.centre;
    const glm::vec2 way = between / std::max(glm::length(between), 0.1F);
    const float gap = std::max(
        glm::length(between) - extent_towards(attacker.footprint, way) - extent_towards(target.footprint, way), 0.5F);
    const float pace = glm::length(attacker.velocity);
    const float approach = glm::dot(attacker.velocity, way);
    const bool is_sent_at_it = order != nullptr && order->target() == target.id;
    if (pace < 0.2F || approach < pace * (is_sent_at_it ? 0.3F : 0.85F)) return std::nullopt;
    if (const auto* move = order != nullptr ? order->as<battle::MoveOrder>() : nullptr;
        move != nullptr && glm::distance(to_metres(move->place), attacker.footprint.centre) < gap / 2)
        return std::nullopt;
    // The last stretch is run faster.
    const float share_run = attacker.activity == battle::Activity::charging ? 0 : to_float(rules.distance) / gap;
    const float closing =
        approach * (1 + (to_float(rules.speed) - 1) * std::min(share_run, 1.0F)) - glm::dot(target.velocity, way);
    return closing > gap / furthest_forecast_s ? std::optional(gap / closing) : std::nullopt;
}

}  // namespace

void ActionTracker::update(const battle::View& view) {
    if (time_ == view.time && view.stage == battle::BattleStage::battle && !tracks_.empty()) return;
    const std::vector<const battle::VisibleRegiment*> regiments = regiments_in_sight(view);
    std::vector<RegimentTrack> tracks;
    tracks.reserve(regiments.size());
    for (const battle::VisibleRegiment* regiment : regiments) tracks.push_back(follow(view, *regiment));
    tracks_ = std::move(tracks);
    time_ = view.time;

    actions_.clear();
    for (std::size_t index = 0; index < regiments.size(); ++index)
        add_actions_of(view, *regiments[index], tracks_[index]);
    add_spells_in_flight(view);
}

const RegimentTrack* ActionTracker::find(battle::RegimentId id) const {
    const auto found = std::ranges::find(tracks_, id, &RegimentTrack::id);
    return found == tracks_.end() ? nullptr : &*found;
}

RegimentTrack ActionTracker::follow(const battle::View& view, const battle::VisibleRegiment& regiment) const {
    constexpr float velocity_memory_s = 0.4F;
    // Blows land once a second, so morale falls in steps.
    constexpr float morale_memory_s = 3;
    const battle::UnitType& type = view.type_of(regiment);
    RegimentTrack track{regiment.id, GroundRect::of(view.formation_of(regiment)), regiment.activity, type.mounted};
    track.morale = to_float(regiment.morale);
    track.last_opponent = regiment.opponent;
    const RegimentTrack* last = find(regiment.id);
    const float elapsed = time_ ? to_float(view.time - *time_) : 0;
    if (last == nullptr || elapsed <= 0) {
        // With one view to go by, as after a seek, it is taken to move at its usual speed.
        if (is_advancing(regiment.activity)) track.velocity = heading(track.footprint.facing) * to_float(type.speed);
        return track;
    }
    track.velocity = glm::mix((track.footprint.centre - last->footprint.centre) / elapsed, last->velocity,
                              std::exp(-elapsed / velocity_memory_s));
    track.morale_change =
        glm::mix((track.morale - last->morale) / elapsed, last->morale_change, std::exp(-elapsed / morale_memory_s));
    const bool is_new = regiment.activity != last->activity;
    track.since = is_new ? to_float(view.time) : last->since;
    track.has_charged = is_new ? is_advancing(last->activity) : last->has_charged;
    if (!track.last_opponent) track.last_opponent = last->last_opponent;
    return track;
}

std::optional<battle::RegimentId> ActionTracker::if_within(const RegimentTrack& track,
                                                           std::optional<battle::RegimentId> other,
                                                           float distance) const {
    const RegimentTrack* found = other && other != track.id ? find(*other) : nullptr;
    return found != nullptr && glm::distance(found->footprint.centre, track.footprint.centre) < distance ? other
                                                                                                         : std::nullopt;
}

void ActionTracker::add_actions_of(const battle::View& view, const battle::VisibleRegiment& regiment,
                                   const RegimentTrack& track) {
    using enum battle::Activity;
    constexpr float melee_reach = 20;
    const float now = to_float(view.time);
    const battle::OwnRegiment* own = view.find_friend(track.id);
    const auto target = if_within(track, own != nullptr ? target_of(own->order) : std::nullopt, furthest_shot_partner);
    const auto opponent = if_within(track, track.last_opponent, melee_reach);

    if (track.activity == fleeing) {
        actions_.push_back({CameraShotKind::rout, track.id, opponent, 20});
        if (track.since) actions_.push_back({CameraShotKind::rout, track.id, opponent, rout_interest, track.since});
        return;
    }
    if (track.morale < -track.morale_change * furthest_forecast_s) {
        actions_.push_back({CameraShotKind::wavering, track.id, opponent, wavering_interest,
                            now - track.morale / track.morale_change, true});
    }
    if (track.activity == fighting) {
        actions_.push_back({CameraShotKind::melee, track.id, opponent, 28 + 20 * std::max(1 - track.morale, 0.0F)});
        if (const RegimentTrack* struck = opponent && track.has_charged ? find(*opponent) : nullptr)
            actions_.push_back(
                {CameraShotKind::charge, track.id, opponent, charge_interest(track, *struck), track.since});
    } else if (track.activity == shooting) {
        actions_.push_back({CameraShotKind::volley, track.id, target, 24});
    } else if (const auto* cast = own != nullptr ? order_as<battle::CastOrder>(own->order) : nullptr;
               track.activity == casting && cast != nullptr) {
        const battle::Spell& spell = view.rules->spells[cast->spell];
        const float due = std::max(track.since.value_or(now) + to_float(spell.casting_time), now);
        actions_.push_back({CameraShotKind::spell, track.id, target, spell_interest(spell), due, true});
    } else if (is_advancing(track.activity)) {
        actions_.push_back({CameraShotKind::regiment, track.id, std::nullopt, track.is_mounted ? 19.0F : 13.0F});
        add_coming_charge(view, view.type_of(regiment), track);
    } else {
        actions_.push_back({CameraShotKind::regiment, track.id, std::nullopt, 6});
    }
}

void ActionTracker::add_coming_charge(const battle::View& view, const battle::UnitType& type,
                                      const RegimentTrack& track) {
    // Archers and casters stop at their range.
    if ((type.bows || !type.spells.empty()) && track.activity != battle::Activity::charging) return;
    const battle::OwnRegiment* own = view.find_friend(track.id);
    const battle::Order* order = own != nullptr && own->order ? &*own->order : nullptr;
    if (order != nullptr && order->kind() == battle::OrderKind::retreat) return;
    const RegimentTrack* first = nullptr;
    float soonest = furthest_forecast_s;
    for (const RegimentTrack& enemy : tracks_) {
        if (view.teams.same_team(enemy.id.seat, track.id.seat) || enemy.activity == battle::Activity::fleeing) continue;
        const float time = time_to_contact(track, order, enemy, view.rules->charge).value_or(soonest);
        if (time < soonest) first = &enemy;
        soonest = std::min(soonest, time);
    }
    if (first == nullptr) return;
    actions_.push_back({CameraShotKind::charge, track.id, first->id, charge_interest(track, *first),
                        to_float(view.time) + soonest, true});
}

void ActionTracker::add_spells_in_flight(const battle::View& view) {
    constexpr float furthest_from_effect = 8;
    const auto regiment_at = [&](Point point) -> const RegimentTrack* {
        const auto distance = [&](const RegimentTrack& track) {
            return glm::distance(track.footprint.centre, to_metres(point));
        };
        const auto nearest = std::ranges::min_element(tracks_, {}, distance);
        return nearest != tracks_.end() && distance(*nearest) < furthest_from_effect ? &*nearest : nullptr;
    };
    for (const battle::ProjectileEffect& effect : view.effects) {
        const RegimentTrack* target = effect.spell ? regiment_at(effect.to) : nullptr;
        if (!effect.spell || target == nullptr) continue;
        const RegimentTrack* caster = regiment_at(effect.from);
        const bool shows_caster = caster != nullptr && caster != target;
        actions_.push_back({CameraShotKind::spell, shows_caster ? caster->id : target->id,
                            shows_caster ? std::optional(target->id) : std::nullopt,
                            spell_interest(view.rules->spells[*effect.spell]), impact_time(effect, *view.rules)});
    }
}

}  // namespace sandtable::app
