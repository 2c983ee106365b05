#include "app/shell/screenshot_renderer.hpp"

#include <stdexcept>

#include <glm/common.hpp>

#include "app/games/battle/hud/map_legend.hpp"
#include "app/platform/imgui_backend.hpp"
#include "app/shell/game_hud.hpp"
#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/shell/window_layout.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

/// That of a new window, so that cards and toasts are where the person sees them.
constexpr glm::vec2 full_size(1280, 720);
constexpr float axis_label_room = 44;
constexpr double longest_rest_s = 0.25;

Viewport from_above(const std::shared_ptr<const Scene>& scene, const Layout& layout) {
    const Rect area{{0, layout.top_bar.high.y}, full_size};
    Camera camera;
    camera.set_window(full_size, area);
    camera.frame_table(pi / 2);
    camera.toggle_overhead();
    return {scene, camera, area};
}

Image draw_map(FieldRenderer& renderer, const std::shared_ptr<const Scene>& scene, const match::RoomStatus& status,
               const VisibleOverlays& overlays) {
    const gpu::Target target(glm::ivec2(full_size), gpu::Target::Edges::sharp);
    const imgui_backend::ScopedImGuiContext imgui_context;
    imgui_backend::begin_frame({.size = full_size, .pointer = {-1, -1}});
    const Layout layout = lay_out_columns(full_size, 0);
    const Viewport viewport = from_above(scene, layout);
    renderer.draw(std::span(&viewport, 1), {target.size(), 1, target.id()}, GraphicsQuality::full);

    const GameHud& face = hud_of(status.game);
    face.draw_plain_marks(viewport);
    draw_ground_drawings(viewport, overlays);
    draw_captions(viewport, face.draw_plain_labels(viewport), overlays);
    map_heading(layout.top_bar, status, scene->viewer());
    face.draw_key(layout.left, layout.right, status, *scene);
    // There is no pointer to click with.
    [[maybe_unused]] const PinClicks clicks = draw_pins(layout.overlays.grown(0, -axis_label_room), overlays);
    imgui_backend::end_frame();
    ui::test_dump::discard();
    return target.read();
}

}  // namespace

void ScreenshotRenderer::serve() {
    const match::WallTime started = match::wall_now();
    if (started < rests_until_) return;
    session_->screenshot_queue().serve_one([this](const mcp::ScreenshotRequest& request) { return take(request); });
    // An agent that asks without pause must leave the window time for its own frames.
    const match::WallTime now = match::wall_now();
    if (session_->options().has_window) rests_until_ = now + std::min(now - started, longest_rest_s);
}

Result<> ScreenshotRenderer::set_up() {
    if (!session_->options().has_window && !offscreen_) {
        auto opened = Window::open_offscreen();
        if (!opened) return pass_on(opened);
        offscreen_ = std::move(*opened);
    }
    if (!renderer_) renderer_.emplace(session_->options().share_dir / "shaders");
    return {};
}

Result<std::string> ScreenshotRenderer::take(const mcp::ScreenshotRequest& request) try {
    if (const auto ready = set_up(); !ready || !renderer_) return pass_on(ready);
    const match::RoleAssignment& assignment = request.agent->assignment;
    const auto room = session_->host().snapshot(assignment.room_id);
    if (!room || (request.viewer && request.viewer->index >= room->status().participants.size()))
        return refuse(error::unavailable, "The match has changed meanwhile. Try again.");
    const match::PlayerSnapshot& player_snapshot = room->for_viewer(request.viewer);
    const auto scene = scene_for(player_snapshot, land_);
    land_ = scene->shared_land();
    AgentOverlays pinboard;
    pinboard.refresh(session_->host().credentials(), player_snapshot.status, match::wall_now());
    const Reader reader = assignment.role == match::Role::player ? Reader::player_agent : Reader::onlooker;
    const Image image = draw_map(*renderer_, scene, player_snapshot.status, pinboard.still_for(reader, *scene));
    return png_of(shrunk(image, glm::ivec2(glm::round(full_size * static_cast<float>(request.scale)))));
} catch (const std::runtime_error& failure) {
    // A missing font or shader must not end the matches of a host that needs neither to play.
    return refuse(error::unavailable, failure.what());
}

}  // namespace sandtable::app
