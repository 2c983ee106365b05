// The director over whole bot battles, judged by the rules' own events.

#include <iostream>

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "app/games/battle/scene/battle_camera_director.hpp"
#include "app/games/battle/scene/battle_terrain_visual.hpp"
#include "app/games/battle/scene/director/sight_lines.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::app {
namespace {

/// One viewer's view at each tick of a battle, and all its events.
struct FilmedBattle {
    std::vector<std::any> views;
    std::vector<battle::Event> events;
    std::shared_ptr<const TerrainVisual> terrain;

    void add_view(const battle::BattleFixture& fixture, Viewer viewer = spectator) {
        views.emplace_back(std::make_shared<const battle::View>(fixture.view(viewer)));
        if (!terrain) terrain = terrain_of(*view(0)->field, nullptr);
    }
    [[nodiscard]] std::shared_ptr<const battle::View> view(std::size_t tick) const {
        return std::any_cast<std::shared_ptr<const battle::View>>(views[tick]);
    }
};

FilmedBattle record_bot_battle(const std::string& map, std::uint64_t seed) {
    battle::BattleFixture fixture(map, 2, seed);
    std::vector<std::unique_ptr<battle::Bot>> bots;
    bots.push_back(battle::make_bot("tactician", seed, Seat{0}));
    bots.push_back(battle::make_bot(seed % 2 == 0 ? "rush" : "tactician", seed, Seat{1}));
    FilmedBattle filmed;
    fixture.play_out(bots, [&] { filmed.add_view(fixture); });
    filmed.events = fixture.battle.events;
    return filmed;
}

/// A director with its scene and camera, which plays a `FilmedBattle` from some tick.
class FilmCrew {
public:
    explicit FilmCrew(const FilmedBattle& filmed, std::size_t first_tick = 0)
        : scene(filmed.view(first_tick), filmed.terrain, {}), filmed_(&filmed), tick_(first_tick) {
        camera.set_window({1280, 720}, {{12, 68}, {1268, 708}});
        director.steer(camera, scene, {}, 0);
    }

    /// Plays one tick, or rests on the last.
    void play_tick(float speed = 1, PlayState state = PlayState::playing) {
        const float seconds = 1 / (speed * ticks_per_second);
        if (state == PlayState::playing) tick_ = std::min(tick_ + 1, filmed_->views.size() - 1);
        scene.advance(filmed_->views[tick_], seconds, speed);
        director.steer(camera, scene, {state, speed}, seconds);
    }
    [[nodiscard]] const battle::View& view() const { return *filmed_->view(tick_); }
    [[nodiscard]] bool is_at_end() const { return tick_ + 1 == filmed_->views.size(); }
    [[nodiscard]] bool shows(glm::vec2 place) const {
        const auto pixel = camera.to_screen(scene.terrain().on_ground(place, 1));
        return pixel && camera.safe_area().contains(*pixel);
    }
    [[nodiscard]] bool is_close() const { return director.shot().kind != CameraShotKind::overview; }

    BattleScene scene;
    Camera camera;
    BattleCameraDirector director;

private:
    const FilmedBattle* filmed_;
    std::size_t tick_;
};

/// How often something held.
struct Share {
    int held = 0;
    int all = 0;

