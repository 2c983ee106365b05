#include "app/games/battle/story/fight_log.hpp"

#include <algorithm>
#include <tuple>

namespace sandtable::app {
namespace {

/// A friend further off than this cannot help in time.
constexpr Length support_range = 25_m;
/// A shorter break does not end a melee.
constexpr Ticks longest_melee_break = 4_s;
constexpr Ratio low_morale = 25_percent;

std::optional<battle::GivenOrder> order_behind(const battle::OwnRegiment& regiment) {
    const std::vector<battle::GivenOrder>& history = *regiment.history;
    // The newest orders may still be waiting in the queue.
    const std::size_t started = history.size() - std::min(history.size(), regiment.queued.size());
    if (started == 0) return std::nullopt;
    return history[started - 1];
}

}  // namespace

void FightLog::add(const match::PlayerSnapshot& snapshot) {
    const auto now = snapshot.view_as<battle::View>();
    if (!view_) view_ = now;
    const auto is_missing = [&](const battle::OwnRegiment& known) { return now->find_own(known.id) == nullptr; };
    if (std::ranges::any_of(view_->own, is_missing)) return;
    std::vector<const match::Event*> events;
    std::vector<EventFacts> facts;
    for (std::size_t index = snapshot_.events.size(); index < snapshot.events.size(); ++index) {
        // After a gap in the replay, nothing is known of the moment of an earlier event.
        if (snapshot.events[index].time != now->time) continue;
        events.push_back(&snapshot.events[index]);
        facts.push_back(facts_of(*events.back()));
    }
    damage_.add(*now, facts);
    for (const match::Event* event : events) add_event(*now, *event);
    add_goal_changes(*now);
    follow_regiments(*now);
    snapshot_ = snapshot;
    view_ = now;
}

std::optional<battle::EventKind> FightLog::exit_of(battle::RegimentId id) const {
    const auto record = std::ranges::find(records_, id, &RegimentRecord::id);
    return record == records_.end() ? std::nullopt : record->exit;
}

FightLog::RegimentRecord& FightLog::record_of(battle::RegimentId id) {
    const auto known = std::ranges::find(records_, id, &RegimentRecord::id);
    return known != records_.end() ? *known : records_.emplace_back(RegimentRecord{id});
}

RegimentState FightLog::state_of(const battle::OwnRegiment& regiment) const {
    RegimentState state{regiment.id, regiment.pose.position, regiment.activity, regiment.opponent};
    if (regiment.auto_advancing) {
        state.silence = view_->time - last_order_at_[regiment.id.seat.index];
    } else {
        state.order = order_behind(regiment);
    }
    state.is_alone = std::ranges::none_of(view_->own, [&](const battle::OwnRegiment& other) {
        return other.id != regiment.id && other.steady() && view_->teams.same_team(other.id.seat, regiment.id.seat) &&
               within(other.pose.position, regiment.pose.position, support_range);
    });
    return state;
}

Incident FightLog::incident_of(const battle::OwnRegiment& regiment, Ticks time) {
    return {++incidents_, time, state_of(regiment)};
}

void FightLog::add_event(const battle::View& now, const match::Event& event) {
    using enum battle::EventKind;
    const EventFacts facts = facts_of(event);
    const battle::OwnRegiment* regiment = view_->find_own(facts.actor);
    if (regiment == nullptr) return;
    if (event.kind == "order") last_order_at_[regiment->id.seat.index] = event.time;
    if (event.kind == "destroyed" || facts.kind == removed) record_of(regiment->id).exit = facts.kind;
    if (facts.kind == flee || (facts.kind == slain && regiment->steady()))
        add_rout(now, *regiment, facts.kind == slain);
    if (facts.kind == rally) rallies_.push_back(incident_of(*regiment, event.time));
    if (facts.kind == reinforcement) {
        arrivals_.push_back(incident_of(*regiment, event.time));
        arrivals_.back().regiment.position = event.place.value_or(regiment->pose.position);
    }
    const battle::OwnRegiment* target = facts.target ? view_->find_own(*facts.target) : nullptr;
    if (target == nullptr || now.teams.same_team(target->id.seat, regiment->id.seat)) return;
    if (facts.kind == clash || facts.kind == charge_stopped) add_clash(event, *regiment, *target);
    if (facts.kind == volley || facts.kind == spell) {
        shots_.push_back(incident_of(*regiment, event.time));
        shots_.back().regiment.opponent = target->id;
    }
}

void FightLog::add_clash(const match::Event& event, const battle::OwnRegiment& attacker,
                         const battle::OwnRegiment& defender) {
    const EventFacts facts = facts_of(event);
    Clash clash{incident_of(attacker, event.time), state_of(defender), facts.arc, facts.charged};
    if (facts.kind == battle::EventKind::charge_stopped) {
        clash.is_charge = true;
        clash.obstacle = event.text.contains(" on the stakes ") ? ChargeObstacle::stakes : ChargeObstacle::spears;
    }
    clashes_.push_back(std::move(clash));
}

void FightLog::add_rout(const battle::View& now, const battle::OwnRegiment& regiment, bool is_wiped_out) {
    Rout rout{incident_of(regiment, now.time), is_wiped_out, now.armies[regiment.id.seat.index].broken};
    const RegimentRecord& record = record_of(regiment.id);
    if (now.time - record.melee_until <= longest_melee_break) rout.melee_since = record.melee_since;
    for (const battle::OwnRegiment& other : view_->own) {
        if (other.opponent == regiment.id) rout.attackers.push_back(state_of(other));
    }
    for (const battle::OwnRegiment& other : now.own) rout.steady[other.id.seat.index] += other.steady() ? 1 : 0;
    routs_.push_back(std::move(rout));
}

void FightLog::add_goal_changes(const battle::View& now) {
    for (std::size_t index = 0; index < now.goals.size(); ++index) {
        battle::GoalStatus goal = view_->goals[index];
        const battle::GoalStatus& next = now.goals[index];
        const bool is_met = next.state == battle::GoalState::met && goal.state != next.state;
        if (!is_met && (goal.held_for > 0_s) == (next.held_for > 0_s)) continue;
        goal.state = next.state;
        const auto nearest = std::ranges::min_element(view_->own, {}, [&](const battle::OwnRegiment& regiment) {
            return std::tuple(!now.teams.same_team(regiment.id.seat, goal.seat), goal.regiment != regiment.id,
                              !regiment.steady(), distance(regiment.pose.position, goal.place.centre));
        });
        if (nearest != view_->own.end()) goal_changes_.push_back({incident_of(*nearest, now.time), goal});
    }
}

void FightLog::follow_regiments(const battle::View& now) {
    const auto note_melee = [&](battle::RegimentId id) {
        RegimentRecord& record = record_of(id);
        if (!record.melee_since || now.time - record.melee_until > longest_melee_break) record.melee_since = now.time;
        record.melee_until = now.time;
    };
    for (const battle::OwnRegiment& regiment : now.own) {
        const battle::OwnRegiment* opponent = regiment.opponent ? now.find_own(*regiment.opponent) : nullptr;
        if (opponent != nullptr && opponent->steady()) {
            note_melee(regiment.id);
            note_melee(opponent->id);
        }
        if (!regiment.steady() || regiment.morale >= low_morale) continue;
        const battle::OwnRegiment* before = view_->find_own(regiment.id);
        if (before != nullptr && before->steady() && before->morale >= low_morale)
            waverings_.push_back(incident_of(*before, now.time));
    }
}

}  // namespace sandtable::app
