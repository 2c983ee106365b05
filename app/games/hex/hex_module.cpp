#include "app/games/hex/hex_module.hpp"

#include "app/games/hex/audio/hex_sounds.hpp"
#include "app/games/hex/hex_factory.hpp"
#include "app/games/hex/hex_ladder.hpp"
#include "app/games/hex/hud/hex_hud.hpp"
#include "app/games/hex/input/hex_input.hpp"
#include "app/games/hex/render/hex_renderer.hpp"
#include "app/games/hex/story/hex_chances.hpp"
#include "app/games/hex/story/hex_headlines.hpp"
#include "app/games/hex/story/hex_page_data.hpp"
#include "app/games/hex/story/hex_report.hpp"
#include "app/games/hex/story/hex_stats.hpp"
#include "app/shell/lobby/lobby_options.hpp"
#include "sim/hex/bots/bots.hpp"
#include "sim/hex/game/hex_match.hpp"

namespace sandtable::app {
namespace {

/// HexWar has no settings, so the lobby describes the game in their place.
class HexLobbyOptions final : public LobbyOptions {
public:
    explicit HexLobbyOptions(Session& /*session*/) {}

    std::optional<MatchConfig> draw(ui::Panel& panel, const MatchConfig& /*config*/) override {
        panel.paragraph(panel.rest,
                        "In each of 25 ticks, everyone picks one action in secret: expand, attack, fortify or rally. "
                        "All resolve together, and whoever ends with the most hexes wins.",
                        ui::body.coloured(ui::muted), 16);
        return std::nullopt;
    }
};

std::shared_ptr<Scene> make_hex_scene(const match::PlayerSnapshot& snapshot, const MatchStats* /*past*/,
                                      const std::shared_ptr<const TerrainVisual>& /*known*/) {
    return std::make_shared<HexScene>(snapshot.view_as<hex::View>());
}

}  // namespace

GameModule hex_module() {
    return {
        .info = {.name = hex::game_name,
                 .title = "HexWar",
                 .bot_names = hex::bot_names(),
                 .default_bot = hex::default_bot,
                 .ladder = hex_ladder(),
                 .replay_format = hex::hex_format(),
                 .empty_stats = std::make_shared<HexStats>(),
                 .open_factory = open_hex_factory,
                 .win_chances = hex_win_chances,
                 .headlines = hex_headlines,
                 .make_report = hex_report,
                 .make_page_data = hex_page_data},
        .make_scene = make_hex_scene,
        .make_renderer = construct<SceneRenderer, HexRenderer>,
        .make_input = construct<GameInput, HexInput>,
        .hud = &hex_hud(),
        .make_sounds = make_hex_sounds,
        .make_lobby_options = construct<LobbyOptions, HexLobbyOptions>,
    };
}

}  // namespace sandtable::app
