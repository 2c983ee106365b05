#include "sim/battle/codec/edit_codec.hpp"

namespace sandtable::battle {
namespace {

/// In the order of `Edit::change`.
constexpr std::array<std::string_view, 4> edit_names{"spawn", "move", "set", "remove"};

void write(JsonWriter& out, const Spawn& spawn, const Rulebook& rules) {
    out.key("unit_type").text(rules.units[spawn.type].id);
    write_pose(out, {spawn.place, spawn.facing.value()});
}

void write(JsonWriter& out, const Relocate& move, const Rulebook& /*rules*/) {
    out.key("regiment_id").text(move.regiment.text());
    write_pose(out, {move.place.value(), move.facing.value()});
}

void write(JsonWriter& out, const Adjust& adjust, const Rulebook& /*rules*/) {
    out.key("regiment_id").text(adjust.regiment.text());
    if (adjust.health) out.key("health").number(*adjust.health);
    if (adjust.morale) out.key("morale").number(*adjust.morale);
    if (adjust.spell_ready_in) out.key("spell_ready_in").number(*adjust.spell_ready_in);
    if (adjust.has_rallied) out.key("has_rallied").flag(*adjust.has_rallied);
}

void write(JsonWriter& out, const Remove& remove, const Rulebook& /*rules*/) {
    out.key("regiment_id").text(remove.regiment.text());
}

Adjust read_adjust(const JsonCursor& input, RegimentId regiment) {
    Adjust adjust{regiment};
    if (const auto health = input.find("health")) adjust.health = Ratio{health->integer(0, Thousandths::per_whole)};
    if (const auto morale = input.find("morale")) adjust.morale = Ratio{morale->integer(0, Thousandths::per_whole)};
    if (const auto rest = input.find("spell_ready_in")) adjust.spell_ready_in = replay::read_ticks(*rest);
    if (const auto rallied = input.find("has_rallied")) adjust.has_rallied = rallied->flag();
    return adjust;
}

}  // namespace

void write_edit(JsonWriter& out, const Edit& edit, const Rulebook& rules) {
    out.key("edit").text(edit_names[edit.change.index()]);
    std::visit([&](const auto& change) { write(out, change, rules); }, edit.change);
}

Edit read_edit(const JsonCursor& input, Seat seat, const PublicFacts& facts) {
    const std::string_view name = edit_names[input["edit"].choice(edit_names)];
    if (name == "spawn") {
        const Pose pose = read_pose(input);
        return {Spawn{seat, input["unit_type"].choice(facts.rules->unit_ids()), pose.position, pose.facing}};
    }
    const RegimentId regiment = read_regiment_id(input["regiment_id"], facts.armies);
    if (name == "remove") return {Remove{regiment}};
    if (name == "set") return {read_adjust(input, regiment)};
    const Pose pose = read_pose(input);
    return {Relocate{regiment, pose.position, pose.facing}};
}

}  // namespace sandtable::battle
