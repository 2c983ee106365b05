// Tests which sounds a battle cues, where and when. Real rules feed a real scene, and nothing is mixed.

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include "app/audio/game_sounds.hpp"
#include "app/games/battle/scene/battle_scene.hpp"
#include "app/games/battle/scene/effect_timing.hpp"
#include "app/games/registry.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::battle {
namespace {

/// Steps a battle at two frames a tick, and notes what one viewer is cued to hear.
class CueRecorder {
public:
    struct Heard {
        app::audio::Cue cue;
        /// The game time of the picture.
        float time = 0;
    };
    static constexpr float frame_s = 0.05F;

    explicit CueRecorder(BattleFixture& field, Viewer viewer = spectator)
        : field_(&field),
          viewer_(viewer),
          scene_(app::game_modules().front().make_scene({{}, viewer, view(), {}}, nullptr, nullptr)) {
        show_frame();
    }

    void run(Ticks duration) {
        for (Ticks done; done < duration; done += 1_ticks) {
            field_->run(1_ticks);
            wait(2 * frame_s);
        }
    }
    /// Runs until the event, and for a second more.
    void run_past(EventKind kind) {
        const std::size_t earlier = field_->events(kind).size();
        while (field_->events(kind).size() == earlier && field_->battle.time < 200_s && !field_->battle.outcome)
            run(1_ticks);
        ASSERT_GT(field_->events(kind).size(), earlier);
        run(1_s);
    }
    /// Shows frames with the clock stopped, as while lockstep waits.
    void wait(float seconds) {
        for (auto frames = std::lround(seconds / frame_s); frames > 0; --frames) show_frame();
    }

    void begin_ambient_motion() { scene_->set_ambient_motion(true); }

    [[nodiscard]] std::vector<std::string_view> one_shot_names() const {
        std::vector<std::string_view> names;
        for (const Heard& heard : one_shots) names.push_back(heard.cue.sound->name());
        return names;
    }
    /// The gain of the loops that play now, but for the wind.
    [[nodiscard]] std::map<std::string_view, float> loops() const {
        std::map<std::string_view, float> gains;
        for (const app::audio::Cue& cue : loops_) gains[cue.sound->name()] += cue.gain;
        EXPECT_EQ(gains.erase("wind"), 1U);
        return gains;
    }

    std::vector<Heard> one_shots;

private:
    [[nodiscard]] std::any view() const { return std::make_shared<const View>(field_->view(viewer_)); }
    void show_frame() {
        scene_->advance(view(), frame_s, 1);
        app::audio::Cues cues;
        sounds_->add_cues(*scene_, frame_s, 1, cues);
        for (const app::audio::Cue& cue : cues.one_shots) one_shots.push_back({cue, app::battle_scene(*scene_).time()});
        loops_ = cues.loops;
    }

