#pragma once

#include <span>

#include "app/games/battle/story/battle_event_text.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// What did damage. `charge` is only the harm that a charge's bonus added to a blow.
enum class DamageCause : std::uint8_t { front, flank, rear, charge, arrows, spell };

/// Health that one regiment took from another.
struct Hit {
    Ticks time;
    battle::RegimentId striker;
    battle::RegimentId target;
    DamageCause cause = DamageCause::front;
    /// Only for a spell.
    battle::SpellIndex spell = 0;
    battle::Health amount;
};

/// Health that a friendly regiment lost to no blow in the view. The striker was out of sight, or the replay has no
/// blows.
struct UnexplainedLoss {
    Ticks time;
    battle::RegimentId target;
    battle::Health amount;
};

/// A spell that was cast.
struct SpellCast {
    Ticks time;
    battle::RegimentId caster;
    battle::RegimentId target;
    battle::SpellIndex spell = 0;
};

/// A regiment's health and soldiers. A view shows none once the regiment has left the field, but these stay.
struct HealthAccount {
    battle::RegimentId id;
    battle::Health at_start = {};
    battle::Health mended = {};
    battle::Health left = {};
    /// The most that it has had.
    int soldiers = 0;
    int alive = 0;
    bool has_arrived = false;
};

/// Follows every regiment's health through a battle, and books each loss to the blow that caused it. A blow counts only
/// for the health that its target had.
class DamageLedger {
public:
    /// Takes one viewer's view of each moment in turn, with the events that are new in it. An army's views give only
    /// the blows that it dealt or took, and saw.
    void add(const battle::View& view, std::span<const EventFacts> events);

    /// In order of time.
    [[nodiscard]] const std::vector<Hit>& hits() const { return hits_; }
    [[nodiscard]] const std::vector<UnexplainedLoss>& unexplained_losses() const { return unexplained_losses_; }
    [[nodiscard]] const std::vector<SpellCast>& casts() const { return casts_; }
    [[nodiscard]] const std::vector<HealthAccount>& accounts() const { return accounts_; }
    /// True for a replay from before blows were recorded, in which regiments lose health for no known cause.
    [[nodiscard]] bool lacks_blows() const { return !unexplained_losses_.empty() && hits_.empty(); }

private:
    /// Opens one for a regiment that has none.
    [[nodiscard]] HealthAccount& account_of(const battle::View& view, const battle::VisibleRegiment& regiment);
    /// Returns the spells that are new.
    [[nodiscard]] std::span<const SpellCast> add_casts(const battle::View& view, std::span<const EventFacts> events);
    void add_blow(const battle::Blow& blow, HealthAccount& target, std::span<const SpellCast> new_casts);
    /// For an enemy that falls or goes out of sight in the tick of a blow.
    void add_blows_on_vanished(const battle::View& view, std::span<const SpellCast> new_casts);
    void settle(const battle::View& view, const battle::VisibleRegiment& regiment, std::span<const SpellCast> new_casts,
                bool is_edited);

    std::vector<HealthAccount> accounts_;
    std::vector<Hit> hits_;
    std::vector<UnexplainedLoss> unexplained_losses_;
    std::vector<SpellCast> casts_;
    std::optional<Ticks> last_time_;
};

}  // namespace sandtable::app
