// Tests how the window treats allies, goals and reinforcements, with no window.

#include <gmock/gmock.h>

#include "app/games/battle/hud/goal_texts.hpp"
#include "tests/input/controller_fixture.hpp"

namespace sandtable::app {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class AlliesFixture : public ControllerFixture {
protected:
    static constexpr Seat red_seat{0};
    static constexpr Seat blue_seat{1};
    static constexpr Seat gold_seat{2};
    static constexpr battle::RegimentId blue_spears{blue_seat, 1};

    explicit AlliesFixture(std::size_t humans) : ControllerFixture(humans, make_two_against_one) {}

    /// Red has a mage, and a reinforcement. Only Blue is near enough to see gold-1, and nobody sees gold-2.
    static void make_two_against_one(battle::Map& map) {
        const auto rules = content::AssetCatalog::open(SANDTABLE_ROOT "/assets").value().rules();
        const auto at = [&](std::string_view type, Point place, std::string name = {}) {
            return battle::RegimentSpec{
                .type = find_word(type, rules->unit_ids()).value(), .position = place, .name = std::move(name)};
        };
        map.terrain = {};
        map.armies = {
            {.regiments = {at("mage", {-30_m, -40_m}), at("knights", {-50_m, -60_m})}, .team = 1},
            {.regiments = {at("spearmen", {0_m, -20_m})}, .team = 1},
            {.regiments = {at("archers", {20_m, 35_m}, "Scouts"), at("knights", {70_m, 70_m}, "The king")}, .team = 2}};
        map.armies[0].regiments[1].arrives_at = 90_s;
        map.goals = {
            {.kind = battle::GoalKind::survive, .seat = gold_seat, .duration = 300_s},
            {.kind = battle::GoalKind::destroy, .seat = blue_seat, .regiment = battle::RegimentId{gold_seat, 1}},
            {.kind = battle::GoalKind::destroy, .seat = red_seat, .regiment = battle::RegimentId{gold_seat, 2}}};
    }