    BattleFixture* field_;
    Viewer viewer_;
    std::shared_ptr<app::Scene> scene_;
    std::unique_ptr<app::GameSounds> sounds_ = app::game_modules().front().make_sounds();
    std::vector<app::audio::Cue> loops_;
};

/// Matches `CueRecorder::loops` if it has just these, which must be in alphabetical order.
template <class... Names>
auto are_loops(Names... names) {
    return testing::ElementsAre(testing::Key(names)...);
}

void expect_heard(const CueRecorder::Heard& heard, std::string_view name, Point place, float time) {
    EXPECT_EQ(heard.cue.sound->name(), name);
    EXPECT_LT(glm::distance(must(heard.cue.place), app::to_metres(place)), 0.01F) << name;
    EXPECT_GE(heard.time, time) << name;
    EXPECT_LT(heard.time, time + 2 * CueRecorder::frame_s) << name;
}

TEST(BattleSounds, FootMarchesAndHorseWalksOnlyWhileTheyMove) {
    BattleFixture field({{{"spearmen", 0, 0}, {"knights", 30, 0}}, {blue_reserve}});
    CueRecorder ear(field);
    ear.run(1_s);
    EXPECT_THAT(ear.loops(), are_loops());
    field.move("red-1", 0, 8);
    ear.run(2_s);
    EXPECT_THAT(ear.loops(), are_loops("march"));
    field.move("red-2", 30, 10);
    ear.run(2_s);
    EXPECT_THAT(ear.loops(), are_loops("hooves", "march"));
    ear.wait(1);
    EXPECT_THAT(ear.loops(), are_loops());
    ear.run(10_s);
    EXPECT_THAT(ear.loops(), are_loops());
    EXPECT_THAT(ear.one_shot_names(), testing::IsEmpty());
}

TEST(BattleSounds, AChargeGallopsCrashesAndBecomesAMeleeThatDiesAwayWhileLockstepWaits) {
    BattleFixture field({{{"knights", 0, -25}}, {{"swordsmen", 0, 0, south}}});
    CueRecorder ear(field);
    field.attack("red-1", "blue-1");
    ear.run_past(EventKind::charge);
    EXPECT_THAT(ear.loops(), are_loops("cries", "gallop"));
    ear.run_past(EventKind::clash);
    EXPECT_THAT(ear.one_shot_names(), testing::UnorderedElementsAre("charge crash", "clash"));
    EXPECT_THAT(ear.loops(), are_loops("cries", "melee"));

    const float din = ear.loops()["melee"];
    ear.wait(2);
    EXPECT_THAT(ear.loops()["melee"], testing::AllOf(testing::Gt(din / 10), testing::Lt(din / 2)));
    ear.wait(12);
    EXPECT_THAT(ear.loops(), are_loops());
    ear.begin_ambient_motion();
    ear.wait(1);
    EXPECT_THAT(ear.loops()["melee"], testing::AllOf(testing::Gt(din / 10), testing::Lt(din / 2)));
    ear.run(2_ticks);
    EXPECT_NEAR(ear.loops()["melee"], din, din / 10);
    EXPECT_EQ(ear.one_shots.size(), 2U);
}

TEST(BattleSounds, ARoutAndARallyEachHaveAHorn) {
    BattleFixture field({{{"swordsmen", 0, -8}, red_reserve}, {{"spearmen", 0, 0, south}, blue_reserve}});
    CueRecorder ear(field);
    field.attack("red-1", "blue-1");
    ear.run_past(EventKind::flee);
    EXPECT_EQ(ear.one_shot_names().back(), "rout horn");
    EXPECT_THAT(ear.loops(), testing::Contains(testing::Key("run")));
    field.hold("red-1");
    ear.run_past(EventKind::rally);
    EXPECT_EQ(ear.one_shot_names().back(), "rally horn");
    EXPECT_EQ(std::ranges::count(ear.one_shot_names(), "rout horn"), 1);
}

TEST(BattleSounds, TheRoutThatEndsTheBattleLeavesTheFanfareAlone) {
    BattleFixture field({{{"knights", 0, -20}}, {{"archers", 0, 0, north}}});
    CueRecorder ear(field);
    field.attack("red-1", "blue-1");
    ear.run_past(EventKind::army_broken);
    ASSERT_TRUE(field.battle.outcome);
    EXPECT_THAT(ear.one_shot_names(), testing::Contains("charge crash"));
    EXPECT_THAT(ear.one_shot_names(), testing::Not(testing::Contains("rout horn")));
}

TEST(BattleSounds, AVolleyIsLoosedAtTheArchersAndFallsAtTheTargetWhenItIsSeenTo) {
    BattleFixture field({{{"archers", 0, -30}}, {{"spearmen", 0, 0, south}}});
    CueRecorder ear(field);
    field.attack("red-1", "blue-1");
    ear.run_past(EventKind::volley);
    const View view = field.view(spectator);
    const ProjectileEffect& volley = view.effects.at(0);
    // Someone who tunes in now has missed the bows, but not the arrows.
    CueRecorder late_ear(field);
    ear.run(2_s);
    ASSERT_EQ(ear.one_shots.size(), 2U);
    expect_heard(ear.one_shots[0], "volley loose", volley.from, app::to_float(volley.time));
    expect_heard(ear.one_shots[1], "volley fall", volley.to, app::impact_time(volley, *view.rules));
    late_ear.wait(2);
    EXPECT_THAT(late_ear.one_shot_names(), testing::ElementsAre("volley fall"));
}

TEST(BattleSounds, EachSpellHasItsOwnSoundAndOneFromARulesFileHasItsStylesAtAnotherPitch) {
    const std::string scenario = R"({"format": 2, "rules": {
        "spells": {"frost": {"target": "enemy", "range": 35, "casting_s": 3, "cooldown_s": 45, "health": -5}},
        "units": {"mage": {"spells": ["fireball", "terror", "ward", "haste", "mend", "frost"]}}},
        "terrain": [], "armies": [
        {"regiments": [{"unit_type": "mage", "x": 0, "y": -20}, {"unit_type": "spearmen", "x": 15, "y": -20}]},
        {"regiments": [{"unit_type": "spearmen", "x": 0, "y": 5}]}]})";
    for (const auto& [spell, target, sound] :
         std::vector<std::array<std::string, 3>>{{"fireball", "blue-1", "fireball"},
                                                 {"terror", "blue-1", "terror"},
                                                 {"ward", "red-2", "ward"},
                                                 {"haste", "red-2", "haste"},
                                                 {"mend", "red-2", "mend"},
                                                 {"frost", "blue-1", "fireball"}}) {
        SCOPED_TRACE(spell);
        BattleFixture field = begin_scenario(scenario);
        field["red-2"].health -= Health::from(30);
        CueRecorder ear(field);
        field.cast("red-1", spell, target);
        ear.run(2_s);
        EXPECT_THAT(ear.loops(), are_loops("casting"));
        ear.run_past(EventKind::spell);
        const View view = field.view(spectator);
        const ProjectileEffect& effect = view.effects.at(0);
        ASSERT_EQ(ear.one_shots.size(), 2U);
        expect_heard(ear.one_shots[0], "spell launch", effect.from, app::to_float(effect.time));
        expect_heard(ear.one_shots[1], sound, effect.to, app::impact_time(effect, *view.rules));
        EXPECT_EQ(ear.one_shots[1].cue.pitch == 1, spell == sound);
    }
}

