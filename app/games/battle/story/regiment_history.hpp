#pragma once

#include <memory>
#include <vector>

#include "app/games/battle/story/damage_summary.hpp"
#include "app/games/battle/story/hold_up_log.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

/// Each regiment's hold-ups, orders and damage as one viewer knew them. It is read once, moment by moment, from the
/// match's recording, and can then answer for any time. `MatchStats` could not: they skip most views, and so most
/// blows.
class RegimentHistory {
public:
    /// Takes the viewer's snapshot of the moment `moments_read`.
    void add(const match::PlayerSnapshot& snapshot);
    [[nodiscard]] std::size_t moments_read() const { return moments_read_; }
    /// The time of the last moment read.
    [[nodiscard]] Ticks time() const { return view_ ? view_->time : 0_s; }

    [[nodiscard]] const HoldUpLog& hold_ups() const { return hold_ups_; }
    /// The orders that the regiment had been given by `time`, when it was as given. The oldest is first.
    [[nodiscard]] std::vector<battle::GivenOrder> orders_of(const battle::OwnRegiment& regiment, Ticks time) const;
    /// Summed again only when the regiment, the time or the history has changed.
    [[nodiscard]] const DamageSummary& damage_of(battle::RegimentId id, Ticks time) const;

private:
    /// An order that has left its regiment's `history`, which holds only the latest.
    struct OldOrder {
        battle::RegimentId regiment;
        battle::GivenOrder given;
        Ticks left_at;
    };
    struct CachedDamage {
        battle::RegimentId regiment;
        Ticks time;
        DamageSummary summary;
    };

    void keep_old_orders(const battle::OwnRegiment& regiment, Ticks now);

    std::size_t moments_read_ = 0;
    std::size_t events_read_ = 0;
    std::shared_ptr<const battle::View> view_;
    HoldUpLog hold_ups_;
    DamageLedger damage_;
    std::vector<OldOrder> old_orders_;
    mutable std::optional<CachedDamage> cached_damage_;
};

}  // namespace sandtable::app
