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
        .schema_min = 0,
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
