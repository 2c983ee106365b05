#include "sim/battle/bots/marshal/rollout.hpp"

#include "sim/battle/model/order_validation.hpp"
#include "sim/battle/rules/orders/order_queue.hpp"
#include "sim/battle/rules/snapshot.hpp"
#include "sim/battle/rules/step.hpp"

namespace sandtable::battle::marshal {

Rollout::Rollout(Battle battle, std::vector<Commander> commanders)
    : battle_(std::move(battle)), commanders_(std::move(commanders)), views_(commanders_.size()) {}

std::int64_t Rollout::play_a_second() {
    write_frame_for_bots(battle_, frame_);
    for (Seat seat; seat.index < commanders_.size(); ++seat.index) {
        if (battle_.armies[seat.index].broken) continue;
        View& view = views_[seat.index];
        write_view(frame_, seat, view);
        for (const OrderRequest& request : commander(seat).decide(view)) {
            if (const auto receipt = check_order(view, request))
                give_order(battle_, receipt->regiment, receipt->order, {}, receipt->waypoints);
        }
    }
    for (int tick = 0; tick < ticks_per_second; ++tick) step(battle_);
    battle_.events.clear();
    return std::ssize(battle_.active_regiments) * ticks_per_second;
}

}  // namespace sandtable::battle::marshal
