#pragma once

#include "app/games/battle/setup/battle_factory.hpp"
#include "app/session/session.hpp"
#include "app/shell/lobby/lobby_options.hpp"

namespace sandtable::app {

/// The battle's part of the lobby: the list of maps, the options, and each seat's army.
class BattleLobbyOptions final : public LobbyOptions {
public:
    explicit BattleLobbyOptions(Session& session) : assets_(&battle_assets(session.factories())) {}

    void repair(MatchConfig& config) override;
    void refresh(MatchConfig& config) override;
    [[nodiscard]] bool is_out_of_date() const override { return assets_version_ != assets_->version(); }

    [[nodiscard]] std::optional<MatchConfig> draw(ui::Panel& panel, const MatchConfig& config) override;
    [[nodiscard]] std::optional<std::size_t> fixed_seats(const MatchConfig& config) const override;
    [[nodiscard]] bool has_teams() const override { return true; }
    [[nodiscard]] float seat_height() const override { return 32; }
    [[nodiscard]] std::optional<MatchConfig> draw_seat(const ui::Panel& panel, const Rect& box,
                                                       const MatchConfig& config, Seat seat) override;

private:
    struct MapEntry {
        std::string source;
        /// Without its terrain. A random or a broken map has only its texts.
        battle::Map map;
        /// The file, if the map is shown by another title than its name.
        std::string hint = {};
    };

    /// Null if the config's map is not listed.
    [[nodiscard]] const MapEntry* entry_of(const MatchConfig& config) const;

    ReloadingAssets* assets_;
    int assets_version_ = 0;
    std::vector<MapEntry> maps_;
    std::size_t first_map_shown_ = 0;
    std::size_t first_type_shown_ = 0;
};

}  // namespace sandtable::app
