#include "app/shell/screenshots/agent_screenshots.hpp"

#include <stdexcept>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "app/platform/imgui_backend.hpp"
#include "app/shell/game_hud.hpp"
#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/shell/panels/title_bar.hpp"
#include "app/shell/window_layout.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

/// The default window size, so that cards and toasts are where the user sees them.
constexpr glm::vec2 full_size(1280, 720);
constexpr float axis_label_room = 44;
constexpr double max_pause_s = 0.25;

Viewport overhead_viewport(const std::shared_ptr<const Scene>& scene, const WindowLayout& layout) {
    const Rect area{{0, layout.top_bar.high.y}, full_size};
    Camera camera;
    camera.set_window(full_size, area);
    camera.frame_table(pi / 2);
    camera.toggle_overhead();
    return {scene, camera, area};
}

/// Draws the time, the phase and whose view it is.
void draw_screenshot_header(const Rect& box, const GameLabels& labels, const match::RoomStatus& status, Viewer viewer) {
    TitleBar bar(box);
    bar.text(bar.rest.cut_left(status.turn_based ? 72 : 60, ui::gap), capitalised(moment_text(status, status.time)),
             ui::heading);
    bar.text(bar.rest.cut_right(340), labels.axes, ui::body.coloured(ui::muted).right_aligned());
    const bool counts_turns = status.turn && !status.turn_based && status.phase == match::Phase::battle;
    const std::string phase = status.result ? status.result_text()
                                            : capitalised(in_words(name_of(status.phase))) +
                                                  (counts_turns ? fmt::format(", turn {}.", *status.turn) : ".");
    bar.text(bar.rest,
             fmt::format("{}{} {}", phase, status.paused ? " Paused." : "",
                         viewer ? fmt::format("Through {}'s eyes: {}.", viewer->colour(), labels.unseen)
                                : std::string(labels.all_seen)),
             ui::body);
}

Image draw_map(FieldRenderer& renderer, const GameHud& hud, const std::shared_ptr<const Scene>& scene,
               const match::RoomStatus& status, const VisibleOverlays& overlays) {
    const gpu::Framebuffer target(glm::ivec2(full_size), gpu::Framebuffer::Edges::sharp);
    const imgui_backend::ScopedImGuiContext imgui_context;
    imgui_backend::begin_frame({.size = full_size, .pointer = {-1, -1}});
    const WindowLayout layout = lay_out_columns(full_size, 0);
    const Viewport viewport = overhead_viewport(scene, layout);
    renderer.draw(std::span(&viewport, 1), {target.size(), 1, target.id()}, GraphicsQuality::full);

    hud.draw_screenshot_ground_overlays(viewport);
    draw_ground_drawings(viewport, overlays);
    draw_captions(viewport, hud.draw_screenshot_labels(viewport), overlays);
    draw_screenshot_header(layout.top_bar, hud.labels(), status, scene->viewer());
    hud.draw_screenshot_legend(layout.left, layout.right, status, *scene);
    // There is no pointer to click with.
    [[maybe_unused]] const AgentOverlayClicks clicks =
        draw_agent_hud_overlays(layout.overlays.grown(0, -axis_label_room), overlays);
    imgui_backend::end_frame();
    ui::test_dump::discard();
    return target.read();
}

}  // namespace

void ScreenshotRenderer::serve() {
    const match::WallTime started = match::wall_now();
    if (started < next_render_at_) return;
    session_->screenshot_queue().serve_one([this](const ScreenshotContents& contents) { return render(contents); });
    // An agent that asks without pause must leave the window time for its own frames.
    const match::WallTime now = match::wall_now();
    if (session_->options().has_window) next_render_at_ = now + std::min(now - started, max_pause_s);
}

Result<> ScreenshotRenderer::set_up() {
    if (!session_->options().has_window && !offscreen_) {
        auto opened = Window::open_offscreen();
        if (!opened) return pass_on(opened);
        offscreen_ = std::move(*opened);
    }
    if (!renderer_) renderer_ = make_field_renderer(games_, session_->options().shaders_dir());
    return {};
}

Result<std::string> ScreenshotRenderer::render(const ScreenshotContents& contents) try {
    if (const auto ready = set_up(); !ready) return pass_on(ready);
    const match::RoomStatus& status = contents.snapshot.status;
    const GameModule& game = game_named(games_, status.game);
    const auto scene = game.make_scene(contents.snapshot, nullptr, terrain_);
    terrain_ = scene->shared_terrain();
    const auto shows_unit = [&](std::string_view name) { return scene->unit_in_sight(name).has_value(); };
    const Image image = draw_map(*renderer_, *game.hud, scene, status,
                                 contents.overlays.still({contents.audience, scene->viewer(), shows_unit}));
    return png_of(shrunk(image, glm::ivec2(glm::round(full_size * static_cast<float>(contents.scale)))));
} catch (const std::runtime_error& failure) {
    // A missing font or shader must not end the matches of a host that needs neither to play.
    return refuse(error::unavailable, failure.what());
}

}  // namespace sandtable::app
