#pragma once

#include "app/shell/challenges/challenge_progress.hpp"

namespace sandtable::app {

/// The screen that lists the challenges. Like the lobby, it sets the room up with the chosen one, so the table beside
/// the list is a true preview.
class ChallengeScreen {
public:
    static constexpr float list_width = 520;
    static constexpr float card_height = 176;

    ChallengeScreen(Session& session, GameModules games) : session_(&session), progress_(session, games) {}

    [[nodiscard]] ChallengeProgress& progress() { return progress_; }
    /// Puts the room back to waiting for players, with the challenge that it last played, or else the first not won.
    /// False if there is no challenge that it could set up.
    [[nodiscard]] bool open(MatchController& controller);
    [[nodiscard]] MenuChoice draw(Rect area, MatchController& controller);
    /// The list keys choose a challenge, and Enter plays it. False for any other key.
    [[nodiscard]] bool handle_key(Key pressed, MatchController& controller);
    /// Plays the challenge after the one that the room has played.
    void play_next(MatchController& controller);

private:
    /// Sets the room up. If the challenge cannot be played, it tells the user why and returns false.
    bool choose(MatchController& controller, std::size_t index);
    void play(MatchController& controller, std::size_t index);
    void draw_list(ui::Panel& panel, MatchController& controller);
    void draw_row(const ui::Panel& panel, Rect row, MatchController& controller, std::size_t index);
    void draw_card(const Rect& box, MatchController& controller);
    void draw_choices(const ui::Panel& panel, Rect row, MatchController& controller);

    Session* session_;
    ChallengeProgress progress_;
    std::size_t chosen_ = 0;
    bool scrolls_to_chosen_ = true;
    bool has_human_allies_ = false;
    std::optional<match::ClockKind> clock_;
};

}  // namespace sandtable::app
