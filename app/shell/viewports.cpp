#include "app/shell/viewports.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sandtable::app {
namespace {

/// One of `count` parts of a split screen.
Rect split_area(const Rect& whole, std::size_t count, std::size_t index) {
    const glm::vec2 size = whole.size() / glm::vec2(2, count > 2 ? 2 : 1);
    return Rect::at(whole.low + size * glm::vec2(index % 2, index / 2), size).grown(-2);
}

}  // namespace

void Viewports::set_window(glm::vec2 size, const Rect& area, const Rect& safe_area, std::optional<Rect> uncovered) {
    window_ = size;
    area_ = area;
    safe_area_ = safe_area;
    uncovered_ = uncovered.value_or(safe_area);
}

bool Viewports::show(const Scenes& scenes, float seconds, bool with_banners, const DirectorCue& cue) {
    const glm::vec3 eye = camera_.eye();
    if (directed_scene_.lock() != scenes.front()) {
        directed_scene_ = scenes.front();
        director_ = scenes.front()->make_director();
    }
    camera_.set_window(window_, scenes.size() == 1 ? safe_area_ : split_area(area_, scenes.size(), 0));
    if (directing_ && director_) director_->steer(camera_, *scenes.front(), cue, seconds);
    bool moving = glm::distance(eye, camera_.eye()) > (directing_ && cue.state != PlayState::paused ? 0 : 0.01F);
    lay_out(scenes);
    if (!with_banners) layouts_ = {};
    for (std::size_t viewport = 0; viewport < viewports_.size(); ++viewport) {
        const bool sliding = with_banners && layouts_[viewport].arrange(viewports_[viewport], seconds);
        moving = moving || sliding || viewports_[viewport].scene->is_moving();
    }
    return moving;
}

void Viewports::lay_out(const Scenes& scenes) {
    viewports_.clear();
    if (scenes.size() == 1) return viewports_.push_back({scenes.front(), camera_, area_});
    for (const auto& scene : scenes) {
        const Rect area = split_area(area_, scenes.size(), viewports_.size());
        viewports_.push_back({scene, camera_.shifted_to(area), area});
    }
}

void Viewports::set_directing(bool on) {
    if (std::exchange(directing_, on) == on) return;
    on ? directed_scene_.reset() : camera_.release_pose();
}

bool Viewports::move_by_hand(const std::function<void(Camera&)>& move) {
    Camera own = camera_;
    own.release_pose();
    const glm::vec3 eye = own.eye();
    move(own);
    const bool moved = own.eye() != eye;
    directing_ = directing_ && !moved;
    if (!directing_) camera_ = own;
    return moved;
}

void Viewports::reset(float home_yaw) {
    home_yaw_ = home_yaw;
    camera_.frame_table(home_yaw);
    scroller_ = {};
    directing_ = false;
    layouts_ = {};
}

bool Viewports::handle(const InputEvent& event, const KeyBindings& keys, bool spectating) {
    if (scroller_.handle(event, keys)) return true;
    if (!controls_.is_dragging() || dragged_index_ >= viewports_.size()) dragged_index_ = index_at(event.pointer);
    // The viewports of a split screen share one camera, which works in the first viewport's coordinates.
    InputEvent in_first_viewport = event;
    in_first_viewport.pointer += viewports_.front().area.low - viewports_[dragged_index_].area.low;
    bool taken = false;
    move_by_hand([&](Camera& camera) {
        taken = controls_.handle(in_first_viewport, camera, {keys, spectating, home_yaw_});
        // A camera key stops the director even if the user's own camera is already where the key leads.
        if (taken && event.kind == InputEvent::Kind::keystroke) directing_ = false;
    });
    return taken;
}

bool Viewports::scroll(HeldInput held, float seconds) {
    // On a full screen the pointer stops at the window's rim, so that counts as the field's edge, even over a bar.
    constexpr float rim = 4;
    const Rect window{{}, window_};
    const bool is_at_rim =
        held.pointer && window.contains(*held.pointer) && !window.grown(-rim).contains(*held.pointer);
    if (controls_.is_dragging() || (held.is_over_panel && !is_at_rim)) held.pointer.reset();
    if (held.pointer && is_at_rim) held.pointer = glm::clamp(*held.pointer, area_.low + 1.0F, area_.high - 1.0F);
    return move_by_hand([&](Camera& camera) { scroller_.scroll(camera, held, area_, seconds); });
}

bool Viewports::is_in_view(glm::vec2 place) const {
    return uncovered_.contains(viewports_.front().pixel_of(place));
}

void Viewports::keep_in_view(std::span<const glm::vec2> places) {
    // The margin leaves room for a banner, and for the status line.
    constexpr float margin = 64;
    if (viewports_.size() != 1) return;
    // The whole table stays framed for as long as no panel is in the way.
    if (camera_.is_framing_table() && std::ranges::all_of(places, [&](glm::vec2 place) { return is_in_view(place); }))
        return;
    std::vector<glm::vec3> points;
    for (const glm::vec2 place : places) points.emplace_back(place, viewports_.front().scene->height_at(place));
    move_by_hand([&](Camera& camera) { camera.keep_in_view(points, uncovered_.grown(-margin)); });
}

void Viewports::set_camera(const Camera& camera) {
    directing_ = false;
    camera_ = camera;
    camera_.release_pose();
}

void Viewports::look_at(glm::vec2 place) {
    set_directing(false);
    camera_.look_closely_at(place);
}

std::size_t Viewports::index_at(glm::vec2 pixel) const {
    const auto found =
        std::ranges::find_if(viewports_, [&](const Viewport& viewport) { return viewport.area.contains(pixel); });
    return found == viewports_.end() ? 0 : static_cast<std::size_t>(found - viewports_.begin());
}

}  // namespace sandtable::app
