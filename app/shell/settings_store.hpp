#pragma once

#include "app/shell/settings.hpp"

namespace sandtable::app {

/// The window's settings, loaded from their file and saved whenever they change.
class SettingsStore {
public:
    /// With an empty `file`, it uses the defaults and saves nothing. `automatic` is the quality that suits the machine.
    SettingsStore(std::filesystem::path file, GraphicsQuality automatic);

    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] GraphicsQuality automatic_quality() const { return automatic_quality_; }
    [[nodiscard]] GraphicsQuality quality() const { return settings_.quality.value_or(automatic_quality_); }

    /// A failure is returned once for each change.
    [[nodiscard]] Result<> save_if_changed();

private:
    std::filesystem::path file_;
    GraphicsQuality automatic_quality_;
    Settings settings_;
    Settings saved_;
};

}  // namespace sandtable::app
