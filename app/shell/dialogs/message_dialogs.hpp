#pragma once

#include "app/shell/dialogs/dialog.hpp"

namespace sandtable::app {

/// Asks before a new match ends the one that is being played. It answers `MenuChoice::new_match` or `close`.
class ConfirmNewMatchDialog final : public Dialog {
public:
    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& /*controller*/) override {
        return event.key == key::enter ? MenuChoice::new_match : MenuChoice::none;
    }
};

/// Says why a replay did not open.
class ReplayErrorDialog final : public Dialog {
public:
    explicit ReplayErrorDialog(const Refusal& refusal) : cause_(printable(refusal.message, 600)) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& /*controller*/) override {
        return event.key == key::enter ? MenuChoice::close : MenuChoice::none;
    }

private:
    std::string cause_;
};

}  // namespace sandtable::app
