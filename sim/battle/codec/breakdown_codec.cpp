#include "sim/battle/codec/breakdown_codec.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace sandtable::battle {
namespace {

template <class Table>
void write_differences(JsonWriter& out, std::span<const std::string_view> names, const Table& now,
                       const Table& before) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (now.values[index] != before.values[index]) out.key(names[index]).number(now.values[index]);
    }
}

/// The index of `key` in `names`, or `names.size()` if it is absent.
std::size_t position_of(std::string_view key, std::span<const std::string_view> names) {
    return static_cast<std::size_t>(std::ranges::find(names, key) - names.begin());
}

void write_blow(JsonWriter& out, const SeenByArmies<Blow>& blow, const SeenByArmies<Blow>* before) {
    const Blow& now = blow.thing;
    // A record with a target is complete. A record without one gives only the changes from the previous blow.
    const bool is_whole = before == nullptr || before->thing.target != now.target || before->thing.each != now.each ||
                          before->seen_by != blow.seen_by;
    if (is_whole) {
        out.key("target").text(now.target.text());
        out.key("each").number(now.each);
        replay::write(out.key("seen_by"), blow.seen_by);
    }
    if (is_whole || before->thing.time != now.time) out.key("tick").number(now.time);
    if (is_whole || before->thing.count != now.count) out.key("count").number(now.count);
    write_differences(out, modifier_names, now.modifiers, is_whole ? unmodified() : before->thing.modifiers);
}

void read_blow(const JsonCursor& node, RegimentId striker, Weapon weapon, const PublicFacts& facts,
               std::optional<SeenByArmies<Blow>>& blow) {
    if (!blow || node.json().contains("target")) {
        blow = {{striker, read_regiment_id(node["target"], facts.armies), weapon, 0, {}},
                replay::read_seat_set(node["seen_by"])};
        replay::read(node["each"], blow->thing.each);
    }
    for (const auto& [key, value] : node.members()) {
        if (key == "tick") blow->thing.time = replay::read_ticks(value);
        if (key == "count") blow->thing.count = value.integer(0, most_models);
        if (const std::size_t index = position_of(key, modifier_names); index < modifier_names.size())
            replay::read(value, blow->thing.modifiers.values[index]);
    }
}

const SeenByArmies<Blow>* same_kind_in(const Frame* frame, const Blow& blow) {
    if (frame == nullptr) return nullptr;
    const auto found = std::ranges::find_if(frame->blows, [&](const SeenByArmies<Blow>& other) {
        return other.thing.striker == blow.striker && other.thing.weapon == blow.weapon;
    });
    return found == frame->blows.end() ? nullptr : &*found;
}

}  // namespace

void write_blows(JsonWriter& out, RegimentId striker, const Frame& frame, const Frame* before) {
    for (const SeenByArmies<Blow>& blow : frame.blows) {
        // Between frames, a blow changes only in the tick in which it lands.
        if (blow.thing.striker != striker || (before != nullptr && blow.thing.time <= before->facts.time)) continue;
        out.object_if_any(weapon_names[std::to_underlying(blow.thing.weapon)],
                          [&] { write_blow(out, blow, same_kind_in(before, blow.thing)); });
    }
}

void read_blows(const JsonCursor& node, RegimentId striker, const PublicFacts& facts, LastBlows& blows) {
    for (const auto& [key, value] : node.members()) {
        if (const std::size_t index = position_of(key, weapon_names); index < weapon_names.size())
            read_blow(value, striker, static_cast<Weapon>(index), facts, blows.values[index]);
    }
}

void write_ledger(JsonWriter& out, const MoraleLedger& ledger, const MoraleLedger* before) {
    write_differences(out, morale_cause_names, ledger, before == nullptr ? MoraleLedger{} : *before);
}

void read_ledger(const JsonCursor& node, MoraleLedger& ledger) {
    for (const auto& [key, value] : node.members()) {
        if (const std::size_t index = position_of(key, morale_cause_names); index < morale_cause_names.size())
            ledger.values[index].count = value.integer(-max_ledger_entry.count, max_ledger_entry.count);
    }
}

}  // namespace sandtable::battle
