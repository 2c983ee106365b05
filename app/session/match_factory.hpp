#pragma once

#include <filesystem>
#include <map>

#include "app/session/game_info.hpp"
#include "app/session/match_config.hpp"
#include "mcp/tools/common/resource.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::replay {
class Playback;
}

namespace sandtable::app {

/// Where games find their files.
struct AssetPaths {
    std::filesystem::path assets;
    std::filesystem::path user_maps;
    std::optional<std::filesystem::path> rules_file;
};

/// The outcome of reloading a file that had changed.
struct ReloadReport {
    std::filesystem::path file;
    /// If false, the last good version stays in use.
    bool is_good = true;
    std::string text;
};

/// A match that a room can be set up with.
struct PreparedMatch {
    match::MatchSetup setup;
    /// The map's briefing, or else a scenario's description.
    std::string briefing = {};
};

/// The army that follows an `@` in an entrant's name.
struct NamedArmy {
    /// In its standard spelling.
    std::string name;
    std::vector<std::string> unit_types;
};

/// A map and rules that were read once, so that no edit can change them during an arena run.
class MatchTemplate {
public:
    /// A match, and the text that its map's fingerprint is taken from.
    struct Instance {
        match::MatchSetup setup;
        std::string map_text;
    };

    virtual ~MatchTemplate() = default;

    /// The map as results name it. Empty for a game with no maps.
    [[nodiscard]] virtual std::string map_source() const { return {}; }
    /// The number of armies, if the map is a scenario.
    [[nodiscard]] virtual std::optional<std::size_t> fixed_seats() const { return std::nullopt; }
    /// The teams that the scenario sets.
    [[nodiscard]] virtual Teams teams() const { return {}; }
    /// False if the scenario has armies of its own.
    [[nodiscard]] virtual bool takes_armies() const { return true; }
    /// Takes the seats, armies and clock from `config`. Safe to call from any thread.
    [[nodiscard]] virtual Instance instantiate(const MatchConfig& config, std::uint64_t seed) const = 0;
};

/// Makes one game's matches, from that game's maps and rules.
class MatchFactory {
public:
    virtual ~MatchFactory() = default;

    /// Reads the map, and resizes default seats to suit a scenario. `fresh_seed` is used unless the config or its
    /// scenario has a seed.
    [[nodiscard]] virtual Result<PreparedMatch> prepare(MatchConfig& config, std::uint64_t fresh_seed) = 0;
    /// With no map in `config`, each match gets a random one.
    [[nodiscard]] virtual Result<std::shared_ptr<const MatchTemplate>> make_template(
        const MatchConfig& config) const = 0;
    [[nodiscard]] virtual Result<NamedArmy> read_army(std::string_view text) const = 0;

    /// The game's rules, as agents read them.
    [[nodiscard]] virtual std::vector<mcp::Resource> resources() const = 0;
    /// Reloads the files that have changed.
    [[nodiscard]] virtual std::vector<ReloadReport> reload_files() { return {}; }
    /// Makes `config` a new match that starts as a moment of a replay stands, on the config's map if it has one.
    /// Returns what the user should be told. Refused by a game that cannot start part of the way through.
    [[nodiscard]] virtual Result<std::vector<std::string>> start_from(replay::Playback& playback, std::size_t moment,
                                                                      bool changes_rules, MatchConfig& config);
    /// What tells a replay's map from others of its name. Empty if the name is enough.
    [[nodiscard]] virtual std::string map_note(const match::RecordedGameSetup& /*record*/) const { return {}; }
    /// What to tell someone who plays on from this moment of a replay. Empty if there is nothing to tell.
    [[nodiscard]] virtual std::string_view branch_warning(const match::PlayerSnapshot& /*moment*/) const { return {}; }
};

/// A `MatchFactory` for each game. Copies share the factories.
class MatchFactories {
public:
    [[nodiscard]] static Result<MatchFactories> open(GameList games, const AssetPaths& paths);

    /// The default game's factory, for an unknown name.
    [[nodiscard]] MatchFactory& of(std::string_view game) const;
    [[nodiscard]] std::vector<mcp::Resource> resources() const;
    [[nodiscard]] std::vector<ReloadReport> reload_files() const;

private:
    GameList games_;
    /// In the order of `games_`.
    std::vector<std::shared_ptr<MatchFactory>> factories_;
};

}  // namespace sandtable::app
