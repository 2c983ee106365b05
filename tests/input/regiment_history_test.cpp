// Tests a regiment's orders and damage so far, live and from a recording, and the cache of headlines.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/games/battle/input/battle_input.hpp"
#include "app/games/registry.hpp"
#include "app/shell/match_controller.hpp"
#include "app/shell/time_controls.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/match_recorder.hpp"
#include "tests/sim/room_fixture.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::app::regiment_history_test {
namespace {

using battle::id_of;
using match::RoomFixture;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

/// Red's knights ride down Blue's archers, while in sight of both Gold's swordsmen attack Blue's spearmen.
battle::Map three_way_fight() {
    return must(battle::read_scenario(R"({"armies": [
        {"regiments": [{"unit_type": "knights", "x": 0, "y": -25, "facing": 90,
                        "order": {"kind": "attack", "target_regiment_id": "blue-1"}}]},
        {"regiments": [{"unit_type": "archers", "x": 0, "y": 10, "facing": -90},
                       {"unit_type": "spearmen", "x": 35, "y": 0, "facing": -90}]},
        {"regiments": [{"unit_type": "swordsmen", "x": 35, "y": -10, "facing": 90,
                        "order": {"kind": "attack", "target_regiment_id": "blue-2"}}]}]})"));
}

std::vector<std::string> names_in(const std::vector<DamageSource>& sources) {
    std::vector<std::string> names;
    for (const DamageSource& source : sources)
        names.push_back(source.other ? source.other->text() + " " + source.weapon : "?");
    return names;
}

double total_of(const std::vector<DamageSource>& sources) {
    double total = 0;
    for (const DamageSource& source : sources) total += source.amount;
    return total;
}

TEST(RegimentHistory, DamageAddsUpToTheHealthLostAndAnArmyKnowsOnlyItsOwnFights) {
    RoomFixture fixture(match::match_of({match::idle_bot, match::idle_bot, match::idle_bot}, {}, three_way_fight()));
    fixture.begin_battle();
    RegimentHistory all;
    RegimentHistory reds;
    for (; fixture.status().time < 22_s; fixture.wait(0.1)) {
        all.add(fixture.room.snapshot().for_viewer(spectator));
        reds.add(fixture.room.snapshot().for_viewer(red));
    }
    all.add(fixture.room.snapshot().for_viewer(spectator));
    reds.add(fixture.room.snapshot().for_viewer(red));
    const battle::View view = fixture.view(spectator);
    for (const battle::OwnRegiment& regiment : view.own) {
        const double full = view.type_of(regiment).full_health().amount();
        ASSERT_LT(regiment.health, 100_percent) << regiment.id.text();
        EXPECT_NEAR(total_of(all.damage_of(regiment.id, view.time).taken), full * (1 - regiment.health.amount()),
                    full / 500);
    }
    const DamageSummary knights = reds.damage_of(id_of("red-1"), view.time);
    EXPECT_THAT(names_in(knights.dealt), testing::IsSupersetOf({"blue-1 melee", "blue-1 charge bonus"}));
    EXPECT_THAT(names_in(knights.taken), UnorderedElementsAre("blue-1 arrows", "blue-1 melee"));
    EXPECT_EQ(total_of(knights.dealt), total_of(all.damage_of(id_of("blue-1"), view.time).taken));
    EXPECT_THAT(reds.damage_of(id_of("red-1"), 5_s).dealt, IsEmpty()) << "it had not struck by then";

    ASSERT_NE(fixture.view(red).find_seen(id_of("blue-2")), nullptr);
    EXPECT_THAT(reds.damage_of(id_of("blue-2"), view.time).taken, IsEmpty());
    EXPECT_THAT(reds.damage_of(id_of("blue-2"), view.time).dealt, IsEmpty());
}

TEST(RegimentHistory, AReplayWithNoBlowsHasLossesWithNoSource) {
    auto playback = must(
        replay::Playback::open(SANDTABLE_ROOT "/tests/samples/replay-format-1.jsonl.gz", replay_formats(game_list())));
    RegimentHistory history;
    while (history.moments_read() < playback.replay().moments().size())
        history.add(playback.at(history.moments_read()).for_viewer(spectator));
    const DamageSummary& damage = history.damage_of(id_of("red-1"), history.time());
    EXPECT_THAT(names_in(damage.taken), ElementsAre("?"));
    EXPECT_THAT(damage.dealt, IsEmpty());
}

TEST(RegimentHistory, KeepsMoreOrdersThanAViewHolds) {
    RoomFixture fixture(match::match_of({match::human, match::idle_bot}));
    fixture.begin_battle();
    RegimentHistory history;
    std::vector<battle::View> views;
    for (int number = 0; number < 25; ++number) {
        must(fixture.order(red, {.regiment = "red-1", .reason = std::to_string(number)}));
        history.add(fixture.room.snapshot().for_viewer(red));
        views.push_back(fixture.view(red));
        fixture.wait(0.1);
    }
    ASSERT_LT(views.back().own.front().history->size(), views.size());
    for (std::size_t given = 1; const battle::View& view : views) {
        const std::vector<battle::GivenOrder> orders = history.orders_of(view.own.front(), view.time);
        ASSERT_EQ(orders.size(), given++);
        for (int number = 0; const battle::GivenOrder& order : orders)
            EXPECT_EQ(order.reason, std::to_string(number++));
    }
}

