#include "app/games/battle/battle_module.hpp"

#include "app/games/battle/audio/battle_sounds.hpp"
#include "app/games/battle/editor/ui/battle_editor.hpp"
#include "app/games/battle/hud/battle_challenges.hpp"
#include "app/games/battle/hud/battle_hud.hpp"
#include "app/games/battle/hud/battle_lobby_options.hpp"
#include "app/games/battle/hud/check_generator.hpp"
#include "app/games/battle/input/battle_input.hpp"
#include "app/games/battle/render/battle_renderer.hpp"
#include "app/games/battle/scene/battle_terrain_visual.hpp"
#include "app/games/battle/setup/battle_factory.hpp"
#include "app/games/battle/setup/battle_ladder.hpp"
#include "app/games/battle/story/battle_chances.hpp"
#include "app/games/battle/story/battle_headlines.hpp"
#include "app/games/battle/story/battle_page_data.hpp"
#include "app/games/battle/story/battle_report.hpp"
#include "sim/battle/bots/bot_factory.hpp"
#include "sim/battle/game/battle_match.hpp"

namespace sandtable::app {
namespace {

std::shared_ptr<Scene> make_battle_scene(const match::PlayerSnapshot& snapshot, const MatchStats* past,
                                         const std::shared_ptr<const TerrainVisual>& known) {
    const auto view = snapshot.view_as<battle::View>();
    return std::make_shared<BattleScene>(view, terrain_of(*view->field, known),
                                         past != nullptr ? battle_stats(*past) : BattleStats());
}

}  // namespace

GameModule battle_module() {
    return {
        .info = {.name = battle::game_name,
                 .title = "Battle",
                 .bot_names = battle::bot_names(),
                 .default_bot = battle::default_bot,
                 .ladder = battle_ladder(),
                 .has_map = true,
                 .replay_format = battle::battle_format(),
                 .empty_stats = std::make_shared<BattleStats>(),
                 .open_factory = BattleFactory::open,
                 .win_chances = battle_win_chances,
                 .headlines = battle_headlines,
                 .make_report = battle_report,
                 .make_page_data = battle_page_data},
        .make_scene = make_battle_scene,
        .make_renderer = construct<SceneRenderer, BattleRenderer>,
        .make_input = construct<GameInput, BattleInput>,
        .hud = &battle_hud(),
        .make_sounds = make_battle_sounds,
        .make_lobby_options = construct<LobbyOptions, BattleLobbyOptions>,
        .make_editor = construct<GameEditor, BattleEditor>,
        .list_challenges = list_battle_challenges,
        .check_generator = battle_check_generator,
    };
}

}  // namespace sandtable::app
