#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/render/field_renderer.hpp"
#include "app/render/image.hpp"
#include "app/shell/match_controller.hpp"
#include "app/shell/soundtrack.hpp"
#include "app/shell/video/video_shots.hpp"

namespace sandtable::app {

/// Plays a replay in fixed steps of time, and makes the picture and the sound of each frame. It needs an OpenGL
/// context.
class VideoRenderer {
public:
    /// What is filmed, and how.
    struct Setup {
        Viewer viewer;
        glm::ivec2 size{};
        int frames_per_second = 0;
        GraphicsQuality quality = GraphicsQuality::full;
        bool has_sound = true;
        bool has_captions = false;
        /// For the captions and the closing card. It must outlive the renderer.
        const MatchReport* report = nullptr;
    };

    VideoRenderer(replay::Playback playback, const Setup& setup, GameModules games,
                  const std::filesystem::path& shaders);

    /// Makes the shot's cut, and plays or pauses the match.
    void begin(const VideoShot& shot);
    /// Advances by one frame of the shot, and draws it.
    [[nodiscard]] Image next_frame(const VideoShot& shot);
    /// The sound that goes with the last frame, as `Soundtrack::mix` gives it. Call it once for each frame. Empty
    /// without `has_sound`.
    [[nodiscard]] std::span<const float> next_sound();

private:
    void cut_to(Ticks time);
    void set_playing(bool playing);
    void advance(float seconds);
    void mix(std::int64_t sample_pairs);
    void draw(const VideoShot& shot);

    Setup setup_;
    std::string map_;
    Settings settings_;
    MatchController controller_;
    std::unique_ptr<FieldRenderer> field_;
    gpu::Framebuffer target_;
    Soundtrack soundtrack_;
    std::vector<float> samples_;
    std::int64_t frames_mixed_ = 0;
};

}  // namespace sandtable::app