TEST(RegimentHistory, EveryBotGivesAReasonWithEachOrderAndNoEnemyIsTold) {
    for (const auto& [bot, stance] : {std::pair("tactician", "attack"),
                                      {"rush", "attack"},
                                      {"random", "attack"},
                                      {"rush", "defend"},
                                      {"rush", "keep_orders"}}) {
        const battle::Map map =
            must(battle::read_scenario(fmt::format(R"({{"armies": [{{"stance": "{}"}}, {{}}]}})", stance)));
        RoomFixture fixture(match::match_of({{match::SeatKind::bot, bot}, match::rush_bot}, {}, map));
        fixture.begin_battle();
        fixture.wait(100);
        const match::EventLog events = fixture.room.snapshot().for_viewer(red).events;
        int orders = 0;
        for (std::size_t index = 0; index < events.size(); ++index) {
            const match::Event& event = events[index];
            orders += event.kind == "order" ? 1 : 0;
            EXPECT_EQ(!event.reason.empty(), event.kind == "order") << bot << ", " << stance << ": " << event.text;
            EXPECT_TRUE(event.reason.empty() || event.seat == red) << event.text;
        }
        EXPECT_GE(orders, 8) << bot << ", " << stance;
    }
}

/// A human's match of `three_way_fight`, recorded and run to 22 s with no frame of the window in between.
class RecordedHistoryTest : public testing::Test {
protected:
    RecordedHistoryTest() {
        controller.set_window({1280, 720}, {{0, 0}, {1280, 720}}, {{0, 0}, {1280, 720}});
        host.adjust_room(room_id, [&](match::Room& room, match::WallTime now) {
            room.start(now);
            room.set_paused(false, now);
            while (room.status().time < 22_s) room.advance(now += 0.05);
            room.set_paused(true, now);
        });
        controller.advance(0);
    }

    /// Waits for the recording, which another thread writes.
    const RegimentHistory& history_up_to_now() {
        RegimentInspector& inspector = battle_input(controller).inspector();
        for (const match::WallTime deadline = match::wall_now() + 120; match::wall_now() < deadline;) {
            inspector.read_history(controller.presenter(), 0);
            const RegimentHistory* history = inspector.history(controller.presenter());
            if (history != nullptr && history->time() >= controller.presenter().client().time()) return *history;
            std::ignore = host.wait_for(room_id, match::wall_now() + 0.01, [](const auto&) { return false; });
        }
        throw std::runtime_error("the recording did not come");
    }

    replay::ReplayWriterThread replay_writer;
    match::Host host{replay::recorder_factory(replay_writer, {})};
    const std::string room_id =
        must(host.open_room(match::match_of({match::human, match::idle_bot, match::idle_bot}, {}, three_way_fight())));
    Settings settings;
    MatchController controller{connect_to_room(host, room_id, game_list()), game_modules(), settings};
};

TEST_F(RecordedHistoryTest, APlayerReadsOnlyItsOwnViewAndAReplayAgreesAfterASeek) {
    const DamageSummary live = history_up_to_now().damage_of(id_of("red-1"), 19_s);
    EXPECT_THAT(names_in(live.dealt), testing::Contains("blue-1 melee"));
    EXPECT_TRUE(controller.presenter().room().recorded_snapshot(0, red));
    EXPECT_FALSE(controller.presenter().room().recorded_snapshot(0, blue));
    EXPECT_FALSE(controller.presenter().room().recorded_snapshot(0, spectator));

    controller.begin_playtest();
    controller.advance(0);
    controller.watch(must(controller.presenter().room().connection().open_recording()), 0);
    scrub_to(controller, 19_s);
    const DamageSummary& replayed = history_up_to_now().damage_of(id_of("red-1"), 19_s);
    EXPECT_EQ(total_of(replayed.dealt), total_of(live.dealt));
    EXPECT_EQ(total_of(replayed.taken), total_of(live.taken));
    EXPECT_EQ(battle_input(controller).view().time, 19_s) << "reading ahead does not move the playhead";
}

TEST(HeadlineCache, MakesHeadlinesOnlyWhenTheLogOrTheViewChanges) {
    static int made = 0;
    made = 0;
    GameInfo game = game_list().front();
    game.headlines = [](const match::PlayerSnapshot& snapshot, const MatchStats* stats) {
        ++made;
        return game_list().front().headlines(snapshot, stats);
    };
    RoomFixture fixture(match::match_of({match::human, match::idle_bot, match::idle_bot}, {}, three_way_fight()));
    fixture.begin_battle();
    HeadlineCache cache;
    const auto headlines = [&](Viewer viewer) {
        return cache.headlines(game, fixture.room.snapshot().for_viewer(viewer), nullptr);
    };
    EXPECT_THAT(headlines(red), IsEmpty());
    EXPECT_THAT(headlines(red), IsEmpty());
    EXPECT_EQ(made, 1);
    must(fixture.order(red, {.regiment = "red-1"}));
    headlines(red);
    EXPECT_EQ(made, 2) << "a new event at the same time";
    headlines(spectator);
    EXPECT_EQ(made, 3);
    fixture.wait(10);
    EXPECT_THAT(headlines(spectator), Not(IsEmpty()));
}

}  // namespace
}  // namespace sandtable::app::regiment_history_test
