#pragma once

namespace sandtable::app {

/// The window's size as it is kept between runs. It is in points: pixels divided by the display's scale.
struct WindowPlacement {
    /// The size while it is not maximised.
    int width = 1280;
    int height = 720;
    bool maximised = false;

    friend bool operator==(const WindowPlacement&, const WindowPlacement&) = default;
};

}  // namespace sandtable::app
