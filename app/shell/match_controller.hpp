#pragma once

#include <array>
#include <string>

#include "app/games/battle/input/battle_input.hpp"
#include "app/games/hex/input/hex_input.hpp"
#include "app/shell/match_presenter.hpp"
#include "app/shell/settings.hpp"
#include "app/shell/turn_skipper.hpp"
#include "app/shell/viewports.hpp"

namespace sandtable::app {

/// A refusal or a remark, shown for a moment where the player is looking.
struct Notice {
    std::string text;
    glm::vec2 pixel{};
    float seconds_left = 0;
};

/// Everything that the person at the window has in hand: their vantage, camera and selection. It knows no window,
/// so that a test can play a match through it.
class MatchController {
public:
    /// `settings` must outlive the desk. `games` are as for `MatchPresenter`.
    MatchController(match::Host& host, std::string room_id, const Settings& settings,
                    std::span<const replay::GameFormat> games = {});
    /// With no room behind it, for a picture. It takes no input.
    MatchController(replay::Playback playback, std::size_t moment, Viewer viewer, const Settings& settings);

    // Its hands point back at it.
    MatchController(const MatchController&) = delete;
    MatchController& operator=(const MatchController&) = delete;

    /// As `Viewports::set_window`.
    void set_window(glm::vec2 size, const Rect& area, const Rect& stage);
    /// Lets so many wall seconds pass. True if the window has something new to show.
    bool advance(float seconds);
    /// Lets the banners come to rest, with no time passing in the match.
    void settle() { show(10); }
    /// A key, or the pointer's doings on the field.
    void handle(const InputEvent& event);
    /// The pointer is over a panel.
    void point_off_field(glm::vec2 pointer);

    /// Ready, or End turn.
    void finish_step() { hand().finish_step(); }
    /// Ends turns by itself until this army has news.
    void skip_turns();
    [[nodiscard]] bool is_skipping_turns() const;

    // These two run whatever is shown, so from a replay they never reach the room.
    void toggle_pause();
    void set_speed(std::optional<double> speed);
    void toggle_room_pause();

    // These do nothing unless the vantage `may_scrub`.
    void scrub_to(Ticks time);
    void jump_to_start();
    void jump_to_end();
    /// By one tick or by 10 s. In a game of turns, by one turn or by five. A live battle is paused, and played that
    /// far.
    void step(bool onwards, bool far);

    /// Plays it from the start, unless a moment is given.
    void watch(replay::Playback playback, std::optional<std::size_t> paused_at = std::nullopt);
    void go_live();

    /// Picks a card of the oldest question that is shown, or with none dismisses it. False if there is no such card.
    bool answer(std::optional<std::size_t> option);
    void click(const AuthoredItem<match::OverlayButton>& button);
    /// The human's own army, for which they speak. A spectator has none.
    [[nodiscard]] std::optional<Seat> own_army() const;
    /// Whether words from here would bring an agent what its army cannot see, and so make the match a playtest.
    [[nodiscard]] bool would_chat_taint() const;
    void chat(std::string_view words, bool to_own_army);
    void detach(const match::AttachedAgent& attached_agent);

    void take_over(Seat seat, bool taken);
    void begin_playtest();
    /// False if the room refuses, and then the player is told why.
    bool change_room(const std::function<Result<>(match::Room&, match::WallTime)>& change);
    void tell(std::string text);
    void drop_notice() { notice_.reset(); }

    [[nodiscard]] const Settings& settings() const { return *settings_; }
    [[nodiscard]] MatchPresenter& presenter() { return presenter_; }
    [[nodiscard]] const MatchPresenter& presenter() const { return presenter_; }
    [[nodiscard]] const match::RoomStatus& status() const { return presenter_.status(); }
    // Each is only for while its game is shown.
    [[nodiscard]] BattleInput& battle() { return battle_; }
    [[nodiscard]] const BattleInput& battle() const { return battle_; }
    [[nodiscard]] HexInput& hex() { return hex_; }
    [[nodiscard]] const HexInput& hex() const { return hex_; }
    [[nodiscard]] Viewports& viewports() { return viewports_; }
    [[nodiscard]] const std::vector<Viewport>& panes() const { return viewports_.panes(); }
    [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
    /// Nothing on the field is still gliding to its place, or fading.
    [[nodiscard]] bool is_at_rest() const { return at_rest_ && !presenter_.has_fading_pins(); }

private:
    /// That of the game that is shown.
    [[nodiscard]] GameInput& hand();
    [[nodiscard]] std::array<GameInput*, 2> hands() { return {&battle_, &hex_}; }
    [[nodiscard]] bool handle_shortcut(const InputEvent& event);
    [[nodiscard]] bool handle_time_key(const InputEvent& event);
    void follow_match();
    void follow_seat();
    void scale_speed(double factor);
    void start_afresh();
    void show(float seconds);

    const Settings* settings_;
    MatchPresenter presenter_;
    int match_number_ = 0;
    std::optional<Seat> last_seat_;

    std::array<std::optional<TurnSkipper>, max_seats> skippers_;

    Viewports viewports_;
    bool at_rest_ = true;
    BattleInput battle_{*this};
    HexInput hex_{*this};
    glm::vec2 pointer_{};
    std::optional<Notice> notice_;
};

}  // namespace sandtable::app
