// Each challenge is won by the idea in its briefing, and lost without it. The plans are in tests/sim/plans.

#include <algorithm>

#include "sim/os/files.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/plan_bot.hpp"

namespace sandtable::battle {
namespace {

constexpr std::array<const char*, 12> the_twelve{
    "brace",           "high-ground", "ford",    "flank",     "courier",         "panic",
    "king-in-the-fen", "beacon-hill", "warlord", "two-camps", "stirling-bridge", "agincourt"};

/// Makes the player of one seat of red's team, for one seed.
using ChallengePlayer = std::function<std::unique_ptr<Bot>(Seat, std::uint64_t)>;

ChallengePlayer playing_as(std::string_view bot) {
    return [=](Seat seat, std::uint64_t seed) { return make_bot(bot, seed, seat); };
}

/// Each seed starts the plan up to 4 s late and shifts its places, so that no win depends on an exact spot or moment.
ChallengePlayer playing_to(const BattlePlan& plan, Length error) {
    return [=](Seat seat, std::uint64_t seed) {
        return std::make_unique<PlanBot>(with_places_shifted(plan, error, Random(seed, 0)), seat,
                                         1_s * static_cast<int>(seed % 5));
    };
}

class Challenge : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        map = must(shipped().load_map(GetParam()));
        const std::string file = std::string(SANDTABLE_ROOT "/tests/sim/plans/") + GetParam() + ".json";
        must(read_document(file, os::read_file(file), 1, [&](const JsonCursor& root) {
            root.allow_keys({"place_error", "sound", "mistakes"});
            const Rulebook& rules = map.rules_or(*shipped().rules());
            place_error = root["place_error"].length(0, 10);
            sound = read_battle_plan(root["sound"], map, rules);
            for (const auto& [name, steps] : root["mistakes"].members())
                mistakes.emplace_back(name, read_battle_plan(steps, map, rules));
        }));
    }

    [[nodiscard]] int wins_in_ten(const ChallengePlayer& player) const {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            BattleFixture field(map, map.armies.size(), seed);
            std::vector<std::unique_ptr<Bot>> bots;
            for (Seat seat; seat.index < map.armies.size(); ++seat.index) {
                const ArmySpec& army = map.armies[seat.index];
                bots.push_back(map.teams().same_team(seat, red)
                                   ? player(seat, seed)
                                   : make_bot(army.bot.empty() ? default_bot : army.bot, seed, seat, army.stance));
            }
            field.play_out(bots);
            wins += static_cast<int>(std::ranges::count(must(field.battle.outcome).winners, red));
        }
        return wins;
    }

    Map map;
    Length place_error;
    BattlePlan sound;
    std::vector<std::pair<std::string, BattlePlan>> mistakes;
};

TEST(Challenges, AllAreTestedHere) {
    EXPECT_EQ(shipped().challenge_names(), std::vector<std::string>(the_twelve.begin(), the_twelve.end()));
}

TEST_P(Challenge, IsWonByASoundPlan) {
    EXPECT_GE(wins_in_ten(playing_to(sound, place_error)), 9);
}

TEST_P(Challenge, IsLostByARush) {
    EXPECT_LE(wins_in_ten(playing_as("rush")), 1);
}

TEST_P(Challenge, IsLostByDoingNothing) {
    EXPECT_LE(wins_in_ten(playing_as("idle")), 1);
}

TEST_P(Challenge, IsLostByAPlanThatMissesTheIdea) {
    ASSERT_FALSE(mistakes.empty());
    for (const auto& [name, plan] : mistakes) EXPECT_LE(wins_in_ten(playing_to(plan, place_error)), 2) << name;
}

/// The reader cuts a long text short without a word, which would lose the hint at its end.
TEST_P(Challenge, HasWholeTexts) {
    EXPECT_TRUE(map.description.ends_with('.')) << map.description;
    EXPECT_TRUE(map.briefing.ends_with('.')) << map.briefing;
}

INSTANTIATE_TEST_SUITE_P(Challenges, Challenge, testing::ValuesIn(the_twelve), [](const auto& test) {
    std::string name = test.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

}  // namespace
}  // namespace sandtable::battle
