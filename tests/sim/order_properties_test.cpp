// Properties of orders with every option, on seeded random maps with rivers.

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/battle/content/map_generator.hpp"
#include "tests/sim/random_player.hpp"

namespace sandtable::battle {
namespace {

constexpr std::uint64_t shards_of_orders = 4;
constexpr std::uint64_t maps_in_a_shard_of_orders = 25;

Map random_map_with_a_river(std::uint64_t seed) {
    for (std::uint64_t attempt = seed * 1000;; ++attempt) {
        Map map = content::generate_map(attempt, 2);
        if (!map.terrain.rivers.empty() && map.terrain.rivers.front().fords.size() > 1) return map;
    }
}

/// Gives each army of the map a few regiments of any types, on dry ground anywhere and well apart.
Map with_scattered_regiments(Map map, Random& random, std::initializer_list<int> counts) {
    const RiverGeometry rivers(map.terrain.rivers);
    std::vector<Point> taken;
    map.armies.clear();
    for (const int count : counts) {
        Roster& roster = map.armies.emplace_back().regiments;
        while (std::ssize(roster) < count) {
            const Point spot{1_m * random.between(-72, 72), 1_m * random.between(-72, 72)};
            const auto is_close = [&](Point other) { return within(spot, other, 16_m); };
            if (rivers.is_impassable(spot, 6_m) || std::ranges::any_of(taken, is_close)) continue;
            taken.push_back(spot);
            roster.push_back({static_cast<UnitIndex>(random.next() % shipped().rules()->units.size()), spot,
                              Angle{} + random.between(0, 65535)});
        }
    }
    return map;
}

/// Whether the regiment has done what its receipt gave a time for, or has reported why it has not.
bool has_done_or_reported(const Battle& battle, const OrderReceipt& receipt, std::size_t first_event) {
    const Regiment& regiment = battle[receipt.regiment];
    using enum EventKind;
    const auto is_its_report = [&](const Event& event) {
        return event.actor == regiment.id &&
               std::ranges::count(std::array{blocked, rerouted, side_given_up, spell, flee, target_lost, target_outruns,
                                             evasion, withdrawal},
                                  event.kind) > 0;
    };
    if (std::ranges::any_of(std::span(battle.events).subspan(first_event), is_its_report)) return true;
    if (!regiment.queued.empty()) return false;
    if (!regiment.order) return true;
    if (regiment.has_order(OrderKind::defend)) return regiment.at_destination;
    if (regiment.has_order(OrderKind::attack)) return regiment.intent.ranged_target || regiment.opponent;
    return regiment.has_order(OrderKind::hold) || regiment.progress.can_give_way;
}

/// Whether an enemy holds the regiment in a fight, bars its way, or has drawn it aside as its order allows.
bool is_stopped_by_an_enemy(const Battle& battle, const Regiment& regiment) {
    const auto bars_its_way = [&](const Neighbour& neighbour) {
        const Regiment& other = battle.regiments[neighbour.index];
        return other.is_enemy_of(regiment) && other.id != target_of(regiment.order) && neighbour.separation.gap < 2_m;
    };
    const bool has_turned_aside = regiment.intent.melee_target || regiment.intent.ranged_target;
    return regiment.opponent || std::ranges::any_of(regiment.neighbours, bars_its_way) ||
           (has_turned_aside && !target_of(regiment.order));
}

/// An order that has been given, and is not done yet.
struct OpenOrder {
    OrderReceipt receipt;
    Ticks deadline;
    std::size_t first_event = 0;
    Point target_stood_at;
};

/// The time of a queued order rests on where its target stood when it was given.
bool has_lost_its_basis(const Battle& battle, const OpenOrder& open) {
    const auto target = open.receipt.order.target();
    return target && !battle[open.receipt.regiment].queued.empty() &&
           !within(battle[*target].position(), open.target_stood_at, 3_m);
}

/// Gives each idle regiment of red a random order, with a second one queued at times, and notes any that is late.
class OrderTimer {
public:
    OrderTimer(BattleFixture& field, std::uint64_t seed) : field_(&field), player_(random_player(seed, red)) {}

    void give_orders() {
        for (OrderRequest request : player_->decide(field_->view(red))) {
            const RegimentId id = id_of(request.regiment);
            const auto earlier =
                std::ranges::find(open_, id, [](const OpenOrder& open) { return open.receipt.regiment; });
            const bool follows = earlier != open_.end();
            if (follows && (!request.queue || !field_->battle[id].queued.empty())) continue;
            request.queue = follows;
            const auto receipt = field_->order(request);
            if (!receipt) continue;
            if (follows) open_.erase(earlier);
            if (!receipt->eta) continue;
            const auto target = receipt->order.target();
            open_.push_back({*receipt, field_->battle.time + *receipt->eta + *receipt->eta / 2 + 10_s,
                             field_->battle.events.size(), target ? field_->battle[*target].position() : Point{}});
        }
    }

