#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "app/games/battle/input/arrangement.hpp"
#include "app/games/battle/input/order_options.hpp"
#include "sim/battle/model/player_commands.hpp"

namespace sandtable::app {

/// An order that has been chosen, and may still need its place or target.
struct PendingOrder {
    battle::OrderKind kind = battle::OrderKind::move;
    battle::SpellIndex spell = 0;
    bool engage = false;

    [[nodiscard]] bool needs_target() const {
        return kind == battle::OrderKind::attack || kind == battle::OrderKind::cast;
    }
    friend bool operator==(const PendingOrder&, const PendingOrder&) = default;
};

/// What a human player can send to a battle.
using BattleCommand = std::variant<battle::Deploy, battle::Orders>;

/// Builds commands from a human's selection and pending order. It does not depend on the window.
class OrderBuilder {
public:
    /// A command to submit, no command yet, or a refusal.
    using Outcome = Result<std::optional<BattleCommand>>;

    [[nodiscard]] const std::vector<battle::RegimentId>& selection() const { return selection_; }
    [[nodiscard]] bool is_selected(battle::RegimentId id) const;
    [[nodiscard]] const std::optional<PendingOrder>& pending_order() const { return pending_order_; }
    /// Whether the orders are complete but for the regiment that they wait for.
    [[nodiscard]] bool needs_watched() const { return orders_needing_watched_.has_value(); }
    /// Whether the next click picks a regiment for an order, and does not select it.
    [[nodiscard]] bool needs_regiment() const {
        return needs_watched() || (pending_order_ && pending_order_->needs_target());
    }
    [[nodiscard]] bool is_entering_order() const { return pending_order_ || needs_watched(); }
    [[nodiscard]] OrderOptions& options() { return options_; }

    /// With `adding`, a single regiment that is already selected is deselected.
    void select(const battle::View& view, const std::vector<battle::RegimentId>& regiments, bool adding = false);
    /// Selects every regiment that has the type of `regiment`.
    void select_type(const battle::View& view, battle::RegimentId regiment, bool adding);
    void select_next(const battle::View& view, bool backwards);
    /// Deselects regiments that have left the battle.
    void drop_lost_regiments(const battle::View& view);
    /// Cancels the pending order, or with none clears the selection.
    void cancel();

    // With `queued`, each of these puts the order after the regiments' other orders.
    /// Hold and retreat return a command at once. Other orders are pending until `point_at`.
    [[nodiscard]] Outcome choose(const battle::View& view, PendingOrder pending_order, bool queued);
    /// Completes the pending order. With none, it deploys, attacks an enemy or moves.
    [[nodiscard]] Outcome point_at(const battle::View& view, const PickResult& pick, bool queued);
    /// Where the selection would stand if sent to `pick`. In deployment that is inside the zone.
    [[nodiscard]] Result<std::vector<battle::Placement>> arrangement_at(const battle::View& view,
                                                                        const PickResult& pick, bool queued) const;

    /// The centre of the selection, and its average facing.
    [[nodiscard]] Pose selection_pose(const battle::View& view) const;
    /// The valid targets of the pending order, nearest first.
    [[nodiscard]] std::vector<battle::RegimentId> targets(const battle::View& view) const;

private:
    /// The selected regiments that can obey: not one that flees, or that a scenario has deployed.
    [[nodiscard]] Result<std::vector<battle::RegimentId>> obeying_regiments(const battle::View& view) const;
    [[nodiscard]] Outcome orders_for(const battle::View& view, PendingOrder pending_order, const PickResult& pick,
                                     bool queued);
    void forget_order();

    std::vector<battle::RegimentId> selection_;
    std::optional<PendingOrder> pending_order_;
    std::optional<battle::Orders> orders_needing_watched_;
    OrderOptions options_;
};

[[nodiscard]] bool knows_spell(const battle::View& view, battle::RegimentId caster, battle::SpellIndex spell);

}  // namespace sandtable::app
