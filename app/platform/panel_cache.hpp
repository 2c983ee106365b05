#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "app/platform/layer.hpp"

struct ImDrawList;

namespace sandtable::app {

/// Draws ImGui's frame into the window, and keeps each panel's picture until the panel changes. Most panels change in
/// few frames, and their small triangles are slow on a software renderer.
class PanelCache {
public:
    /// Ends ImGui's frame, in place of `imgui_backend::end_frame`.
    void end_frame();

private:
    struct CachedPanel {
        /// The bytes of all that decides its picture.
        std::vector<std::byte> contents;
        /// The picture's top left corner, in the window's pixels.
        glm::ivec2 corner{};
        /// Premultiplied. Empty if the panel draws nothing inside the window.
        std::optional<gpu::Layer> picture;
    };

    static void redraw_if_changed(CachedPanel& panel, ImDrawList& list, glm::ivec2 window, float density);

    gpu::Compositor compositor_;
    /// Only those of the last frame.
    std::map<const ImDrawList*, CachedPanel> panels_;
};

}  // namespace sandtable::app
