#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "sim/battle/model/player_commands.hpp"

namespace sandtable::app {

/// What the player is pointing at on the field.
struct PickResult {
    Point ground;
    /// The regiment at that point, or its last sighting.
    std::optional<battle::RegimentId> regiment = std::nullopt;
    std::optional<Angle> facing = std::nullopt;
};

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
    [[nodiscard]] const std::vector<battle::RegimentId>& selection() const { return selection_; }
    [[nodiscard]] bool is_selected(battle::RegimentId id) const;
    [[nodiscard]] const std::optional<PendingOrder>& pending_order() const { return pending_order_; }

    /// With `adding`, a single regiment that is already selected is deselected.
    void select(const battle::View& view, const std::vector<battle::RegimentId>& regiments, bool adding = false);
    void select_next(const battle::View& view, bool backwards);
    /// Deselects regiments that have left the battle.
    void drop_lost_regiments(const battle::View& view);
    /// Cancels the pending order, or with none clears the selection.
    void cancel();

    /// Hold and retreat return a command at once. Other orders are pending until `point_at`.
    [[nodiscard]] Result<std::optional<BattleCommand>> choose(const battle::View& view, PendingOrder pending_order);
    /// Completes the pending order. With none, it deploys, attacks an enemy or moves.
    [[nodiscard]] Result<BattleCommand> point_at(const battle::View& view, const PickResult& pick);

    /// Where the selection would stand if sent to `pick`. A group keeps its shape.
    [[nodiscard]] std::vector<battle::Placement> arrangement_at(const battle::View& view, const PickResult& pick) const;
    /// The centre of the selection, and its average facing.
    [[nodiscard]] Pose selection_pose(const battle::View& view) const;
    /// The valid targets of the pending order, nearest first.
    [[nodiscard]] std::vector<battle::RegimentId> targets(const battle::View& view) const;

private:
    [[nodiscard]] battle::Orders orders_for(const battle::View& view, const PendingOrder& pending_order,
                                            const PickResult& pick) const;

    std::vector<battle::RegimentId> selection_;
    std::optional<PendingOrder> pending_order_;
};

[[nodiscard]] bool knows_spell(const battle::View& view, battle::RegimentId caster, battle::SpellIndex spell);

}  // namespace sandtable::app
