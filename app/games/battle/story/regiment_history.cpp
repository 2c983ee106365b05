#include "app/games/battle/story/regiment_history.hpp"

#include <algorithm>
#include <span>

namespace sandtable::app {

void RegimentHistory::add(const match::PlayerSnapshot& snapshot) {
    ++moments_read_;
    const auto view = snapshot.view_as<battle::View>();
    std::vector<EventFacts> facts;
    for (std::size_t index = std::max(events_read_, snapshot.events.oldest()); index < snapshot.events.size();
         ++index) {
        // After a gap in the replay, nothing is known of the moment of an earlier event.
        if (snapshot.events[index].time == view->time) facts.push_back(facts_of(snapshot.events[index]));
    }
    events_read_ = snapshot.events.size();
    damage_.add(*view, facts);
    hold_ups_.add(*view);
    for (const battle::OwnRegiment& regiment : view->own) keep_old_orders(regiment, view->time);
    for (const battle::OwnRegiment& regiment : view->allies) keep_old_orders(regiment, view->time);
    if (cached_damage_ && cached_damage_->time >= view->time) cached_damage_.reset();
    view_ = view;
}

void RegimentHistory::keep_old_orders(const battle::OwnRegiment& regiment, Ticks now) {
    const battle::OwnRegiment* before = view_ ? view_->find_friend(regiment.id) : nullptr;
    if (before == nullptr || before->history == regiment.history) return;
    const std::span<const battle::GivenOrder> kept(*regiment.history);
    for (std::span<const battle::GivenOrder> rest(*before->history);
         rest.size() > kept.size() || !std::ranges::equal(rest, kept.first(rest.size())); rest = rest.subspan(1))
        old_orders_.push_back({regiment.id, rest.front(), now});
}

std::vector<battle::GivenOrder> RegimentHistory::orders_of(const battle::OwnRegiment& regiment, Ticks time) const {
    std::vector<battle::GivenOrder> orders;
    for (const OldOrder& old : old_orders_) {
        if (old.regiment != regiment.id || old.left_at > time) continue;
        // Several moments can share a time, and the one on show may come before the order left.
        if (old.left_at < time || std::ranges::count(*regiment.history, old.given) == 0) orders.push_back(old.given);
    }
    orders.insert(orders.end(), regiment.history->begin(), regiment.history->end());
    return orders;
}

const DamageSummary& RegimentHistory::damage_of(battle::RegimentId id, Ticks time) const {
    if (cached_damage_ && cached_damage_->regiment == id && cached_damage_->time == time)
        return cached_damage_->summary;
    return cached_damage_
        .emplace(CachedDamage{id, time, view_ ? summarise_damage(damage_, *view_->rules, id, time) : DamageSummary{}})
        .summary;
}

}  // namespace sandtable::app
