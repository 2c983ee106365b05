#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "sim/battle/model/regiment_id.hpp"
#include "sim/battle/model/rulebook.hpp"

// Why a regiment lost what it did. The rules work harm and morale out from these, so what is shown is what happened.

namespace sandtable::battle {

/// One value for each of `Key`, whose values count from 0.
template <class Key, class Value, std::size_t Count>
struct EnumArray {
    std::array<Value, Count> values{};

    [[nodiscard]] constexpr Value& operator[](Key key) { return values[std::to_underlying(key)]; }
    [[nodiscard]] constexpr const Value& operator[](Key key) const { return values[std::to_underlying(key)]; }

    friend bool operator==(const EnumArray&, const EnumArray&) = default;
};

// Replays hold the names in this file, so none may change.

enum class Weapon : std::uint8_t { melee, arrows, spell };
inline constexpr std::array<std::string_view, 3> weapon_names{"melee", "arrows", "spell"};

enum class Modifier : std::uint8_t {
    tempo,
    hit_chance,
    armour,
    charge,
    braced,
    flank,
    rear,
    sideways,
    spears,
    downhill,
    cover,
    luck,
    ford,
    enchantment,
};
inline constexpr std::array<std::string_view, 14> modifier_names{
    "tempo",    "hit_chance", "armour",   "charge", "braced", "flank", "rear",
    "sideways", "spears",     "downhill", "cover",  "luck",   "ford",  "enchantment"};
using Modifiers = EnumArray<Modifier, Ratio, modifier_names.size()>;

[[nodiscard]] constexpr Modifiers unmodified() {
    Modifiers modifiers;
    modifiers.values.fill(100_percent);
    return modifiers;
}

/// A second of melee, a volley, or a spell that harms.
struct Blow {
    RegimentId striker;
    RegimentId target;
    Weapon weapon = Weapon::melee;
    /// The models in the front rank, or the arrows that hit.
    int count = 1;
    Health each;
    Modifiers modifiers = unmodified();
    /// When it landed.
    Ticks time = {};

    /// `count` × `each` × every modifier.
    [[nodiscard]] Health harm() const;

    friend bool operator==(const Blow&, const Blow&) = default;
};

/// How long a blow stays in a frame: until the next volley is due.
inline constexpr Ticks blow_lifetime = 10_s;

enum class MoraleCause : std::uint8_t {
    start,
    losses,
    flank_shock,
    rear_shock,
    flank_drain,
    rear_drain,
    panic,
    spells
};
inline constexpr std::array<std::string_view, 8> morale_cause_names{
    "start", "losses", "flank_shock", "rear_shock", "flank_drain", "rear_drain", "panic", "spells"};
/// What has raised and lowered a regiment's morale since it formed up or rallied.
using MoraleLedger = EnumArray<MoraleCause, Morale, morale_cause_names.size()>;
/// Far beyond any sensible rules, and small enough for all the entries to be added up.
inline constexpr Morale max_ledger_entry{250'000'000};

[[nodiscard]] Morale morale_total(const MoraleLedger& ledger);

}  // namespace sandtable::battle
