#pragma once

#include <map>
#include <utility>

#include "app/players/player_check.hpp"
#include "app/session/session.hpp"
#include "app/shell/lobby/level_card.hpp"
#include "app/shell/lobby/lobby_options.hpp"
#include "app/shell/lobby/next_level.hpp"
#include "app/shell/match_controller.hpp"
#include "app/shell/menu_choice.hpp"

namespace sandtable::app {

/// The screen where a match is set up. Each choice sets the room up again, so the table beside it is a true preview,
/// and an agent can pair before the start.
class Lobby {
public:
    static constexpr float width = 520;

    /// Asks for the list of models to be opened for a seat.
    struct ModelRequest {
        Seat seat;
        /// Why the seat's present model cannot play. Empty if the user asked for the list.
        std::string problem = {};
    };

    /// Starting a match records its config in `settings`.
    Lobby(Session& session, GameModules games, Settings& settings, MatchConfig config);

    /// Puts the room back to waiting for players, with the last choices.
    void open(MatchController& controller);
    [[nodiscard]] MenuChoice draw(Rect area, MatchController& controller);
    /// Enter starts the match, and G changes the game. False for any other key.
    [[nodiscard]] bool handle_key(Key pressed, MatchController& controller);

    [[nodiscard]] std::optional<ModelRequest> take_model_request() {
        return std::exchange(model_request_, std::nullopt);
    }
    /// `player` is a `SeatSetup::player` that is ready to be seated.
    void seat_player(MatchController& controller, Seat seat, const std::string& player);
    /// The match that has ended is played again at the next level, so the lobby offers that level from now on.
    void follow(const NextLevel& next, const GameInfo& played);

    /// Whether the rules or a map have changed since it was last drawn.
    [[nodiscard]] bool is_out_of_date() const;
    /// Whether Start is waiting for the servers of the models that were recalled.
    [[nodiscard]] bool is_checking() const { return check_ != nullptr; }
    [[nodiscard]] const MatchConfig& config() const { return config_; }
    /// The height of the card that covers the bottom of the preview, with its margins. 0 if there is none.
    [[nodiscard]] float card_height(const MatchController& controller) const;

private:
    [[nodiscard]] bool shows_pairing(const MatchController& controller) const;
    [[nodiscard]] bool shows_levels(const MatchController& controller) const;
    /// A seat of that game for a bot of the chosen difficulty.
    [[nodiscard]] match::SeatSetup bot_seat(const GameInfo& info) const;
    [[nodiscard]] MatchConfig for_game(MatchConfig config, const GameInfo& info) const;
    void choose_bot(MatchController& controller, const LevelCard::Choice& choice);
    /// The config's seats as the settings keep them.
    [[nodiscard]] std::vector<match::SeatSetup> seats_to_remember() const;
    [[nodiscard]] const GameModule& game() const { return game_named(games_, config_.game); }
    [[nodiscard]] LobbyOptions& options() const { return *options_.at(game().info.name); }
    /// The config's seats, with the recalled players in theirs.
    [[nodiscard]] std::vector<match::SeatSetup> shown_seats(const MatchController& controller) const;
    void start(MatchController& controller);
    void start_once_checked(MatchController& controller);
    void recall_last_match();
    void refresh(MatchController& controller);
    bool apply(MatchController& controller, MatchConfig wanted);
    /// Drops the choices that belonged to the last map, and says whether a scenario may change the seats.
    void fit_to_map(MatchConfig& wanted) const;

    [[nodiscard]] MenuChoice draw_games(ui::Panel& panel, MatchController& controller);
    void draw_clock(ui::Panel& panel, MatchController& controller);
    void draw_seat_count(ui::Panel& panel, MatchController& controller);
    void draw_seat(ui::Panel& panel, MatchController& controller, Seat seat);
    void draw_seat_kinds(const ui::Panel& panel, Rect& row, MatchController& controller, Seat seat);
    void draw_player(const ui::Panel& panel, Rect row, MatchController& controller, Seat seat);

    Session* session_;
    GameModules games_;
    Settings* settings_;
    MatchConfig config_;
    /// Keyed by the game's name.
    std::map<std::string_view, std::unique_ptr<LobbyOptions>> options_;
    bool was_opened_ = false;
    /// The user has picked a bot, so a scenario names its own only when it is chosen.
    bool has_chosen_bots_;
    /// The level that was last chosen, which a new bot's seat gets. Empty for the game's default bot.
    std::optional<Difficulty> difficulty_;
    LevelCard level_card_;
    /// Kept from one choice to the next, so that a random map stays as it is.
    std::uint64_t seed_ = 0;
    /// The seat whose pairing card is shown.
    std::optional<Seat> pairing_;
    std::optional<ModelRequest> model_request_;
    /// The hosted players of the last run's match. Seating one asks its server, so until Start the room has an empty
    /// agent's seat in its place.
    std::array<std::string, max_seats> recalled_players_;
    std::unique_ptr<players::PlayerCheck> check_;
};

/// A config with the game, clock and players of that match.
[[nodiscard]] MatchConfig config_like(const match::RoomStatus& status, const GameInfo& game,
                                      std::span<const players::SeatReport> hosted);

}  // namespace sandtable::app
