#include "app/shell/screenshots/replay_screenshot.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/format.h>

#include "app/platform/imgui_backend.hpp"
#include "app/platform/window.hpp"
#include "app/render/image.hpp"
#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/shell/panels/story_panels.hpp"
#include "app/shell/window_layout.hpp"

namespace sandtable::app {
namespace {

/// Draws what the controller's viewer knows at the shown moment, at 1280 × 720, with no controls and no later events.
Image draw_picture(MatchController& controller, FieldRenderer& renderer, std::string_view title) {
    constexpr glm::vec2 size(1280, 720);
    constexpr float banner_settle_seconds = 10;
    const gpu::Framebuffer target(glm::ivec2{size}, gpu::Framebuffer::Edges::sharp);
    imgui_backend::begin_frame({.size = size, .pointer = {-1, -1}});
    WindowLayout layout = lay_out_match(controller, size, ControlsVisibility::hidden);
    controller.update_viewports(banner_settle_seconds);
    draw_field(controller, renderer, {target.size(), 1, target.id()}, GraphicsQuality::full);
    draw_columns(layout, controller, renderer);
    draw_screenshot_top_bar(layout.top_bar, controller, title);
    draw_timeline_so_far(layout.timeline, controller);
    draw_status_line(layout.middle, controller);
    draw_headline(layout.overlays, controller);
    // A replay has toasts, but nothing to click.
    [[maybe_unused]] const AgentOverlayClicks clicks =
        draw_agent_hud_overlays(layout.overlays, controller.presenter().overlays(controller.presenter().scene()));
    imgui_backend::end_frame();
    return target.read();
}

}  // namespace

Result<> save_replay_picture(replay::Playback playback, std::size_t moment, Viewer viewer, GameModules games,
                             const std::filesystem::path& share_dir, const std::filesystem::path& png_path) {
    const auto context = Window::open_offscreen();
    if (!context) return pass_on(context);
    const std::string title = map_title(playback.replay().header());
    const Settings defaults;
    MatchController controller(std::move(playback), moment, viewer, games, defaults);
    const auto renderer = make_field_renderer(games, share_dir / "shaders");
    const auto png = png_of(draw_picture(controller, *renderer, title));
    if (!png) return pass_on(png);

    std::ofstream file(png_path, std::ios::binary);
    if (file << *png << std::flush) return {};
    return refuse(error::bad_file, fmt::format("{} cannot be written: {}.", printable(png_path.string(), 200),
                                               std::generic_category().message(errno)));
}

}  // namespace sandtable::app