    void count(bool holds) {
        held += holds ? 1 : 0;
        ++all;
    }
    [[nodiscard]] double value() const { return static_cast<double>(held) / all; }
    [[nodiscard]] std::string text() const { return fmt::format("{} of {} ({:.0f}%)", held, all, 100 * value()); }
};

struct FilmReview {
    Share charges;
    Share close_charges;
    Share routs;
    Share close_routs;
    Share spells;
    /// Of the ticks of close shots, and of all ticks.
    Share hidden_subjects;
    Share overviews;
    std::vector<float> shot_lengths;
};

void review_events(FilmReview& review, const FilmCrew& crew, const FilmedBattle& filmed) {
    for (const battle::Event& event : filmed.events) {
        // A spectator's view has every regiment, even one that has just left the field.
        const battle::View& view = crew.view();
        const battle::OwnRegiment* actor = event.time == view.time ? view.find_own(event.actor) : nullptr;
        if (actor == nullptr) continue;
        const bool is_shown = crew.shows(to_metres(actor->pose.position));
        if (event.kind == battle::EventKind::clash && event.charged) {
            review.charges.count(is_shown);
            review.close_charges.count(is_shown && crew.is_close());
        } else if (event.kind == battle::EventKind::flee) {
            review.routs.count(is_shown);
            review.close_routs.count(is_shown && crew.is_close());
        } else if (event.kind == battle::EventKind::spell) {
            review.spells.count(is_shown);
        }
    }
}

void review_film(FilmReview& review, const FilmedBattle& filmed, float speed) {
    FilmCrew crew(filmed);
    const SightLines sight_lines(*filmed.terrain);
    const float master = master_yaw(crew.scene.view());
    for (float length = 0; !crew.is_at_end();) {
        const int number = crew.director.shot().number;
        crew.play_tick(speed);
        length += 1 / (speed * ticks_per_second);
        const Shot& shot = crew.director.shot();
        if (shot.number != number) review.shot_lengths.push_back(std::exchange(length, 0));
        review_events(review, crew, filmed);
        review.overviews.count(!crew.is_close());
        ASSERT_LE(std::abs(crew.camera.yaw() - master), widest_shot_angle + 0.001F);
        if (const RegimentVisual* subject = crew.is_close() ? crew.scene.find(shot.subjects.front()) : nullptr)
            review.hidden_subjects.count(
                sight_lines.is_blocked(crew.camera.eye(), filmed.terrain->on_ground(subject->footprint.centre, 1.8F)));
    }
    for (int tick = 0; tick < 4 * ticks_per_second; ++tick) crew.play_tick(1, PlayState::paused);
    const Shot& last = crew.director.shot();
    ASSERT_EQ(last.kind, CameraShotKind::winners);
    ASSERT_FALSE(last.subjects.empty());
    EXPECT_EQ(crew.scene.view().outcome.value().winners, std::vector{last.subjects.front().seat});
    EXPECT_TRUE(crew.shows(crew.scene.find(last.subjects.front())->footprint.centre));
}

void print_review(const FilmReview& review, float speed) {
    const auto [shortest, longest] = std::ranges::minmax(review.shot_lengths);
    std::cout << fmt::format(
        "At {}x: {} shots of {:.1f} to {:.1f} s. In frame: charges {}, close {}; routs {}, close {}; spells {}. Ticks "
        "in "
        "overviews {}, with the subject hidden {}.\n",
        speed, review.shot_lengths.size(), shortest, longest, review.charges.text(), review.close_charges.text(),
        review.routs.text(), review.close_routs.text(), review.spells.text(), review.overviews.text(),
        review.hidden_subjects.text());
}

TEST(Director, FilmsMostChargesAndRoutsOfBotBattlesInShotsOfThreeToTenSeconds) {
    constexpr std::array speeds{1.0F, 8.0F};
    std::array<FilmReview, speeds.size()> reviews;
    for (std::uint64_t seed = 1; const std::string& map : battle::shipped().map_names()) {
        const FilmedBattle filmed = record_bot_battle(map, seed++);
        review_film(reviews[0], filmed, speeds[0]);
        // Fast play is filmed on a third of the maps, to keep the test short.
        if (seed % 3 == 0) review_film(reviews[1], filmed, speeds[1]);
    }
    for (std::size_t index = 0; index < speeds.size(); ++index) {
        const FilmReview& review = reviews[index];
        print_review(review, speeds[index]);
        EXPECT_GE(std::ranges::min(review.shot_lengths), 2.95F);
        EXPECT_LE(std::ranges::max(review.shot_lengths), 10.15F);
        EXPECT_GT(review.charges.value(), 0.75);
        EXPECT_GT(review.routs.value(), 0.75);
        EXPECT_GT(review.close_charges.value(), 0.6);
        EXPECT_GT(review.close_routs.value(), 0.6);
        EXPECT_GT(review.overviews.value(), 0.05);
        EXPECT_LT(review.hidden_subjects.value(), 0.1);
    }
}

/// Red's knights charge Blue's archers in the flank. `extra` joins Blue, and marches about.
FilmedBattle record_flank_charge(Viewer viewer, const battle::Unit& extra = battle::blue_reserve) {
    battle::BattleFixture fixture(
        {{{"knights", -60, -40, battle::east}}, {{"archers", -25, -40, battle::north}, extra}});
    fixture.attack("red-1", "blue-1");
    fixture.move("blue-2", extra.x, extra.y - 15);
    FilmedBattle filmed;
    for (int tick = 0; tick < 20 * ticks_per_second; ++tick) {
        filmed.add_view(fixture, viewer);
        fixture.run(1_ticks);
    }
    filmed.events = fixture.events(battle::EventKind::clash, "red-1");
    return filmed;
}

TEST(Director, IsCloseLowAndBesideAChargeBeforeItStrikesEvenAfterASeek) {
    const FilmedBattle filmed = record_flank_charge(spectator);
    const auto impact = static_cast<std::size_t>(filmed.events.at(0).time.count);
    for (const std::size_t first_tick : {std::size_t{0}, impact - 20}) {
        FilmCrew crew(filmed, first_tick);
        for (std::size_t tick = first_tick; tick < impact; ++tick) crew.play_tick();
        EXPECT_EQ(crew.director.shot_name(), "charge");
        EXPECT_GT(crew.director.shot().age, 1.5F);
        EXPECT_TRUE(crew.shows({-25, -40}) && crew.shows(crew.scene.find({Seat{0}, 1})->footprint.centre));
        EXPECT_LT(crew.camera.eye().z, 16);
        EXPECT_LT(std::abs(heading(crew.camera.yaw()).x), 0.5F);
    }
}

TEST(Director, PrefersAMarchAtTheFavouredPlaceToAChargeElsewhere) {
    const FilmedBattle filmed = record_flank_charge(spectator);
    const auto view = filmed.view(static_cast<std::size_t>(filmed.events.at(0).time.count) - 20);
    const auto subject_after_overview = [&](std::optional<glm::vec2> place) {
        ShotChooser chooser;
        chooser.update(*view, *filmed.terrain, {}, {.favoured_place = place}, 0);
        return chooser.update(*view, *filmed.terrain, {}, {.favoured_place = place}, 7).subjects.at(0).text();
    };
    EXPECT_EQ(subject_after_overview(std::nullopt), "red-1");
    EXPECT_EQ(subject_after_overview(glm::vec2(74, 65)), "blue-2");
}

TEST(Director, FindsTheImpactAsTheHighlightAndNothingInTheMarchBeforeIt) {
    const FilmedBattle filmed = record_flank_charge(spectator);
    const auto impact = static_cast<std::size_t>(filmed.events.at(0).time.count);
    const BattleCameraDirector director;
    const Highlight highlight = must(director.find_highlight(filmed.views));
    EXPECT_NEAR(static_cast<double>(highlight.index), static_cast<double>(impact), 1);
    EXPECT_EQ(highlight.units, (std::vector<UnitId>{{Seat{0}, 1}, {Seat{1}, 1}}));
    EXPECT_FALSE(director.find_highlight(std::span(filmed.views).first(impact - 2)));
}

TEST(Director, MovesTheCameraTheSameWayWhateverItsViewerCannotSee) {
    const auto path_of = [](Viewer viewer, const battle::Unit& hidden) {
        const FilmedBattle filmed = record_flank_charge(viewer, hidden);
        std::vector<glm::mat4> path;
        for (FilmCrew crew(filmed); !crew.is_at_end(); crew.play_tick()) path.push_back(crew.camera.world_to_clip());
        return path;
    };
    const battle::Unit elsewhere{"knights", 70, 20};
    EXPECT_TRUE(path_of(Seat{0}, battle::blue_reserve) == path_of(Seat{0}, elsewhere));
    EXPECT_FALSE(path_of(spectator, battle::blue_reserve) == path_of(spectator, elsewhere));
}

TEST(Director, ComesToRestInAPauseAndPullsBackInAWait) {
    const FilmedBattle filmed = record_flank_charge(spectator);
    FilmCrew crew(filmed, static_cast<std::size_t>(filmed.events.at(0).time.count) - 20);
    for (int tick = 0; tick < 10; ++tick) crew.play_tick();
    for (int tick = 0; tick < 150; ++tick) crew.play_tick(1, PlayState::paused);
    const glm::vec3 eye = crew.camera.eye();
    for (int tick = 0; tick < 150; ++tick) crew.play_tick(1, PlayState::paused);
    EXPECT_LT(glm::distance(eye, crew.camera.eye()), 0.01F);
    EXPECT_EQ(crew.director.shot_name(), "charge");
    for (int tick = 0; tick < 30; ++tick) crew.play_tick(1, PlayState::waiting);
    EXPECT_EQ(crew.director.shot_name(), "overview");
}

TEST(SightLines, AHillOrAWoodBlocksALowCameraButNotAHighOne) {
    for (const char* feature : {R"({"kind": "hill", "x": 0, "y": 0, "radius": 12, "height": 6})",
                                R"({"kind": "woods", "x": 0, "y": 0, "radius": 8})"}) {
        const battle::BattleFixture fixture({{battle::red_reserve}, {battle::blue_reserve}}, {feature});
        const auto terrain = terrain_of(*fixture.view(spectator).field, nullptr);
        const SightLines sight_lines(*terrain);
        EXPECT_TRUE(sight_lines.is_blocked({-30, 0, 3}, {16, 0, 1.5F})) << feature;
        EXPECT_FALSE(sight_lines.is_blocked({-30, 0, 60}, {16, 0, 1.5F})) << feature;
        EXPECT_FALSE(sight_lines.is_blocked({16, 40, 3}, {16, 0, 1.5F})) << feature;
    }
}

}  // namespace
}  // namespace sandtable::app
