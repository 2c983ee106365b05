#pragma once

#include "app/games/battle/story/fight_log.hpp"

namespace sandtable::app {

/// A clash that the regiment withstood for longer than this did not break it.
inline constexpr Ticks longest_fatal_clash = 40_s;

/// The mistake by which a player lost a regiment.
enum class Blunder : std::uint8_t {
    none,
    /// An agent gave no orders, so the regiment advanced by itself.
    silence,
    /// It charged braced spears or stakes.
    stopped_charge,
    /// Cavalry attacked spears head on.
    into_spears,
    /// It was struck in the flank or the rear while it marched.
    caught_marching,
    /// With no friend near, it attacked across a ford that the enemy held.
    into_held_ford,
    /// With no friend near, it attacked and had to fight several regiments.
    lone_attack,
};

/// Why a regiment broke. The pointers are into the log.
struct RoutCause {
    /// When its last fight began.
    Ticks since = {};
    /// The enemies that fought it in melee, the most harmful first.
    std::vector<battle::RegimentId> fighters = {};
    /// The enemies that shot at it, the most harmful first.
    std::vector<battle::RegimentId> shooters = {};
    /// Who did most to break it, as it was at that moment. Empty if a friend's flight alone did.
    std::optional<RegimentState> victor = std::nullopt;
    const Clash* first_clash = nullptr;
    /// The blow on its flank or rear that told most.
    const Clash* flanking = nullptr;
    /// A hostile spell that landed as it broke.
    const SpellCast* last_spell = nullptr;
    /// Arrows and spells did a third or more of the harm.
    bool was_shot_up = false;
    Blunder blunder = Blunder::none;
    /// Null for silence with no melee.
    const Clash* blunder_clash = nullptr;
};

[[nodiscard]] RoutCause cause_of_rout(const FightLog& log, const Rout& rout);

/// The health that `striker` took from `target` in a period, ends included. An empty id stands for every regiment.
[[nodiscard]] battle::Health damage_between(const FightLog& log, std::optional<battle::RegimentId> striker,
                                            std::optional<battle::RegimentId> target, Ticks from, Ticks until);

}  // namespace sandtable::app
