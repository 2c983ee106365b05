#include "app/shell/game_module.hpp"

#include <algorithm>

#include "app/render/field_renderer.hpp"

namespace sandtable::app {

const GameModule& game_named(GameModules games, std::string_view name) {
    const auto found = std::ranges::find(games, name, [](const GameModule& game) { return game.info.name; });
    return found == games.end() ? games.front() : *found;
}

std::unique_ptr<FieldRenderer> make_field_renderer(GameModules games, const std::filesystem::path& shaders) {
    FieldRenderer::SceneRenderers renderers;
    for (const GameModule& game : games) renderers[game.info.name] = game.make_renderer(shaders);
    return std::make_unique<FieldRenderer>(shaders, std::move(renderers));
}

}  // namespace sandtable::app