    void check_orders() {
        const Battle& battle = field_->battle;
        std::erase_if(open_, [&](const OpenOrder& open) {
            const Regiment& regiment = battle[open.receipt.regiment];
            if (has_done_or_reported(battle, open.receipt, open.first_event)) return ++done > 0;
            if (is_stopped_by_an_enemy(battle, regiment) || has_lost_its_basis(battle, open)) return true;
            if (battle.time <= open.deadline) return false;
            late += fmt::format("{} {} is at {} after {} s, with \"{}\" and an eta of {} s\n", regiment.id.text(),
                                regiment.type->id, place_text(regiment.position()), battle.time.amount(),
                                order_text(open.receipt.order, *battle.rules), must(open.receipt.eta).amount());
            return true;
        });
    }

    int done = 0;
    std::string late;

private:
    BattleFixture* field_;
    std::unique_ptr<Bot> player_;
    std::vector<OpenOrder> open_;
};

class SeededOrders : public testing::TestWithParam<std::uint64_t> {};

TEST_P(SeededOrders, EveryOrderEndsOrReportsWithinOneAndAHalfTimesItsEtaPlusTenSeconds) {
    int done = 0;
    for (std::uint64_t n = 0; n < maps_in_a_shard_of_orders; ++n) {
        const std::uint64_t seed = GetParam() * maps_in_a_shard_of_orders + n;
        Random random(seed, 5);
        BattleFixture field(with_scattered_regiments(random_map_with_a_river(seed), random, {6, 4}), 2, seed);
        begin(field.battle);
        OrderTimer timer(field, seed);
        while (!field.battle.outcome) {
            if (field.battle.time.count % ticks_per_second == 0) timer.give_orders();
            timer.check_orders();
            step(field.battle);
            timer.check_orders();
        }
        EXPECT_TRUE(timer.late.empty()) << "seed " << seed << ": " << timer.late;
        done += timer.done;
    }
    EXPECT_GT(done, 500);
}

/// Red's receipts, events and positions, second by second, until red sees gold. It also ends when a
/// regiment of blue flees or touches gold, since gold would then move that one in plain view.
std::vector<std::string> red_story(const Map& map, std::uint64_t seed) {
    BattleFixture field(map, 3, seed);
    begin(field.battle);
    const std::unique_ptr<Bot> player = random_player(seed, red);
    const auto goes_on = [&] {
        return std::ranges::all_of(field.battle.regiments, [](const Regiment& regiment) {
            if (regiment.id.seat == gold) return !regiment.seen_by.has(red) && regiment.contacts.empty();
            return regiment.id.seat == red || regiment.steady();
        });
    };
    std::vector<std::string> story;
    for (std::size_t told = 0; goes_on() && !field.battle.outcome;) {
        std::string& second = story.emplace_back();
        for (const OrderRequest& request : player->decide(field.view(red))) {
            const auto receipt = field.order(request);
            second += receipt ? fmt::format("{} {} {}\n", receipt->eta.value_or(-1_s).count,
                                            fmt::join(receipt->fords, ","), fmt::join(receipt->notes, " "))
                              : receipt.error().message;
        }
        for (; told < field.battle.events.size(); ++told) {
            const Event& event = field.battle.events[told];
            if (event.audience.has(red)) second += event_text(event, *field.battle.rules) + "\n";
        }
        for (const OwnRegiment& regiment : field.view(red).own) {
            second += fmt::format("{} {} {} {}\n", regiment.pose.position.x.count, regiment.pose.position.y.count,
                                  regiment.route.size(), regiment.queued.size());
        }
        for (int tick = 0; tick < ticks_per_second && goes_on(); ++tick) step(field.battle);
    }
    return story;
}

TEST_P(SeededOrders, HiddenEnemiesInTheFordsChangeNoReceiptRouteOrCondition) {
    std::size_t seconds_compared = 0;
    for (std::uint64_t n = 0; n < maps_in_a_shard_of_orders; ++n) {
        const std::uint64_t seed = GetParam() * maps_in_a_shard_of_orders + n;
        Random random(seed, 6);
        Map map = with_scattered_regiments(random_map_with_a_river(seed), random, {2, 2, 0});
        // Woods hide the fords, so that gold stays unseen while red plans routes through them.
        const std::vector<Ford>& fords = map.terrain.rivers.front().fords;
        for (const Ford& ford : fords) map.terrain.woods.emplace_back(ford.position, 12_m);
        const UnitIndex spearmen = must(find_word("spearmen", shipped().rules()->unit_ids()));
        // Archers would turn to shoot at gold, and red would see that.
        for (RegimentSpec& spec : map.armies[blue.index].regiments) spec.type = spearmen;
        const auto story_with_gold_in = [&](const Ford& ford) {
            map.armies[gold.index].regiments = {{spearmen, ford.position}};
            return red_story(map, seed);
        };
        const std::vector<std::string> one = story_with_gold_in(fords.front());
        const std::vector<std::string> other = story_with_gold_in(fords.back());
        for (std::size_t second = 0; second < std::min(one.size(), other.size()); ++second, ++seconds_compared)
            ASSERT_EQ(one[second], other[second]) << "seed " << seed << ", second " << second;
    }
    EXPECT_GT(seconds_compared, 1000U);
}

INSTANTIATE_TEST_SUITE_P(Shard, SeededOrders, testing::Range(std::uint64_t{0}, shards_of_orders));

}  // namespace
}  // namespace sandtable::battle
