#include "app/render/dynamic_resolution.hpp"

#include <algorithm>
#include <functional>
#include <random>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "app/shell/settings.hpp"
#include "sim/core/json/json.hpp"
#include "sim/os/files.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::app {
namespace {

/// The milliseconds that a made-up machine takes for a frame at some scale.
using FrameCost = std::function<double(float)>;

FrameCost cost_of(double fixed_ms, double pixels_ms) {
    return [=](float scale) { return fixed_ms + pixels_ms * scale * scale; };
}

/// Drives the controller as the window does, on a clock of its own.
struct PretendedWindow {
    DynamicResolution resolution = {};
    int rows = 720;
    bool camera_moves = false;
    int changes = 0;
    double lowered_s = 0;

    [[nodiscard]] float scale() const { return resolution.scale(); }

    void play(double seconds, const FrameCost& cost) {
        while (seconds > 0) {
            const float before = scale();
            const double work_s = cost(before) / 1000;
            const double frame_s = std::max(work_s, 1.0 / 60);
            resolution.record({work_s, camera_moves, rows});
            resolution.advance(static_cast<float>(frame_s), true);
            changes += scale() != before ? 1 : 0;
            lowered_s += before < 1 ? frame_s : 0;
            seconds -= frame_s;
        }
    }

    void rest(int seconds) {
        for (int poll = 0; poll < seconds * 25; ++poll) resolution.advance(0.04F, false);
    }
};

TEST(DynamicResolution, AFastMachineKeepsFullResolutionThroughSlowFrames) {
    PretendedWindow window;
    int frame = 0;
    // Every sixth frame redraws the fog, and now and then three in a row stall.
    window.play(60, [&](float) {
        ++frame;
        if (frame % 100 < 3) return 900.0;
        return frame % 6 == 0 ? 25.0 : 12.0;
    });
    EXPECT_EQ(window.changes, 0);
}

TEST(DynamicResolution, ASlowMachineSoonFitsTheBudgetAndStaysThere) {
    for (const double pixels_ms : {10.0, 13.0, 17.0, 22.0}) {
        PretendedWindow window;
        std::mt19937 random(1);
        const FrameCost cost = cost_of(6, pixels_ms);
        const FrameCost noisy = [&](float scale) {
            return cost(scale) + static_cast<double>(random() % 200) / 100 - 1;
        };
        window.play(3, noisy);
        EXPECT_LE(cost(window.scale()), ResolutionScaler::budget_s * 1000) << pixels_ms;
        window.play(300, noisy);
        EXPECT_LE(window.changes, 3) << pixels_ms;
        EXPECT_GT(cost(window.scale()), 0.75 * ResolutionScaler::budget_s * 1000) << pixels_ms;
    }
}

TEST(DynamicResolution, TheFloorFollowsTheWindowsHeight) {
    PretendedWindow window{.rows = 1080};
    window.play(5, cost_of(10, 200));
    EXPECT_EQ(window.scale(), 0.5F);
    window.rows = 720;
    window.play(5, cost_of(10, 200));
    EXPECT_EQ(window.scale(), 0.6F);
}

TEST(DynamicResolution, ALowerResolutionThatIsNoFasterIsUndoneAndSeldomTriedAgain) {
    // A driver that hides its wait for a 30 Hz screen in the drawing, and a stretch that costs more than it saves.
    for (const FrameCost& cost : {cost_of(33, 0), cost_of(24, -4)}) {
        PretendedWindow window;
        window.play(600, cost);
        EXPECT_EQ(window.scale(), 1);
        EXPECT_LE(window.changes, 10);
        EXPECT_LT(window.lowered_s, 3);
    }
}

TEST(DynamicResolution, FullResolutionReturnsWhenThereIsTime) {
    PretendedWindow window;
    window.play(5, cost_of(10, 40));
    ASSERT_EQ(window.scale(), 0.6F);
    window.play(8, cost_of(4, 6));
    EXPECT_EQ(window.scale(), 1);
}

TEST(DynamicResolution, AStepUpThatDoesNotLastIsTriedLessAndLess) {
    PretendedWindow window;
    const FrameCost cliff = [](float scale) { return scale == 1 ? 16.0 : 9.0; };
    window.play(300, cliff);
    window.changes = 0;
    window.play(300, cliff);
    EXPECT_LE(window.changes, 2);
}

TEST(DynamicResolution, APictureAtRestIsSharpAndOneChangeDoesNotBlurIt) {
    PretendedWindow window;
    window.play(5, cost_of(10, 40));
    window.rest(1);
    EXPECT_EQ(window.scale(), 1);
    window.resolution.advance(2, true);
    EXPECT_EQ(window.scale(), 1);

    window.play(0.3, cost_of(10, 40));
    EXPECT_EQ(window.scale(), 0.6F);
    window.rest(40);
    window.play(0.4, cost_of(4, 6));
    EXPECT_EQ(window.scale(), 1);
}

TEST(DynamicResolution, FramesThatOnlyThePointerAsksForAreNotJudged) {
    DynamicResolution resolution;
    for (int frame = 0; frame < 200; ++frame) {
        resolution.record({0.05, false, 720});
        resolution.advance(0.05F, false);
    }
    for (int frame = 0; frame < 30; ++frame) resolution.advance(0.02F, true);
    EXPECT_EQ(resolution.scale(), 1);
}

TEST(DynamicResolution, AMovingCameraHasItsOwnScaleWhichANudgeDoesNotBring) {
    PretendedWindow window;
    const auto pan = [&](double seconds) {
        window.camera_moves = true;
        window.play(seconds, cost_of(6, 16));
        const float reached = window.scale();
        window.camera_moves = false;
        window.play(1, cost_of(6, 5));
        EXPECT_EQ(window.scale(), 1);
        return reached;
    };
    const float learned = pan(3);
    EXPECT_LT(learned, 1);
    EXPECT_EQ(pan(0.1), 1);
    EXPECT_EQ(pan(0.3), learned);
}

TEST(DynamicResolution, MovingTheCameraNeverRaisesTheScale) {
    PretendedWindow window;
    window.play(5, cost_of(10, 40));
    window.changes = 0;
    window.camera_moves = true;
    window.play(5, cost_of(10, 60));
    EXPECT_EQ(window.changes, 0);
}

TEST(DynamicResolution, OnlySettingsThatTurnItOffNeedFormat2) {
    Settings settings = load_settings(SANDTABLE_ROOT "/tests/samples/settings-format-2.json").value().settings;
    EXPECT_FALSE(settings.dynamic_resolution);
    const ScratchFolder folder;
    const auto file = folder.write("settings.json", R"({"format": 1})");
    for (const bool is_on : {false, true}) {
        settings.dynamic_resolution = is_on;
        ASSERT_TRUE(save_settings(file, settings));
        EXPECT_EQ(load_settings(file).value().settings, settings);
        EXPECT_EQ(parse_json(os::read_file(file).value()).value()["format"], is_on ? 1 : 2);
    }
}

}  // namespace

}  // namespace sandtable::app
