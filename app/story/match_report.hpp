#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/story/headline.hpp"
#include "app/story/win_chances.hpp"

namespace sandtable::app {

/// A moment that changed who was likely to win.
struct TurningPoint {
    Ticks time;
    /// Where to start playing, to see it happen.
    Ticks play_from;
    std::string text;
    /// The seat's own order caused its loss.
    bool is_blunder = false;
    /// The seat that gave the order behind it.
    std::optional<Seat> seat = std::nullopt;
    std::string order = {};
    /// In the player's own words. Empty if it gave none.
    std::string reason = {};
    /// The change in that seat's chance of winning, from -1 to 1.
    float swing = 0;
    std::optional<Point> place = std::nullopt;
    /// When the order was given. Empty if the regiment acted with no order.
    std::optional<Ticks> ordered_at = std::nullopt;
    /// The order had no reason of its own, so `reason` is the plan that its player had stated by then.
    bool reason_is_plan = false;
};

/// Damage from one cause, such as "arrows", in points of health.
struct DamageByCause {
    std::string cause;
    float amount = 0;
};

[[nodiscard]] float total_damage(std::span<const DamageByCause> damage);

/// What one regiment did and suffered.
struct RegimentReport {
    std::string id;
    /// Its type, or the name that a scenario gives it.
    std::string name;
    Seat seat;
    int soldiers = 0;
    int killed = 0;
    /// Soldiers who left the battle alive.
    int fled = 0;
    /// How it ended the battle, such as "standing" or "routed".
    std::string fate = {};
    std::vector<DamageByCause> dealt = {};
    std::vector<DamageByCause> taken = {};
    /// The enemy regiments that it did most to rout or wipe out.
    int routs = 0;
    // In points of health. Unless the host edits the regiment, the start, less what it took, plus what was mended, is
    // what is left. Those who fled still count as health left.
    float health_at_start = 0;
    float health_mended = 0;
    float health_left = 0;
};

/// The account of a whole match, as a spectator saw it. The end screen, `--report`, videos and pages all show this.
struct MatchReport {
    /// Who won and how, by name, in a sentence.
    std::string verdict;
    std::vector<Seat> winners;
    std::vector<ChanceSample> chances;
    std::vector<Headline> headlines;
    /// In order of time.
    std::vector<TurningPoint> turning_points;
    /// Empty for a game with no regiments.
    std::vector<RegimentReport> regiments;
    /// An index into `regiments`.
    std::optional<std::size_t> best_regiment;
    /// The index of the turning point that did most for the winner.
    std::optional<std::size_t> decisive_point;
    /// Every cause of damage that the rules have. Empty if the replay holds no record of damage.
    std::vector<std::string> damage_causes;
    /// What the report lacks and why, in sentences.
    std::vector<std::string> notes;
    /// For each seat, what the turning points call its team, such as "Claude" or "the French".
    std::vector<std::string> team_names;
};

/// The soldiers, routs and damage of all of a seat's regiments, added up.
[[nodiscard]] RegimentReport army_totals(const MatchReport& report, Seat seat);

}  // namespace sandtable::app
