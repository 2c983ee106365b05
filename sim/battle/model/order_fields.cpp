#include "sim/battle/model/order_fields.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "sim/battle/model/order_field_binding.hpp"

namespace sandtable::battle {
namespace {

using binding::members;

// Names are part of the file formats and the tools, so none may change. Add a new field at the end.
constexpr std::array declared_order_fields{
    OrderField{
        .name = "place",
        .description = "move, defend:",
        .members = members<&OrderRequest::place, &MoveOrder::place, &DefendOrder::place, &RetreatOrder::place>(),
        .required = true,
        .computed_for = OrderKind::retreat,
    },
    OrderField{
        .name = "facing",
        .description = "move, hold, defend: the way to face.",
        .members = members<&OrderRequest::facing, &MoveOrder::facing, &HoldOrder::facing, &DefendOrder::facing,
                           &RetreatOrder::facing>(),
    },
    OrderField{
        .name = "target_regiment_id",
        .replay_name = "target",
        .description = "attack, cast: a regiment that you see or have seen.",
        .members = members<&OrderRequest::target, &AttackOrder::target, &CastOrder::target>(),
        .required = true,
    },
    OrderField{
        .name = "radius",
        .description = "defend: in metres, 18 unless given.",
        .members = members<&OrderRequest::radius, &DefendOrder::radius>(),
        .unit = {"m", (1_m).count},
        .min = 1,
        .max = (field_half_size * 2).amount(),
    },
    OrderField{
        .name = "spell",
        .description = "cast: fireball or terror on an enemy; ward, haste or mend on your own.",
        .members = members<&OrderRequest::spell, &CastOrder::spell>(),
        .required = true,
    },
    OrderField{
        .name = "engage",
        .description = "move: fight any enemy met on the way, then march on.",
        .members = members<&OrderRequest::engage, &MoveOrder::engage>(),
    },
    OrderField{
        .name = "queue",
        .description = "Carry it out after the regiment's other orders, not in their place. Up to 8 can be queued.",
        .members = members<&OrderRequest::queue, &Order::queue>(),
    },
    OrderField{
        .name = "not_before_s",
        .replay_name = "not_before",
        .description = "Do not start before this time_s of the battle.",
        .members = members<&OrderRequest::not_before, &Order::not_before>(),
        .unit = {"s", (1_s).count},
        .max = longest_battle.amount(),
    },
    OrderField{
        .name = "wait_until",
        .description =
            "Do not start until you see the target in melee, or within 25 m of this regiment or in its range.",
        .members = members<&OrderRequest::wait_until, &Order::wait_until>(),
        .choices = wait_condition_names,
    },
    OrderField{
        .name = "watch_regiment_id",
        .replay_name = "watched",
        .description = "The regiment that wait_until is about, yours or an enemy: target_regiment_id unless given.",
        .members = members<&OrderRequest::watched, &Order::watched>(),
    },
    OrderField{
        .name = "side",
        .description = "attack: go round to this side of the target first.",
        .members = members<&OrderRequest::side, &AttackOrder::side>(),
        .choices = attack_side_names,
    },
    OrderField{
        .name = "pursue",
        .description = "attack: false ends the order when the target flees. Archers pursue only if it is true.",
        .members = members<&OrderRequest::pursue, &AttackOrder::pursue>(),
    },
    OrderField{
        .name = "repeat",
        .description = "cast: again whenever the spell is ready.",
        .members = members<&OrderRequest::repeat, &CastOrder::repeat>(),
    },
    OrderField{
        .name = "keep_distance",
        .description = "Archers, mages and horse: back away from an enemy that closes in, then go on with the order.",
        .members = members<&OrderRequest::keep_distance, &Order::keep_distance>(),
    },
    OrderField{
        .name = "withdraw_below_morale",
        .description = "Drop all orders and retreat if morale falls below this percentage.",
        .members = members<&OrderRequest::withdraw_below_morale, &Order::withdraw_below_morale>(),
        .unit = {"%", (1_percent).count},
        .max = 100,
    },
    OrderField{
        .name = "max_speed",
        .description = "move, defend: in metres a second, to keep pace with slower regiments.",
        .members = members<&OrderRequest::max_speed, &MoveOrder::max_speed, &DefendOrder::max_speed>(),
        .unit = {"m/s", (1_m).count},
        .min = 0.1,
        .max = 10,
    },
};

using FieldsByKind = std::array<std::vector<const OrderField*>, order_kind_names.size()>;

FieldsByKind group_fields_by_kind() {
    FieldsByKind groups;
    for (std::size_t kind = 0; kind < groups.size(); ++kind) {
        std::vector<const OrderField*>& group = groups[kind];
        for (const OrderField& field : declared_order_fields) {
            if (field.members.is_in_kind(static_cast<OrderKind>(kind)))
                group.insert(field.type() == OrderFieldType::spell ? group.begin() : group.end(), &field);
        }
    }
    return groups;
}

}  // namespace

Words OrderField::keys() const {
    return type() == OrderFieldType::place ? Words{"x", "y"} : Words{name};
}

OrderFieldValue OrderField::from_amount(double amount) const {
    return static_cast<std::int32_t>(std::lround(amount * unit.count));
}

double OrderField::amount_of(const OrderFieldValue& value) const {
    return static_cast<double>(std::get<std::int32_t>(value)) / unit.count;
}

std::span<const OrderField> order_fields() {
    return declared_order_fields;
}

std::span<const OrderField* const> fields_of(OrderKind kind) {
    static const FieldsByKind groups = group_fields_by_kind();
    return groups[std::to_underlying(kind)];
}

}  // namespace sandtable::battle
