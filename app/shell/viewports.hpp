#pragma once

#include <array>
#include <vector>

#include "app/input/camera_controls.hpp"
#include "app/input/camera_scroller.hpp"
#include "app/scene/banner_layout.hpp"
#include "app/scene/camera_director.hpp"

namespace sandtable::app {

/// The camera, a viewport for each scene on screen, and their banners.
class Viewports {
public:
    /// `area` is where the field shows, and the table is framed in `safe_area`. `uncovered` is the part that no panel
    /// covers, if that is less.
    void set_window(glm::vec2 size, const Rect& area, const Rect& safe_area,
                    std::optional<Rect> uncovered = std::nullopt);
    /// Lays out a viewport for each scene, and animates for `seconds`. True if the picture is still moving.
    bool show(const Scenes& scenes, float seconds, bool with_banners, const DirectorCue& cue = {});

    /// Frames the table with `home_yaw` pointing up the screen, stops the director and clears the banners.
    void reset(float home_yaw);
    /// True if the camera consumed the event.
    bool handle(const InputEvent& event, const KeyBindings& keys, bool spectating);
    /// Pans by the held keys and the pointer. True if the camera has moved.
    bool scroll(HeldInput held, float seconds);
    void cancel_drag() { controls_ = {}; }
    void look_at(glm::vec2 place);
    /// Takes the camera of another view of the field, and stops the director.
    void set_camera(const Camera& camera);
    [[nodiscard]] const Camera& camera() const { return camera_; }
    /// Moves the camera, if it must, so that the places are on the screen and clear of the panels.
    void keep_in_view(std::span<const glm::vec2> places);
    /// The director starts with a cut. Stopping it gives the user's own angle back.
    void set_directing(bool on);
    void toggle_director() { set_directing(!directing_); }

    [[nodiscard]] bool is_in_view(glm::vec2 place) const;
    [[nodiscard]] glm::vec3 eye() const { return camera_.eye(); }
    [[nodiscard]] float home_yaw() const { return home_yaw_; }
    [[nodiscard]] bool has_director() const { return director_ != nullptr; }
    [[nodiscard]] bool is_directing() const { return directing_; }
    /// Null if the game has none.
    [[nodiscard]] const CameraDirector* director() const { return director_.get(); }
    [[nodiscard]] bool is_framing_table() const { return camera_.is_framing_table(); }
    [[nodiscard]] const std::vector<Viewport>& all() const { return viewports_; }
    [[nodiscard]] const std::vector<UnitBanner>& banners_of(std::size_t viewport) const {
        return layouts_[viewport].banners();
    }
    [[nodiscard]] const Viewport& viewport_under(glm::vec2 pixel) const { return viewports_[index_at(pixel)]; }
    [[nodiscard]] std::size_t index_at(glm::vec2 pixel) const;

private:
    void lay_out(const Scenes& scenes);
    /// Lets `move` change the user's camera. If it does, that stops the director. Returns whether it did.
    bool move_by_hand(const std::function<void(Camera&)>& move);

    glm::vec2 window_{1280, 720};
    Rect area_{{}, window_};
    Rect safe_area_ = area_;
    Rect uncovered_ = area_;
    Camera camera_;
    float home_yaw_ = pi / 2;
    CameraControls controls_;
    CameraScroller scroller_;
    /// The viewport in which a drag began, even after the pointer has left it.
    std::size_t dragged_index_ = 0;
    /// The scene that `director_` follows. A seek or another view has another scene.
    std::weak_ptr<const Scene> directed_scene_;
    std::shared_ptr<CameraDirector> director_;
    bool directing_ = false;
    std::vector<Viewport> viewports_;
    std::array<BannerLayout, max_seats> layouts_;
};

}  // namespace sandtable::app
