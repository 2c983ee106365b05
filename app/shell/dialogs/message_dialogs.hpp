#pragma once

#include "app/shell/dialogs/dialog.hpp"

namespace sandtable::app {

/// Asks before a new match ends the one that is being played. It answers `confirmed` or `MenuChoice::close`.
class ConfirmNewMatchDialog final : public Dialog {
public:
    explicit ConfirmNewMatchDialog(MenuChoice confirmed) : confirmed_(confirmed) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& /*controller*/) override {
        return event.key == key::enter ? confirmed_ : MenuChoice::none;
    }

private:
    MenuChoice confirmed_;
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
