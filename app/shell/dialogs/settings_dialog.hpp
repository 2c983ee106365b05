#pragma once

#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/settings_store.hpp"

namespace sandtable::app {

/// Changes the saved settings, and switches a match to playtest mode.
class SettingsDialog final : public Dialog {
public:
    explicit SettingsDialog(SettingsStore& store) : store_(&store) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;

private:
    SettingsStore* store_;
};

}  // namespace sandtable::app