TEST(BattleSounds, ASpellLandsWhileTheFieldMovesOnInAWaitAndOnlyThenIsItsRoutSounded) {
    BattleFixture field = begin_scenario(R"({"format": 2, "rules": {"spells": {"terror": {"morale": -100}}},
        "terrain": [], "armies": [{"regiments": [{"unit_type": "mage", "x": 0, "y": -20}]},
        {"regiments": [{"unit_type": "archers", "x": 0, "y": 5, "order": {"kind": "hold"}},
                       {"unit_type": "spearmen", "x": 70, "y": 70}]}]})");
    CueRecorder ear(field);
    field.cast("red-1", "terror", "blue-1");
    ear.run(31_ticks);
    ASSERT_EQ(field.activity("blue-1"), Activity::fleeing);
    ear.wait(2);
    EXPECT_EQ(ear.one_shot_names().back(), "spell launch");
    ear.one_shots.clear();
    ear.begin_ambient_motion();
    ear.wait(1);
    EXPECT_THAT(ear.one_shot_names(), testing::IsSupersetOf({"terror", "rout horn"}));
}

TEST(BattleSounds, AFightThatComesIntoSightHasItsDinButNotItsFirstClash) {
    BattleFixture field({{{"light_cavalry", 0, -50}}, {{"swordsmen", -3, 40, east}}, {{"spearmen", 3, 40, west}}});
    CueRecorder ear(field, red);
    field.attack("blue-1", "gold-1");
    ear.run_past(EventKind::clash);
    EXPECT_THAT(ear.loops(), are_loops());
    field.move("red-1", 0, -15);
    ear.run(18_s);
    EXPECT_THAT(ear.loops(), are_loops("cries", "melee"));
    EXPECT_THAT(ear.one_shot_names(), testing::IsEmpty());
}

}  // namespace
}  // namespace sandtable::battle
