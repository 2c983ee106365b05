#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "sim/battle/model/regiment_id.hpp"
#include "sim/battle/model/rulebook.hpp"

// The causes of each loss of health and morale. The rules compute the losses from these records, so the inspector shows
// exactly what happened.

namespace sandtable::battle {

/// An array indexed by the enumeration `Key`, whose values count from 0.
template <class Key, class Value, std::size_t Count>
struct EnumArray {
    std::array<Value, Count> values{};

    [[nodiscard]] constexpr Value& operator[](Key key) { return values[std::to_underlying(key)]; }
    [[nodiscard]] constexpr const Value& operator[](Key key) const { return values[std::to_underlying(key)]; }

    friend bool operator==(const EnumArray&, const EnumArray&) = default;
};

// Replays hold the names in this file, so none may change.

/// What dealt a blow.
enum class Weapon : std::uint8_t { melee, arrows, spell };
inline constexpr std::array<std::string_view, 3> weapon_names{"melee", "arrows", "spell"};

/// A factor that scales a blow's damage.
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

/// One instance of damage with all its factors: a second of melee, a volley, or a harmful spell.
struct Blow {
    RegimentId striker;
    RegimentId target;
    Weapon weapon = Weapon::melee;
    /// The models in the front rank, or the arrows that hit.
    int count = 1;
    Health each;
    Modifiers modifiers = unmodified();
    /// When the blow lands.
    Ticks time = {};

    /// `count` × `each` × every modifier.
    [[nodiscard]] Health harm() const;

    friend bool operator==(const Blow&, const Blow&) = default;
};

/// How long a blow stays in a frame: until the next volley is due.
inline constexpr Ticks blow_lifetime = 10_s;

/// A reason for a change in morale.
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
/// The changes to a regiment's morale since it started or rallied, summed by cause.
using MoraleLedger = EnumArray<MoraleCause, Morale, morale_cause_names.size()>;
/// Far more than any sensible rules reach, but small enough that the sum of all entries cannot overflow.
inline constexpr Morale max_ledger_entry{250'000'000};

[[nodiscard]] Morale morale_total(const MoraleLedger& ledger);

}  // namespace sandtable::battle