    void end_turn() { press(key::enter, {.control = true}); }
    [[nodiscard]] const MatchPresenter& presenter() const { return controller.presenter(); }
    [[nodiscard]] bool is_handed_view_of(Viewer viewer) const {
        return presenter().client().snapshot(viewer) != nullptr;
    }
};

/// Red is a human, and its ally Blue a bot.
class BotAllyTest : public AlliesFixture {
protected:
    BotAllyTest() : AlliesFixture(1) {}
};

/// Red and Blue are allied humans.
class HumanAlliesTest : public AlliesFixture {
protected:
    HumanAlliesTest() : AlliesFixture(2) {}
};

/// Red and Blue are allied humans, and Gold a human too.
class AlliesInAHotSeatTest : public AlliesFixture {
protected:
    AlliesInAHotSeatTest() : AlliesFixture(3) {}
};

TEST_F(BotAllyTest, TheSceneHasTheAllyAndWhatItSeesButNoReinforcement) {
    std::vector<std::string> drawn;
    for (const RegimentVisual& visual : input().scene().regiments()) drawn.push_back(visual.state.id.text());
    EXPECT_THAT(drawn, ElementsAre("red-1", "blue-1", "gold-1"));
    const auto& strength = input().scene().stats().strength_samples().back().strength;
    EXPECT_GT(strength[blue_seat.index], 0);
    EXPECT_EQ(strength[gold_seat.index], 0);
}

TEST_F(BotAllyTest, ARightClickOnAnAllyIsAMoveAndOnAnEnemyAnAttack) {
    select({1});
    right_click({0, -20});
    EXPECT_EQ(order_of(1).kind(), battle::OrderKind::move);
    right_click({20, 35});
    EXPECT_EQ(order_of(1).kind(), battle::OrderKind::attack);
}

TEST_F(BotAllyTest, OnlyAFriendlySpellOffersAnAllyAsItsTarget) {
    select({1});
    press('z');
    EXPECT_THAT(input().controls().builder().targets(input().view()), ElementsAre(battle::RegimentId{gold_seat, 1}));
    press('c');
    EXPECT_THAT(input().controls().builder().targets(input().view()), ElementsAre(red_regiment(1), blue_spears));
    drag({0, -20}, {0, -20}, MouseButton::left);
    EXPECT_EQ(order_of(1).target(), blue_spears);
}

TEST_F(BotAllyTest, ABotsArmyCannotBeSelectedOrSwitchedTo) {
    drag({0, -20}, {0, -20}, MouseButton::left);
    press('w');
    controller.switch_army(blue_seat);
    EXPECT_EQ(presenter().viewer(), red_seat);
    EXPECT_THAT(selection(), IsEmpty());
    EXPECT_FALSE(is_handed_view_of(blue_seat));
}

TEST_F(BotAllyTest, OwnGoalsComeFirstAndNameNoHiddenRegiment) {
    std::vector<std::string> lines;
    for (const GoalLine& line : goal_lines_of(input().view())) lines.push_back(line.text + "|" + line.status);
    EXPECT_THAT(lines, ElementsAre("Destroy Scouts (gold-1)|", "Destroy gold-2|", "Survive until 5:00|5:00"));
    EXPECT_EQ(briefing_of(input().view()).remarks.back(), "Reinforcements on your side: 1 regiment at 1:30.");
}

TEST_F(HumanAlliesTest, TheyHaveNoCurtainAndNoEnemysView) {
    EXPECT_FALSE(controller.status().is_hot_seat());
    EXPECT_EQ(presenter().commanded_seat(), red_seat);
    controller.switch_army(gold_seat);
    EXPECT_EQ(presenter().commanded_seat(), red_seat);
    EXPECT_TRUE(is_handed_view_of(blue_seat));
    EXPECT_FALSE(is_handed_view_of(gold_seat) || is_handed_view_of(spectator));
}

TEST_F(HumanAlliesTest, AKeyOrAClickSwitchesArmyAndKeepsTheCameraAndEachSelection) {
    select({1});
    press('=');
    const glm::vec3 eye = controller.viewports().eye();
    drag({0, -20}, {0, -20}, MouseButton::left);
    EXPECT_EQ(presenter().commanded_seat(), blue_seat);
    press('h');
    EXPECT_EQ(input().view().find_own(blue_spears)->order.value().kind(), battle::OrderKind::hold);
    press('w');
    EXPECT_EQ(presenter().commanded_seat(), red_seat);
    EXPECT_THAT(input().controls().builder().selection(), ElementsAre(red_regiment(1)));
    EXPECT_EQ(controller.viewports().eye(), eye);
}

TEST_F(HumanAlliesTest, EndingATurnPassesTheWindowToTheAllyWhoMayHandItBack) {
    // With no frame after the key.
    controller.handle({.kind = Kind::keystroke, .modifiers = {.control = true}, .key = key::enter});
    EXPECT_EQ(presenter().commanded_seat(), blue_seat);
    EXPECT_FALSE(presenter().is_recapping());
    press('w');
    controller.send(command::Chat{red_seat, "Any change to the room", true});
    controller.advance(0);
    EXPECT_EQ(presenter().viewer(), red_seat);
}

TEST_F(AlliesInAHotSeatTest, TheCurtainFallsOnlyBetweenTeams) {
    ASSERT_TRUE(presenter().is_curtained());
    EXPECT_FALSE(is_handed_view_of(red_seat) || is_handed_view_of(blue_seat));
    press(key::enter);
    EXPECT_THAT(presenter().switchable_seats(), ElementsAre(red_seat, blue_seat));
    end_turn();
    EXPECT_EQ(presenter().commanded_seat(), blue_seat);
    EXPECT_FALSE(is_handed_view_of(gold_seat));
    end_turn();
    ASSERT_TRUE(presenter().is_curtained());
    press(key::enter);
    controller.switch_army(red_seat);
    EXPECT_EQ(presenter().commanded_seat(), gold_seat);
    EXPECT_FALSE(is_handed_view_of(red_seat) || is_handed_view_of(blue_seat));
}

}  // namespace
}  // namespace sandtable::app
