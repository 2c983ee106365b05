#pragma once

#include "app/shell/match_controller.hpp"
#include "app/shell/menu_choice.hpp"

namespace sandtable::app {

/// What a new user sees over the opening battle: how a battle is won, and four ways to go on. It blocks nothing else.
class WelcomeCard {
public:
    /// Shows the card unless an earlier run has had it answered. `settings` must outlive the card.
    WelcomeCard(Settings& settings, const MatchController& controller);

    /// False once it has been answered, or the user has left the opening battle by another way.
    [[nodiscard]] bool is_open(const MatchController& controller) const;
    [[nodiscard]] MenuChoice draw(MatchController& controller);
    void close() { settings_->welcomed = true; }

private:
    Settings* settings_;
    std::string room_id_;
    int match_number_;
};

}  // namespace sandtable::app
