#pragma once

#include <filesystem>

#include "app/platform/window.hpp"

namespace sandtable::app {

/// Shows the window at the size that the settings file has, and saves its size there.
class WindowSizeMemory {
public:
    WindowSizeMemory(Window& window, std::filesystem::path settings_file);

    /// Does nothing unless the size has changed.
    void save() const;

private:
    Window* window_;
    std::filesystem::path file_;
    WindowPlacement at_start_;
};

}  // namespace sandtable::app
