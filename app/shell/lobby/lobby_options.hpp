#pragma once

#include <optional>

#include "app/session/match_config.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

inline constexpr float lobby_row_height = 28;

/// Takes a row off the top of the lobby's panel and draws its caption. Returns the space for its buttons.
Rect draw_lobby_row(ui::Panel& panel, std::string_view caption);
/// Draws up to two lines of explanation under a row.
void draw_lobby_note(ui::Panel& panel, std::string_view words);

/// A game's own settings in the lobby, such as the map and the armies.
class LobbyOptions {
public:
    virtual ~LobbyOptions() = default;

    /// The lobby opens. It drops from `config` whatever can no longer be loaded.
    virtual void repair(MatchConfig& /*config*/) {}
    /// Reads the lists that it offers.
    virtual void refresh(MatchConfig& /*config*/) {}
    /// Whether its files have changed since `refresh`.
    [[nodiscard]] virtual bool is_out_of_date() const { return false; }

    /// Draws its rows above the clock. Returns the config that a click asks for. A map is set up with a new seed.
    [[nodiscard]] virtual std::optional<MatchConfig> draw(ui::Panel& panel, const MatchConfig& config) = 0;
    /// The number of seats, if the config's map decides it.
    [[nodiscard]] virtual std::optional<std::size_t> fixed_seats(const MatchConfig& /*config*/) const {
        return std::nullopt;
    }

    /// Whether seats can be allies.
    [[nodiscard]] virtual bool has_teams() const { return false; }
    /// The height of what `draw_seat` adds under each seat's player.
    [[nodiscard]] virtual float seat_height() const { return 0; }
    /// Returns the config that a click asks for.
    [[nodiscard]] virtual std::optional<MatchConfig> draw_seat(const ui::Panel& /*panel*/, const Rect& /*box*/,
                                                               const MatchConfig& /*config*/, Seat /*seat*/) {
        return std::nullopt;
    }
};

}  // namespace sandtable::app
