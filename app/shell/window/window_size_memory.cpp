#include "app/shell/window/window_size_memory.hpp"

#include "app/session/terminal.hpp"
#include "app/shell/settings.hpp"

namespace sandtable::app {

WindowSizeMemory::WindowSizeMemory(Window& window, std::filesystem::path settings_file)
    : window_(&window), file_(std::move(settings_file)) {
    // `SettingsStore` reports the file's faults.
    const Settings settings = load_settings(file_).value_or(SettingsFile()).settings;
    window.show(settings.window, settings.interface_percent);
    at_start_ = window.geometry().placement();
    if (!window.warning().empty()) log(window.warning());
}

void WindowSizeMemory::save() const {
    const WindowPlacement placement = window_->geometry().placement();
    if (placement == at_start_) return;
    // Read afresh, so that closing this window undoes no setting that another has changed.
    auto stored = load_settings(file_);
    if (!stored) return;
    stored->settings.window = placement;
    if (const auto saved = save_settings(file_, stored->settings); !saved)
        log("the window's size is not saved. " + saved.error().message);
}

}  // namespace sandtable::app
