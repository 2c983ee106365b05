#include "app/shell/video/video_renderer.hpp"

#include <algorithm>
#include <cmath>

#include "app/platform/imgui_backend.hpp"
#include "app/shell/clean_view.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/shell/video/video_cards.hpp"
#include "app/shell/window_layout.hpp"
#include "app/story/text_masking.hpp"
#include "app/ui/test_dump.hpp"
#include "app/ui/text_filter.hpp"

namespace sandtable::app {
namespace {

/// A cut plays this much unseen first, so that arrows are in the air and the director has found the action.
constexpr Ticks pre_roll_length = 3_s;

/// Rounded up, so that a whole number of steps never falls just short of a tick.
float step_seconds_at(int steps_per_second) {
    return std::nextafter(1.0F / static_cast<float>(steps_per_second), 2.0F);
}

/// Pixels per layout unit. A small video is laid out as a smaller window, so that its text stays readable.
float video_density(glm::vec2 pixels) {
    const auto scale_from = [&](glm::vec2 layout) { return std::min(pixels.x / layout.x, pixels.y / layout.y); };
    return std::max(scale_from({1280, 720}), std::min(scale_from({960, 540}), 1.0F));
}

}  // namespace

VideoRenderer::VideoRenderer(replay::Playback playback, const Setup& setup, GameModules games,
                             const std::filesystem::path& shaders)
    : setup_(setup),
      map_(map_title(playback.replay().header())),
      controller_(std::move(playback), 0, setup.viewer, games, settings_),
      field_(make_field_renderer(games, shaders)),
      target_(setup.size, gpu::Framebuffer::Edges::sharp),
      soundtrack_(games) {
    // The first frame tells the camera the shape of the picture, which the director needs before any shot.
    draw({});
    controller_.viewports().set_directing(true);
}

void VideoRenderer::begin(const VideoShot& shot) {
    controller_.set_favoured_place(shot.place ? std::optional(to_metres(*shot.place)) : std::nullopt);
    if (shot.cut_to) cut_to(*shot.cut_to);
    set_playing(shot.kind == ShotKind::playing);
}

void VideoRenderer::cut_to(Ticks time) {
    controller_.presenter().scrub_to(std::max(time - pre_roll_length, 0_ticks));
    set_playing(true);
    while (controller_.status().time < time && controller_.presenter().replay_client()->is_playing()) {
        advance(step_seconds_at(ticks_per_second));
        mix(audio::sample_rate / ticks_per_second);
    }
}

void VideoRenderer::set_playing(bool playing) {
    // Unlike `TogglePause`, a speed does not start a replay again from its end. A replay refuses neither command.
    std::ignore = controller_.presenter().send(playing ? MatchCommand(command::SetSpeed{1}) : command::Pause{});
}

void VideoRenderer::advance(float seconds) {
    controller_.advance(seconds);
    if (setup_.has_sound) soundtrack_.update(controller_, seconds);
}

Image VideoRenderer::next_frame(const VideoShot& shot) {
    advance(step_seconds_at(setup_.frames_per_second));
    draw(shot);
    return target_.read();
}

std::span<const float> VideoRenderer::next_sound() {
    // Not every frame rate divides the sample rate, so the frames' lengths may differ by a sample.
    const auto samples_in = [&](std::int64_t frames) { return frames * audio::sample_rate / setup_.frames_per_second; };
    ++frames_mixed_;
    mix(samples_in(frames_mixed_) - samples_in(frames_mixed_ - 1));
    return samples_;
}

void VideoRenderer::mix(std::int64_t sample_pairs) {
    if (!setup_.has_sound) return;
    samples_.resize(2 * static_cast<std::size_t>(sample_pairs));
    soundtrack_.mix(samples_);
}

void VideoRenderer::draw(const VideoShot& shot) {
    const float density = video_density(setup_.size);
    const RenderSurface surface{setup_.size, density, target_.id()};
    imgui_backend::begin_frame({.size = glm::vec2(setup_.size) / density, .density = density, .pointer = {-1, -1}});
    const ui::ScopedTextFilter filter(with_private_words_masked);
    if (shot.kind == ShotKind::title_card || shot.kind == ShotKind::closing_card) {
        field_->draw(controller_.viewports().all(), surface, setup_.quality);
    } else {
        draw_clean_view(controller_, *field_, surface, setup_.quality,
                        setup_.has_captions ? caption_strip_height(*setup_.report) : 0);
    }

    if (shot.kind == ShotKind::title_card) draw_title_card(controller_.status(), map_);
    if (shot.kind == ShotKind::closing_card) draw_closing_card(controller_.status(), *setup_.report);
    if (shot.caption != nullptr) draw_turning_point_caption(controller_.status(), *setup_.report, *shot.caption);
    imgui_backend::end_frame();
    ui::test_dump::discard();
}

}  // namespace sandtable::app
