#pragma once

#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "sim/battle/bots/bot_factory.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/battle/model/order_validation.hpp"
#include "sim/battle/rules/deployment.hpp"
#include "sim/battle/rules/snapshot.hpp"
#include "sim/battle/rules/state_hash.hpp"
#include "sim/battle/rules/step.hpp"

namespace sandtable {

inline constexpr Seat red{0};
inline constexpr Seat blue{1};
inline constexpr Seat gold{2};
inline constexpr Seat violet{3};

[[nodiscard]] Point at(double x, double y);
[[nodiscard]] double metres_between(Point a, Point b);

/// The value in `result`. A refusal fails the test, with its message.
template <class Value>
Value must(Result<Value> result) {
    if (!result) throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

template <class Value>
Value must(std::optional<Value> maybe) {
    if (!maybe) throw std::runtime_error("a value is missing");
    return std::move(*maybe);
}

[[nodiscard]] testing::AssertionResult mentions(std::string_view text, std::string_view words);

template <class Value>
[[nodiscard]] testing::AssertionResult is_refused(const Result<Value>& result, std::string_view code,
                                                  std::string_view words = {}) {
    if (result) return testing::AssertionFailure() << "it was accepted";
    if (result.error().code != code) return testing::AssertionFailure() << "the code is " << result.error().code;
    return mentions(result.error().message, words);
}

template <class Unit>
std::ostream& operator<<(std::ostream& out, Quantity<Unit> quantity) {
    return out << quantity.amount();
}
std::ostream& operator<<(std::ostream& out, Point point);

}  // namespace sandtable

namespace sandtable::battle {

inline constexpr double east = 0;
inline constexpr double north = 90;
inline constexpr double west = 180;
inline constexpr double south = -90;

[[nodiscard]] const content::AssetCatalog& shipped();

/// A regiment for a test battle, placed in metres and degrees.
struct Unit {
    std::string_view type;
    double x = 0;
    double y = 0;
    double facing = north;
};

/// Out of the way in a corner, these keep an army unbroken while its other regiments flee.
inline constexpr Unit red_reserve{"spearmen", -74, -74};
inline constexpr Unit blue_reserve{"spearmen", 74, 74};

/// The terrain and settings of a test battle.
struct BattleOptions {
    /// Features as a map file lists them, without the brackets.
    std::string terrain = {};
    /// By default every blow does its average harm and every arrow hits, so that tests can name exact figures.
    bool with_luck = false;
    /// Whether red is bound by the 45 s rule.
    bool red_is_an_agent = false;
    std::uint64_t seed = 1;
};

/// A battle under the shipped rules, stepped by hand. Orders are checked against the giver's view, as a player's are.
class BattleFixture {
public:
    /// A battle that has begun, with every regiment at its given position.
    explicit BattleFixture(const std::vector<std::vector<Unit>>& armies, const BattleOptions& options = {});
    /// Standard armies on a shipped map, not yet deployed.
    BattleFixture(const std::string& map, std::size_t armies, std::uint64_t seed);
    /// A battle on any map, not yet begun. A seat for which the map has no army gets the standard army.
    BattleFixture(Map map, std::size_t armies, std::uint64_t seed);

    Result<OrderReceipt> order(const OrderRequest& request);
    OrderReceipt move(const std::string& id, double x, double y, std::optional<double> facing = std::nullopt);
    OrderReceipt attack(const std::string& id, const std::string& target);
    OrderReceipt hold(const std::string& id, std::optional<double> facing = std::nullopt);
    OrderReceipt cast(const std::string& id, const std::string& spell, const std::string& target);
    Result<Placement> place(const PlacementRequest& request);

    void run(Ticks duration);
    /// False if `limit` passes, or the battle ends, first.
    [[nodiscard]] bool run_until(const std::function<bool()>& done, Ticks limit = 200_s);
    /// Runs until the next event of this kind by that regiment.
    [[nodiscard]] bool run_until(EventKind kind, const std::string& actor, Ticks limit = 200_s);
    /// Plays to the end, with a bot for each seat. `after_each_tick` may be empty.
    void play_out(const std::vector<std::unique_ptr<Bot>>& bots, const std::function<void()>& after_each_tick = {});

    /// The health that a regiment loses over `duration`.
    [[nodiscard]] double harm_to(const std::string& id, Ticks duration);
    /// The metres a second that a regiment covers over the next second.
    [[nodiscard]] double speed_of(const std::string& id);

    [[nodiscard]] Regiment& operator[](const std::string& id);
    [[nodiscard]] View view(Viewer viewer) const { return view_of(frame_of(battle), viewer); }
    [[nodiscard]] bool sees(Seat seat, const std::string& id) const;
    [[nodiscard]] Activity activity(const std::string& id) const;
    /// The events of one kind by `actor`, or by any regiment if `actor` is empty.
    [[nodiscard]] std::vector<Event> events(EventKind kind, const std::string& actor = {}) const;

    Battle battle;
};

[[nodiscard]] RegimentId id_of(const std::string& text);

}  // namespace sandtable::battle
