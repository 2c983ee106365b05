#pragma once

#include <functional>

#include "app/shell/dialogs/dialog.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// What the end screen adds for a challenge.
struct ChallengeVerdict {
    /// How the match compares with the best result, or why it was not kept.
    std::string text;
    bool is_error = false;
    bool is_won = false;
    bool has_next = false;
};

/// The end screen: who won and why, with the game's own figures and charts.
class MatchResultDialog final : public Dialog {
public:
    explicit MatchResultDialog(std::optional<ChallengeVerdict> challenge) : challenge_(std::move(challenge)) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    /// Ctrl+W watches the replay, and Ctrl+R starts a rematch. Enter plays the next challenge, or retries a lost one.
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;

private:
    [[nodiscard]] MenuChoice draw_buttons(const ui::Panel& panel, Rect row) const;
    /// What the primary button and Enter do after a challenge.
    [[nodiscard]] MenuChoice step_after_challenge() const;

    std::optional<ChallengeVerdict> challenge_;
};

/// Draws the end screen's table, with a row for each seat, off the top of the panel. Columns run from the right.
void draw_result_table(ui::Panel& panel, const MatchController& controller, std::span<const std::string_view> titles,
                       const std::function<std::vector<std::string>(Seat)>& figures_of);

}  // namespace sandtable::app
