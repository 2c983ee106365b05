#pragma once

#include <string>
#include <vector>

#include "app/session/game_setup.hpp"
#include "app/session/session.hpp"
#include "app/shell/match_controller.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// Where a match is put together. Each choice sets the room up anew, so the table beside it is a true preview, and an
/// agent can pair before the start.
class Lobby {
public:
    static constexpr float width = 520;

    /// Starting a match notes it in `settings`.
    Lobby(Session& session, Settings& settings, MatchConfig choice);

    /// Puts the room back to waiting for players, with the last choices.
    void open(MatchController& controller);
    [[nodiscard]] MenuChoice draw(Rect area, MatchController& controller);
    /// Enter starts the match, and G changes the game. False for any other key.
    [[nodiscard]] bool handle_key(Key pressed, MatchController& controller);
    /// The rules or a map have changed since it was last drawn.
    [[nodiscard]] bool is_out_of_date() const { return library_version_ != session_->library().version(); }
    [[nodiscard]] const MatchConfig& choice() const { return choice_; }
    /// Whether a pairing card takes up the foot of the preview.
    [[nodiscard]] bool shows_pairing(const MatchController& controller) const;

private:
    struct MapEntry {
        std::string source;
        std::string name;
        std::string description;
        /// None unless it is a scenario.
        std::vector<battle::Roster> armies;
    };

    [[nodiscard]] const GameEntry& game() const { return game_named(choice_.game); }
    void start(MatchController& controller);
    void recall_last_match();
    void read_maps();
    [[nodiscard]] const MapEntry* chosen_map() const;
    void choose(MatchController& controller, MatchConfig wanted);
    void draw_games(ui::Panel& panel, MatchController& controller);
    void draw_maps(ui::Panel& panel, MatchController& controller);
    void draw_clock(ui::Panel& panel, MatchController& controller);
    void draw_seat_count(ui::Panel& panel, MatchController& controller);
    void draw_seat(ui::Panel& panel, MatchController& controller, Seat seat);
    void draw_player(const ui::Panel& panel, const Rect& box, MatchController& controller, Seat seat);

    Session* session_;
    Settings* settings_;
    MatchConfig choice_;
    std::vector<MapEntry> maps_;
    int library_version_ = 0;
    std::size_t first_map_shown_ = 0;
    std::size_t first_type_shown_ = 0;
    /// Held from one choice to the next, so that a random map stays as it is.
    std::uint64_t seed_ = 0;
    /// Whose pairing card is shown.
    std::optional<Seat> pairing_;
};

/// What a lobby offers first in a room that holds such a match.
[[nodiscard]] MatchConfig choice_like(const match::RoomStatus& status);

}  // namespace sandtable::app
