#include "app/games/battle/playtest/variant_setup.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "app/games/battle/setup/battle_config.hpp"
#include "sim/arena/bot_match.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/core/hash.hpp"
#include "sim/replay/line_codec.hpp"

namespace sandtable::app {
namespace {

/// "tactician", or "tactician@spearmen+archers".
std::string player_text(const MatchConfig& config, std::size_t seat) {
    Words types;
    for (const std::string& type : config.armies[seat]) {
        if (std::ranges::count(types, type) == 0) types.push_back(type);
    }
    std::string text = config.seats[seat].bot;
    for (std::size_t index = 0; index < types.size(); ++index)
        text += fmt::format("{}{}", index == 0 ? '@' : '+', types[index]);
    return text;
}

/// Leaves out the map's texts, which change no game.
std::string variant_fingerprint(const playtest::Variant& variant, const MatchConfig& config,
                                const match::MatchSetup& setup) {
    battle::Map map = variant.map.value_or(battle::Map{});
    map.name = map.description = map.briefing = "";
    map.own_rules.reset();
    Hasher hash;
    hash.add(std::string_view(SANDTABLE_VERSION), setup.record.rules_fingerprint, variant.map.has_value(),
             content::map_text(map_with_options(config, *variant.rules, std::move(map)), *variant.rules));
    for (const std::string& player : variant.players) hash.add(player);
    return replay::hash_text(hash.value());
}

}  // namespace

Result<playtest::Variant> make_variant(std::string label, MatchConfig config,
                                       std::shared_ptr<const battle::Rulebook> rules, std::optional<battle::Map> map) {
    if (config.seats_are_default && map && !map->armies.empty()) fit_default_seats(config, *map);
    if (std::ranges::count(config.seats, match::SeatKind::bot, &match::SeatSetup::kind) != std::ssize(config.seats))
        return refuse(error::bad_argument, "A playtest seats only bots. `sandtable arena` plays models and programs.");
    if (const auto teams = check_config_teams(config, *rules, map.value_or(battle::Map{})); !teams)
        return pass_on(teams);
    config.unsaved_map.reset();

    playtest::Variant variant;
    variant.label = std::move(label);
    variant.rules = map ? map->rules_or(rules) : rules;
    variant.map = map;
    variant.teams = config.teams.empty() && map ? map->teams() : Teams(config.teams);
    for (std::size_t seat = 0; seat < config.seats.size(); ++seat) variant.players.push_back(player_text(config, seat));
    variant.set_up = [config, rules = std::move(rules), map = std::move(map)](std::uint64_t seed) {
        // Each game gets a copy of the rules, since cores that share a reference count slow each other down.
        return battle_setup(config, seed, std::make_shared<const battle::Rulebook>(*rules),
                            map ? *map : content::generate_map(seed, config.team_count()));
    };

    const match::MatchSetup first = variant.set_up(0);
    if (const auto game = first.make_game(first); !game) return pass_on(game);
    variant.fingerprint = variant_fingerprint(variant, config, first);
    return variant;
}

Result<replay::Playback> replay_of(const playtest::Variant& variant, std::uint64_t seed) {
    const auto recorded = arena::record_bot_match(variant.set_up(seed), "sandtable " SANDTABLE_VERSION);
    if (!recorded) return pass_on(recorded);
    return replay::Playback::follow(recorded->replay, std::array{battle::battle_format()});
}

}  // namespace sandtable::app
