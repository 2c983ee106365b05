#include <fmt/format.h>

#include "app/arena/progress_bar.hpp"
#include "app/platform/window.hpp"
#include "app/session/terminal.hpp"
#include "app/shell/video/video_encoder.hpp"
#include "app/shell/video/video_renderer.hpp"
#include "app/shell/video/viewer_report.hpp"
#include "sim/os/signals.hpp"

namespace sandtable::app {
namespace {

/// The export dialog shows these lines, so they come often.
constexpr double video_progress_interval_s = 1;

std::size_t frame_count_of(std::span<const VideoShot> shots) {
    std::size_t frames = 0;
    for (const VideoShot& shot : shots) frames += static_cast<std::size_t>(shot.frames);
    return frames;
}

Result<> encode_shots(std::span<const VideoShot> shots, VideoRenderer& renderer, VideoEncoder& encoder) {
    ProgressBar progress(0, frame_count_of(shots), "frames", video_progress_interval_s);
    for (const VideoShot& shot : shots) {
        renderer.begin(shot);
        for (int frame = 0; frame < shot.frames; ++frame) {
            auto added = encoder.add_frame(renderer.next_frame(shot));
            if (added) added = encoder.add_sound(renderer.next_sound());
            if (!added) return added;
            progress.count_one();
        }
    }
    return {};
}

}  // namespace

Result<> export_video(replay::Playback playback, const VideoOptions& options, GameModules games,
                      const std::filesystem::path& share_dir) {
    const auto format = video_format_of(options.file);
    if (!format) return pass_on(format);
    const auto range = video_range_of(playback.replay(), options);
    if (!range) return pass_on(range);
    if (std::error_code missing; equivalent(options.file, playback.file(), missing))
        return refuse(error::bad_argument, "The video would replace the replay itself. Give it another name.");

    const glm::ivec2 size = options.size.value_or(format->default_size);
    const int frame_rate = options.frames_per_second.value_or(format->default_frames_per_second);
    os::catch_interrupts();
    const auto encoder = VideoEncoder::start(options.file, *format, {size, frame_rate, audio::sample_rate});
    if (!encoder) return pass_on(encoder);
    const auto context = Window::open_offscreen();
    if (!context) return pass_on(context);

    const GameInfo& game = game_named(games, playback.replay().header().game).info;
    const MatchReport report =
        options.highlights || range->reaches_result ? report_for_viewer(playback, game, options.viewer) : MatchReport{};
    const std::vector<VideoShot> shots = options.highlights
                                             ? highlight_shots(report, *range, frame_rate)
                                             : continuous_shots(playback.replay(), options.viewer, *range, frame_rate);
    log(fmt::format("filming {:.1f} s at {}x{}, {} frames a second.",
                    static_cast<double>(frame_count_of(shots)) / frame_rate, size.x, size.y, frame_rate));
    const GraphicsQuality quality =
        (*context)->is_software_rendered() ? format->software_quality : GraphicsQuality::full;
    VideoRenderer renderer(std::move(playback),
                           {options.viewer, size, frame_rate, quality, format->has_sound, options.highlights, &report},
                           games, share_dir / "shaders");
    auto saved = encode_shots(shots, renderer, **encoder);
    if (saved) saved = (*encoder)->finish();
    if (saved) log("saved " + options.file.string());
    return saved;
}

}  // namespace sandtable::app
