#pragma once

#include <map>

#include "app/shell/game_input.hpp"
#include "app/shell/headline_cache.hpp"
#include "app/shell/instant_replay.hpp"
#include "app/shell/match_presenter.hpp"
#include "app/shell/settings.hpp"
#include "app/shell/viewports.hpp"
#include "app/story/feed_line.hpp"

namespace sandtable::app {

/// A refusal or a remark, shown for a moment at the pointer or the keyboard's cursor.
struct PointerNotice {
    std::string text;
    glm::vec2 pixel{};
    float seconds_left = 0;
};

/// Routes the input of the user to the camera, the shortcuts and the game's `GameInput`. It needs no
/// window, so that a test can play a match through it.
class MatchController {
public:
    /// `settings` must outlive the controller.
    MatchController(std::unique_ptr<RoomConnection> connection, GameModules games, const Settings& settings);
    /// With no room behind it, for a screenshot. It takes no input.
    MatchController(replay::Playback playback, std::size_t moment, Viewer viewer, GameModules games,
                    const Settings& settings);
    // Not copyable: the input handlers keep a pointer to this object.
    MatchController(const MatchController&) = delete;
    MatchController& operator=(const MatchController&) = delete;

    /// As `Viewports::set_window`.
    void set_window(glm::vec2 size, const Rect& area, const Rect& safe_area,
                    std::optional<Rect> uncovered = std::nullopt);
    /// Advances by `seconds` of wall time. True if the window has something new to show.
    bool advance(float seconds);
    /// Moves only the camera and the banners, and gives each viewport its latest scene.
    void update_viewports(float seconds = 0);

    /// Takes a key, or a pointer event on the field.
    void handle(const InputEvent& event);
    /// Pans the camera for `seconds` by the held keys, and by the pointer if edge scrolling is on. True if it moved.
    bool scroll(HeldInput held, float seconds);
    /// The pointer is over a panel.
    void pointer_left_field(glm::vec2 pointer);

    /// Sends a command to the live room. If it is refused, it tells the player why and returns false.
    bool send(const MatchCommand& command);
    /// Sends one of the game's own commands for a human's seat, and returns its receipt.
    template <class Action>
    [[nodiscard]] Result<typename Action::Receipt> act(Seat seat, const Action& action,
                                                       std::optional<int> turn = std::nullopt) {
        auto receipt = presenter_.room().send(command::Act{seat, action, turn});
        if (!receipt) return pass_on(receipt);
        return receipt->template take<typename Action::Receipt>();
    }
    /// Seats the next human of a hot seat.
    void lift_curtain();
    /// Gives the window to an allied human's army, and leaves the camera where it is.
    void switch_army(Seat seat);
    /// Starts or stops ending this army's turns until it has a new event.
    void toggle_turn_skipping();
    [[nodiscard]] bool is_skipping_turns() const;
    void take_over(Seat seat, bool taken);
    void begin_playtest();
    /// As `MatchPresenter::watch`.
    void watch(replay::Playback playback, std::optional<std::size_t> paused_at = std::nullopt);
    void go_live();

    /// As `DirectorCue::favoured_place`.
    void set_favoured_place(std::optional<glm::vec2> place) { favoured_place_ = place; }
    [[nodiscard]] bool shows_instant_replay() const { return instant_replay_.scene() != nullptr; }
    /// Any act of the user's ends it.
    void stop_instant_replay();

    /// The clean view leaves the ordinary order arrows off the field.
    void set_clean_view(bool on) { is_clean_view_ = on; }
    [[nodiscard]] bool is_clean_view() const { return is_clean_view_; }

    void show_notice(std::string text);
    void clear_notice() { notice_.reset(); }
    [[nodiscard]] const std::optional<PointerNotice>& notice() const { return notice_; }

    [[nodiscard]] const Settings& settings() const { return *settings_; }
    [[nodiscard]] const KeyBindings& keys() const { return settings_->keys; }
    [[nodiscard]] MatchPresenter& presenter() { return presenter_; }
    [[nodiscard]] const MatchPresenter& presenter() const { return presenter_; }
    [[nodiscard]] const match::RoomStatus& status() const { return presenter_.status(); }
    [[nodiscard]] Viewports& viewports() { return viewports_; }
    [[nodiscard]] const Viewports& viewports() const { return viewports_; }
    /// The agents whose panels of thoughts the user has folded.
    [[nodiscard]] std::vector<match::AgentKey>& folded_thoughts() { return folded_thoughts_; }
    [[nodiscard]] FeedFilter& feed_filter() { return feed_filter_; }
    /// The headlines so far in the view that is shown.
    [[nodiscard]] const std::vector<Headline>& headlines() const {
        return headline_cache_.headlines(game().info, presenter_.snapshot(),
                                         presenter_.client().stats(presenter_.viewer()));
    }
    // These belong to the game that is shown, which any click may change.
    [[nodiscard]] const GameModule& game() const { return game_named(games_, status().game); }
    [[nodiscard]] const GameHud& hud() const { return *game().hud; }
    [[nodiscard]] GameInput& input() const { return *inputs_.at(game().info.name); }
    /// True once nothing on the field is still moving or fading.
    [[nodiscard]] bool is_at_rest() const;

private:
    void make_inputs();
    [[nodiscard]] bool handle_shortcut(const InputEvent& event);
    [[nodiscard]] bool handle_camera(const InputEvent& event, bool commanding);
    void show_next_view();
    void follow_match();
    void follow_seat();
    /// Keeps the field alive while the director waits for agents.
    void follow_wait(float seconds);
    [[nodiscard]] PlayState play_state() const;
    void reset_view();

    GameModules games_;
    const Settings* settings_;
    MatchPresenter presenter_;
    int match_number_ = 0;
    /// The human who last sat at the window.
    std::optional<Seat> last_seat_;

    Viewports viewports_;
    bool at_rest_ = true;
    bool is_clean_view_ = false;
    /// For how long the director has waited for agents in this turn, in wall time.
    float seconds_waited_ = 0;
    std::optional<int> awaited_turn_;
    InstantReplay instant_replay_;
    std::optional<glm::vec2> favoured_place_;
    /// Keyed by the game's name.
    std::map<std::string_view, std::unique_ptr<GameInput>> inputs_;
    glm::vec2 pointer_{};
    std::optional<PointerNotice> notice_;
    std::vector<match::AgentKey> folded_thoughts_;
    FeedFilter feed_filter_;
    mutable HeadlineCache headline_cache_;
};

}  // namespace sandtable::app
