#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "app/session/game_info.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

struct ChallengeEntry;
class FieldRenderer;
class GameEditor;
class GameHud;
class GameInput;
class GameSounds;
class LobbyOptions;
class MatchController;
class Scene;
class SceneRenderer;
class Session;
class TerrainVisual;

/// Everything that a game gives the window. `app/games/registry.cpp` lists one for each game.
struct GameModule {
    GameInfo info;
    /// Makes a scene that stands still at the snapshot. `past` may be null. `known` is reused if it is the same
    /// terrain, since sampling terrain is slow.
    std::shared_ptr<Scene> (*make_scene)(const match::PlayerSnapshot& snapshot, const MatchStats* past,
                                         const std::shared_ptr<const TerrainVisual>& known) = nullptr;
    std::unique_ptr<SceneRenderer> (*make_renderer)(const std::filesystem::path& shaders) = nullptr;
    std::unique_ptr<GameInput> (*make_input)(MatchController& controller) = nullptr;
    const GameHud* hud = nullptr;
    std::unique_ptr<GameSounds> (*make_sounds)() = nullptr;
    std::unique_ptr<LobbyOptions> (*make_lobby_options)(Session& session) = nullptr;
    /// Null for a game with no map editor.
    std::unique_ptr<GameEditor> (*make_editor)(Session& session) = nullptr;
    /// In the order that they are meant to be played. Null for a game with no challenges.
    std::vector<ChallengeEntry> (*list_challenges)(const Session& session) = nullptr;
    /// Lua that plays on from the moment on show, and prints the asserts that a saved check starts with. Null for a
    /// game that saves no checks.
    std::string (*check_generator)(MatchController& controller) = nullptr;
};

/// A `GameModule` factory that only calls the constructor of `Implementation`.
template <class Interface, class Implementation, class Argument>
std::unique_ptr<Interface> construct(Argument& argument) {
    return std::make_unique<Implementation>(argument);
}

/// The games that the window can show. The first is the default.
using GameModules = std::span<const GameModule>;

/// The default game, for an unknown or empty name.
[[nodiscard]] const GameModule& game_named(GameModules games, std::string_view name);

/// Compiles every game's shaders. Throws if one is missing or wrong.
[[nodiscard]] std::unique_ptr<FieldRenderer> make_field_renderer(GameModules games,
                                                                 const std::filesystem::path& shaders);

}  // namespace sandtable::app
