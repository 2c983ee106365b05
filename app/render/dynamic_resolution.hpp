#pragma once

#include "app/render/resolution_scaler.hpp"

namespace sandtable::app {

/// Decides the resolution of the light picture's field. It is lowered only while something moves.
class DynamicResolution {
public:
    /// What one frame cost.
    struct DrawnFrame {
        /// With no wait for vsync, a frame limit or input.
        double seconds = 0;
        bool camera_moved = false;
        /// The window's height in pixels.
        int rows = 0;
    };

    /// Advances by `seconds` of wall time, whether or not a frame follows.
    void advance(float seconds, bool scene_changed);
    /// Takes a frame that was drawn at `scale()`.
    void record(const DrawnFrame& frame);

    /// The share of the window's width and height.
    [[nodiscard]] float scale() const;

private:
    /// Follows a movement, and ignores short starts and stops.
    class Debounced {
    public:
        void advance(float seconds, bool moves);
        [[nodiscard]] bool is_moving() const { return is_moving_; }

    private:
        bool is_moving_ = false;
        float contradicted_s_ = 0;
    };

    Debounced picture_;
    Debounced camera_;
    bool camera_moved_ = false;
    float rested_s_ = 0;
    /// A moving camera redraws the land in every frame, so its frames are judged apart.
    ResolutionScaler still_camera_;
    ResolutionScaler moving_camera_;
};

}  // namespace sandtable::app
