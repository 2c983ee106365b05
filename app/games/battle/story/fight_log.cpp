#include "app/games/battle/story/fight_log.hpp"

#include <algorithm>
#include <ranges>

namespace sandtable::app {
namespace {

/// A friend further off than this cannot help in time.
constexpr Length support_range = 25_m;
/// A shorter break does not end a melee.
constexpr Ticks longest_melee_break = 4_s;
constexpr Ratio half_morale = 50_percent;

/// A phrase in the text of a `destroyed` event, and the fate that it means.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> exit_phrases{{{" is wiped out", "wiped out"},
                                                                                     {" is routed", "routed"},
                                                                                     {" is cornered", "scattered"},
                                                                                     {" has fled", "fled the field"}}};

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
    std::vector<match::Event> events;
    for (; events_read_ < snapshot.events.size(); ++events_read_) events.push_back(snapshot.events[events_read_]);
    if (!view_) view_ = now;
    damage_.add(*now, events);
    for (const match::Event& event : events) add_event(*now, event);
    add_goal_changes(*now);
    follow_regiments(*now);
    view_ = now;
}

std::string_view FightLog::exit_of(battle::RegimentId id) const {
    const auto record = std::ranges::find(records_, id, &RegimentRecord::id);
    return record == records_.end() ? std::string_view() : record->exit;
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
    const battle::OwnRegiment* regiment = event_regiment(*view_, event);
    if (regiment == nullptr) return;
    if (event.kind == "order") last_order_at_[regiment->id.seat.index] = event.time;
    if (event.kind == "clash") add_clash(event, *regiment);
    if (event.kind == "flee") add_rout(now, *regiment, false);
    if (event.kind == "rally") rallies_.push_back(incident_of(*regiment, event.time));
    if (event.kind == "reinforcement") {
        arrivals_.push_back(incident_of(*regiment, event.time));
        arrivals_.back().regiment.position = event.place.value_or(regiment->pose.position);
    }
    if (event.kind == "volley" || event.kind == "spell") {
        const battle::OwnRegiment* target = event_regiment(*view_, event, "target_regiment_id");
        if (target == nullptr || now.teams.same_team(target->id.seat, regiment->id.seat)) return;
        shots_.push_back(incident_of(*regiment, event.time));
        shots_.back().regiment.opponent = target->id;
    }
    if (event.kind != "destroyed") return;
    for (const auto& [phrase, fate] : exit_phrases) {
        if (event.text.contains(phrase)) record_of(regiment->id).exit = fate;
    }
    if (regiment->steady() && event.text.contains(exit_phrases.front().first)) add_rout(now, *regiment, true);
}

void FightLog::add_clash(const match::Event& event, const battle::OwnRegiment& attacker) {
    const battle::OwnRegiment* defender = event_regiment(*view_, event, "target_regiment_id");
    if (defender == nullptr) return;
    Clash clash{incident_of(attacker, event.time), state_of(*defender)};
    if (event.text.contains(" the flank of ")) clash.arc = battle::Arc::flank;
    if (event.text.contains(" the rear of ")) clash.arc = battle::Arc::rear;
    if (event.text.contains(" the braced front of ")) clash.obstacle = ChargeObstacle::spears;
    if (event.text.contains(" the stakes before ")) clash.obstacle = ChargeObstacle::stakes;
    clash.is_charge = clash.obstacle != ChargeObstacle::none || event.text.contains(" crashes into ");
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
        if (!regiment.steady() || regiment.morale >= half_morale) continue;
        const battle::OwnRegiment* before = view_->find_own(regiment.id);
        if (before != nullptr && before->steady() && before->morale >= half_morale)
            waverings_.push_back(incident_of(*before, now.time));
    }
}

}  // namespace sandtable::app
