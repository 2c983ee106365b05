#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "app/session/match_stats.hpp"
#include "sim/battle/model/view.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

class BattleStats;

/// Armies and regiments in plain words, as far as one viewer knows them. The names suit the middle of a sentence, so
/// pass a whole one through `as_sentence`. A regiment's name may be singular or plural, so write in the past tense.
class BattleNames {
public:
    /// Both must outlive this. `stats` may be null: they only add the scenario's names of enemies now out of sight.
    explicit BattleNames(const match::PlayerSnapshot& snapshot, const MatchStats* stats = nullptr);

    /// "Claude", "you", "the French" or "Red".
    [[nodiscard]] std::string army(Seat seat) const;
    /// "Claude and Gold".
    [[nodiscard]] std::string team(Seat seat) const;
    /// "Claude's army", "your army" or "the army of the French".
    [[nodiscard]] std::string owned_by(Seat seat, std::string_view thing) const;

    /// "Claude's knights", "your mage" or "King Henry V". One of several alike has its banner's number: "your spearmen
    /// #4".
    [[nodiscard]] std::string regiment(battle::RegimentId id) const;
    /// For a sentence that has named `known` already. It is "the knights" if that leaves no doubt whose they are.
    [[nodiscard]] std::string regiment(battle::RegimentId id, Seat known) const;
    /// Replaces each id in `text`, such as "blue-3", with `regiment(id, known)`.
    [[nodiscard]] std::string with_names(std::string_view text, Seat known) const;

    [[nodiscard]] const battle::View& view() const { return *view_; }

private:
    [[nodiscard]] const battle::VisibleRegiment* in_sight(battle::RegimentId id) const;
    [[nodiscard]] std::string scenario_name(battle::RegimentId id) const;
    [[nodiscard]] std::string type_name(battle::RegimentId id) const;
    [[nodiscard]] bool uses_scenario_name(Seat seat) const;

    const match::PlayerSnapshot* snapshot_;
    std::shared_ptr<const battle::View> view_;
    const BattleStats* stats_;
};

}  // namespace sandtable::app
