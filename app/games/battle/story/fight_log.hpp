#pragma once

#include <memory>

#include "app/games/battle/story/damage_ledger.hpp"
#include "sim/battle/model/facing_arc.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

/// What a regiment was doing just before an incident.
struct RegimentState {
    battle::RegimentId id;
    Point position = {};
    battle::Activity activity = battle::Activity::idle;
    std::optional<battle::RegimentId> opponent = std::nullopt;
    /// The order that it was carrying out, or else the last that it was given.
    std::optional<battle::GivenOrder> order = std::nullopt;
    /// How long its player had given no order. Empty unless that left the regiment to advance by itself.
    std::optional<Ticks> silence = std::nullopt;
    /// No friend that could fight was near.
    bool is_alone = false;

    [[nodiscard]] bool is_marching() const {
        return activity == battle::Activity::moving || activity == battle::Activity::charging;
    }
};

/// Something that happened to a regiment, or that it did.
struct Incident {
    /// Unique in the log, counting from 1.
    int id = 0;
    Ticks time = {};
    RegimentState regiment = {};
};

/// What stopped a charge.
enum class ChargeObstacle : std::uint8_t { none, spears, stakes };

/// The regiment came into contact with an enemy.
struct Clash : Incident {
    RegimentState defender = {};
    battle::Arc arc = battle::Arc::front;
    bool is_charge = false;
    ChargeObstacle obstacle = ChargeObstacle::none;
};

/// The regiment ran, or was wiped out where it stood.
struct Rout : Incident {
    bool is_wiped_out = false;
    bool breaks_army = false;
    /// Empty if it was not in melee.
    std::optional<Ticks> melee_since = std::nullopt;
    /// The enemies that were fighting it in melee.
    std::vector<RegimentState> attackers = {};
    /// How many regiments each seat had left that could fight.
    std::array<int, max_seats> steady = {};
};

/// A goal's count began or was lost, or the goal was met. The regiment is its team's nearest to the place.
struct GoalChange : Incident {
    /// With its count from before the change, and its state from after it.
    battle::GoalStatus goal = {};
};

/// The incidents of a battle, in order of time. It keeps what each regiment was doing then, which events do not say.
class FightLog {
public:
    /// Takes the spectator's snapshot of each moment in turn. It skips one that lacks a known regiment, which only a
    /// damaged replay has.
    void add(const match::PlayerSnapshot& snapshot);

    // Of the last moment that was taken. There must be one.
    [[nodiscard]] const match::PlayerSnapshot& snapshot() const { return snapshot_; }
    [[nodiscard]] const battle::View& view() const { return *view_; }
    [[nodiscard]] const DamageLedger& damage() const { return damage_; }
    [[nodiscard]] const std::vector<Clash>& clashes() const { return clashes_; }
    [[nodiscard]] const std::vector<Rout>& routs() const { return routs_; }
    [[nodiscard]] const std::vector<GoalChange>& goal_changes() const { return goal_changes_; }
    [[nodiscard]] const std::vector<Incident>& rallies() const { return rallies_; }
    [[nodiscard]] const std::vector<Incident>& arrivals() const { return arrivals_; }
    /// Each time that a regiment's morale fell below a quarter.
    [[nodiscard]] const std::vector<Incident>& waverings() const { return waverings_; }
    /// Each volley and each hostile spell.
    [[nodiscard]] const std::vector<Incident>& shots() const { return shots_; }
    /// The event by which the regiment left the battle. Empty if it is still there, or left with its broken army.
    [[nodiscard]] std::optional<battle::EventKind> exit_of(battle::RegimentId id) const;

private:
    struct RegimentRecord {
        battle::RegimentId id;
        /// Its latest unbroken time in melee.
        std::optional<Ticks> melee_since = std::nullopt;
        Ticks melee_until = {};
        std::optional<battle::EventKind> exit = std::nullopt;
    };

    [[nodiscard]] RegimentRecord& record_of(battle::RegimentId id);
    [[nodiscard]] RegimentState state_of(const battle::OwnRegiment& regiment) const;
    [[nodiscard]] Incident incident_of(const battle::OwnRegiment& regiment, Ticks time);
    void add_event(const battle::View& now, const match::Event& event);
    void add_clash(const match::Event& event, const battle::OwnRegiment& attacker, const battle::OwnRegiment& defender);
    void add_rout(const battle::View& now, const battle::OwnRegiment& regiment, bool is_wiped_out);
    void add_goal_changes(const battle::View& now);
    void follow_regiments(const battle::View& now);

    // While a moment is being added, these are still of the moment before it.
    match::PlayerSnapshot snapshot_;
    std::shared_ptr<const battle::View> view_;

    int incidents_ = 0;
    std::array<Ticks, max_seats> last_order_at_{};
    std::vector<RegimentRecord> records_;

    DamageLedger damage_;
    std::vector<Clash> clashes_;
    std::vector<Rout> routs_;
    std::vector<GoalChange> goal_changes_;
    std::vector<Incident> rallies_;
    std::vector<Incident> arrivals_;
    std::vector<Incident> waverings_;
    std::vector<Incident> shots_;
};

}  // namespace sandtable::app
