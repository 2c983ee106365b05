// How a video is cut, and what the window asks the export command for.

#include "app/shell/video/video_shots.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "app/shell/video/export_request.hpp"
#include "app/shell/video/highlight_clips.hpp"
#include "tests/input/controller_fixture.hpp"

namespace sandtable::app {
namespace {

TurningPoint turning_point_at(Ticks time, float swing = 0.2F) {
    return {.time = time, .play_from = time - 5_s, .text = "A rout", .swing = swing};
}

std::vector<TurningPoint> random_turning_points(Ticks end) {
    std::vector<TurningPoint> points;
    for (int count = *rc::gen::inRange(0, 7); count > 0; --count) {
        const Ticks time{*rc::gen::resize(100, rc::gen::inRange(0, end.count + 1))};
        points.push_back(turning_point_at(time, static_cast<float>(*rc::gen::inRange(-99, 100)) / 100));
    }
    std::ranges::sort(points, {}, &TurningPoint::time);
    return points;
}

RC_GTEST_PROP(HighlightClips, AreInOrderHoldTheirPointsAndFillTheirBudgetUpToTheFinish, ()) {
    const Ticks end{*rc::gen::resize(100, rc::gen::inRange(1, 6001))};
    MatchReport report{};
    report.turning_points = random_turning_points(end);
    Ticks reached;
    Ticks total;
    for (const HighlightClip& clip : pick_highlight_clips(report, 0_s, end, 48_s)) {
        RC_ASSERT(clip.from.count >= reached.count && clip.until.count > clip.from.count);
        if (clip.point != nullptr) {
            RC_ASSERT(clip.from.count <= clip.point->time.count && clip.point->time.count <= clip.until.count);
        }
        total += clip.until - clip.from;
        reached = clip.until;
    }
    RC_ASSERT(reached.count == end.count);
    RC_ASSERT(total.count <= (48_s).count && total.count >= std::min(end, 36_s).count);
}

RC_GTEST_PROP(HighlightShots, PlayAMatchOfUnderAMinuteWholeWithNoCut, ()) {
    const Ticks end{*rc::gen::resize(100, rc::gen::inRange(1, 600))};
    MatchReport report{};
    report.turning_points = random_turning_points(end);
    const std::vector<VideoShot> shots = highlight_shots(report, {0_s, end, true}, 30);
    int played = 0;
    for (const VideoShot& shot : std::span(shots).subspan(1)) {
        RC_ASSERT(!shot.cut_to.has_value());
        if (shot.kind == ShotKind::playing) played += shot.frames;
    }
    RC_ASSERT(played == end.count * 3);
}

TEST(HighlightShots, CaptionTheGreatestTurningPointsInOrderBetweenATitleAndAClosingCard) {
    MatchReport report{};
    report.turning_points = {
        turning_point_at(50_s),  turning_point_at(100_s, 0.1F), turning_point_at(150_s, -0.5F), turning_point_at(152_s),
        turning_point_at(200_s), turning_point_at(250_s),       turning_point_at(270_s, 0.05F)};
    report.decisive_point = 1;
    const std::vector<VideoShot> shots = highlight_shots(report, {0_s, 300_s, true}, 10);
    std::vector<double> captioned;
    int frames = 0;
    for (const VideoShot& shot : shots) {
        frames += shot.frames;
        if (shot.caption != nullptr) captioned.push_back(shot.caption->time.amount());
    }
    // The decisive one is there however small its swing, and again over the finish and the last look.
    EXPECT_THAT(captioned, testing::ElementsAre(50, 100, 150, 200, 100, 100));
    EXPECT_THAT(frames, testing::AllOf(testing::Gt(580), testing::Le(600)));
    EXPECT_EQ(shots.front().kind, ShotKind::title_card);
    EXPECT_EQ(shots.back().kind, ShotKind::closing_card);
}

using ExportSourceTest = ControllerFixture;

TEST_F(ExportSourceTest, IsRefusedToAPlayerInARunningMatch) {
    EXPECT_EQ(export_source_of(controller.presenter()).error().code, error::forbidden);
    // A playtest shows everything, and then all that is missing is a file.
    controller.begin_playtest();
    controller.advance(1);
    EXPECT_THAT(export_source_of(controller.presenter()).error().message, testing::HasSubstr("not saved"));
}

TEST(ExportArguments, KeepTheViewAndTheMomentThatTheWindowShows) {
    const ExportSource source{"/replays/match.jsonl.gz", Seat{1}, 125_ticks};
    const auto file = export_file_for(source, ExportPart::from_here, ExportFormat::gif, "/exports");
    EXPECT_THAT(export_arguments(source, ExportPart::from_here, ExportFormat::gif, file),
                testing::ElementsAre("/replays/match.jsonl.gz", "--video", "/exports/match-blue-at-12s.gif", "--view",
                                     "2", "--at", "12.5", "--until", "42.5"));
}

}  // namespace
}  // namespace sandtable::app
