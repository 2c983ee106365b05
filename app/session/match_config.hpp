#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "sim/battle/content/asset_catalog.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::app {

/// A map that is in no file yet, with the rules that its regiments belong to.
struct UnsavedMap {
    battle::Map map;
    std::shared_ptr<const battle::Rulebook> rules;
};

/// A match as the command line, the lobby or the editor asks for it.
struct MatchConfig {
    /// The name of one of the `game_entries`.
    std::string game = "battle";
    std::vector<match::SeatSetup> seats;
    /// If empty, the one that is even for that many seats.
    std::optional<std::string> map;
    /// In place of `map`.
    std::optional<UnsavedMap> trial;
    match::ClockSetup clock;
    /// If empty, the scenario's, or else a fresh one.
    std::optional<std::uint64_t> seed;
    /// Whether bots may be added or dropped to suit a scenario, because nobody chose the seats.
    bool seats_are_default = false;
    /// For each seat, in place of the standard army unless empty. By id, since the rules may be read again.
    std::array<std::vector<std::string>, max_seats> armies;

    [[nodiscard]] std::string map_source() const {
        return map.value_or(std::string(content::default_map(seats.size())));
    }
    [[nodiscard]] bool has_random_map() const { return map && normalize_key(*map) == content::random_map; }
    /// Less any type that the rules no longer have.
    [[nodiscard]] std::vector<battle::UnitIndex> army_of(Seat seat, const battle::Rulebook& rules) const {
        std::vector<battle::UnitIndex> army;
        for (const std::string& id : armies[seat.index]) {
            if (const auto type = find_word(id, rules.unit_ids())) army.push_back(*type);
        }
        return army.empty() ? rules.standard_army : army;
    }
};

/// A game with no map takes no notice of `rules` and `map`.
[[nodiscard]] match::MatchSetup setup_of(const MatchConfig& choice, std::uint64_t seed,
                                         std::shared_ptr<const battle::Rulebook> rules, battle::Map map);

}  // namespace sandtable::app
