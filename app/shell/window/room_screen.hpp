#pragma once

#include "app/shell/challenges/challenge_screen.hpp"
#include "app/shell/console/console_panel.hpp"
#include "app/shell/dialogs/invite_agent_dialog.hpp"
#include "app/shell/dialogs/report_maker.hpp"
#include "app/shell/lobby/lobby.hpp"
#include "app/shell/panels/chat_box.hpp"
#include "app/shell/window/match_notices.hpp"
#include "app/shell/window/window_services.hpp"
#include "app/shell/window_layout.hpp"

namespace sandtable::app {

/// The screen of one room: its field, with the lobby, the challenges or the match's panels over it.
class RoomScreen {
public:
    /// Opens the lobby if the room is waiting for players.
    RoomScreen(WindowServices& services, const std::string& room_id, Lobby& lobby);

    /// Advances by `seconds` of wall time. True if there is something new to draw.
    bool advance(float seconds);
    /// Pans the camera by the held keys and the pointer. True if it has moved.
    bool scroll(float seconds);
    /// Takes an event that neither a dialog nor the menu has taken.
    void handle(const InputEvent& event);
    /// `is_map_test` says that the room is playing the editor's map.
    [[nodiscard]] MenuChoice draw(bool is_map_test);

    /// Leaves the match, and opens the lobby.
    void open_lobby();
    /// Leaves the match, and lists the challenges.
    void open_challenges();
    void play_next_challenge() { challenges_.play_next(controller_); }
    void play_next_level();
    /// Pauses a battle that the user is playing in real time, until the briefing is closed.
    void open_briefing();
    void open_invite_dialog() { services_->dialogs.open(invite_dialog_); }
    /// Shows the result dialog again, as soon as nothing delays it.
    void ask_for_result() { result_asked_for_ = true; }
    /// Does nothing in the lobby, or behind the curtain.
    void toggle_console();

    [[nodiscard]] MatchController& controller() { return controller_; }
    [[nodiscard]] const MatchPresenter& presenter() const { return controller_.presenter(); }
    [[nodiscard]] ChatBox& chat() { return chat_; }
    [[nodiscard]] ConsolePanel& console() { return console_; }
    [[nodiscard]] const Lobby& lobby() const { return *lobby_; }
    [[nodiscard]] bool is_in_lobby() const;
    [[nodiscard]] bool shows_challenges() const { return is_waiting() && shows_challenges_; }
    /// Whether it shows wall seconds, and so must be redrawn each second.
    [[nodiscard]] bool shows_timer() const;
    /// For the field, in the last frame.
    [[nodiscard]] int draw_calls() const { return draw_calls_; }

private:
    /// Whether the room is waiting for players, in the lobby or in the list of challenges.
    [[nodiscard]] bool is_waiting() const;
    void leave_match();
    void show_briefing_when_due();
    /// Keeps the result of a challenge that has just ended.
    void record_challenge();
    void show_result_when_due(bool is_map_test);
    void show_result_of_replay();
    /// True if it has opened the dialog.
    bool ask_about_interruption();
    void pick_model_for_seat(const Lobby::ModelRequest& request);
    void pick_model_as_adviser(const match::RoleAssignment& assignment);
    void hide_last_click();
    /// True if the event was for entering or leaving the clean view, or is one that the clean view ignores.
    bool handle_clean_view_key(const InputEvent& event);
    void draw_as_clean_view();
    [[nodiscard]] WindowLayout lay_out();
    [[nodiscard]] MenuChoice draw_field_and_panels(const WindowLayout& layout);
    [[nodiscard]] MenuChoice draw_lobby(const WindowLayout& layout);
    [[nodiscard]] MenuChoice draw_match_panels(WindowLayout layout);
    void draw_waiting_seat_card(const Rect& safe_area);

    WindowServices* services_;
    Lobby* lobby_;
    MatchController controller_;
    ChatBox chat_;
    ConsolePanel console_;
    MatchNotices notices_;
    ChallengeScreen challenges_;
    bool shows_challenges_ = false;
    /// Of the last match that ended, if it was a challenge.
    std::optional<ChallengeVerdict> challenge_verdict_;
    int recorded_match_ = 0;
    std::shared_ptr<ReportMaker> reports_ = std::make_shared<ReportMaker>();
    /// Kept, so that it opens on the role that was last chosen.
    std::shared_ptr<InviteAgentDialog> invite_dialog_;
    bool was_curtained_ = true;
    /// The match for which the clean view last started the director.
    int directed_match_ = 0;
    int result_shown_of_match_ = 0;
    bool result_asked_for_ = false;
    bool has_asked_about_interruption_ = false;
    int draw_calls_ = 0;
};

}  // namespace sandtable::app
