#pragma once

#include "app/platform/window_geometry.hpp"
#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/settings_store.hpp"

namespace sandtable::app {

/// Changes the saved settings, and switches a match to playtest mode.
class SettingsDialog final : public Dialog {
public:
    SettingsDialog(SettingsStore& store, const WindowGeometry& geometry) : store_(&store), geometry_(&geometry) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;

private:
    SettingsStore* store_;
    const WindowGeometry* geometry_;
};

}  // namespace sandtable::app
