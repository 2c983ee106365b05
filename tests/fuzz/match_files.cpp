// The targets that read the files of matches, maps and rules.

#include <array>

#include <nlohmann/json.hpp>

#include "mcp/tools/common/game_adapter.hpp"
#include "sim/arena/result_pool.hpp"
#include "sim/arena/standings_report.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/map_lint.hpp"
#include "sim/battle/content/rules_file.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/battle/playtest/record_codec.hpp"
#include "sim/battle/playtest/variant_stats.hpp"
#include "sim/hex/game/hex_match.hpp"
#include "sim/os/files.hpp"
#include "sim/replay/gzip.hpp"
#include "sim/replay/playback.hpp"
#include "sim/replay/replay_index.hpp"
#include "sim/replay/resimulate.hpp"
#include "tests/fuzz/support.hpp"
#include "tests/fuzz/targets.hpp"

namespace sandtable::fuzz {
namespace {

void play_a_little(std::shared_ptr<const battle::Rulebook> rules, const battle::Map& map, Ticks length) {
    const std::vector seats(map.armies.empty() ? max_seats : map.armies.size(),
                            match::SeatSetup{match::SeatKind::bot, "tactician"});
    const match::MatchSetup setup = battle::battle_match({{}, seats, {}, 1, {}}, std::move(rules), map);
    const auto game = setup.make_game(setup);
    if (!is_accepted(game)) return;
    for ((*game)->start(); (*game)->progress().time < length && !(*game)->progress().result;) (*game)->step();
    require(Json::accept((*game)->take_state(true)), "a frame is JSON");
}

bool feed_map(std::string_view bytes) {
    const auto& rules = shipped_library().rules();
    const auto map = content::parse_map("map.json", std::string(bytes), *rules);
    if (!is_accepted(map)) return false;
    require(content::parse_map("map.json", content::map_file_text(*map, *rules), *rules) == *map,
            "a saved map reads the same");
    const battle::Battlefield field(map->name, map->terrain, rules->ground);
    [[maybe_unused]] const auto warnings = content::lint_map(*map, field, std::max(map->armies.size(), min_seats));
    play_a_little(rules, *map, 3_s);
    return true;
}

std::vector<std::string> map_seeds() {
    std::vector<std::string> seeds = files_named("", {"assets/maps", "assets/lessons", "assets/challenges"});
    std::ranges::move(files_named("scenario", {"tests/samples"}), std::back_inserter(seeds));
    return seeds;
}

bool feed_rules(std::string_view bytes) {
    auto read = content::load_rules_over(*shipped_library().rules(), as_file(bytes));
    if (!is_accepted(read)) return false;
    const auto rules = std::make_shared<const battle::Rulebook>(std::move(*read));
    // Each unit type faces another, so that every value of the rules is soon used.
    battle::Map map{
        "", "", {.hills = {{{{-40_m, 0_m}, 20_m}, 5_m}}, .woods = {{{30_m, 0_m}, 9_m}}, .rivers = {}}, {{}, {}}};
    for (std::size_t type = 0; type < std::min<std::size_t>(rules->units.size(), 9); ++type) {
        const Length x = 16_m * static_cast<int>(type) - 64_m;
        map.armies[0].regiments.push_back({type, Point{x, -8_m}});
        map.armies[1].regiments.push_back({rules->units.size() - 1 - type, Point{x, 8_m}});
    }
    play_a_little(rules, map, 15_s);
    return true;
}

std::vector<std::string> rules_seeds() {
    std::vector<std::string> seeds = files_named("rules", {"assets", "tests/samples"});
    seeds.emplace_back(
        R"({"units": {"ogres": {"like": "knights", "damage": 100, "speed": 6}}, "bows": {"damage": 50}})");
    return seeds;
}

bool feed_replay(std::string_view bytes) {
    static const std::array games{battle::battle_format(), hex::hex_format()};
    const std::filesystem::path file = as_file(bytes);
    is_accepted(replay::read_summary(file));
    auto playback = replay::Playback::open(file, games);
    if (!is_accepted(playback)) return false;
    const std::size_t last = playback->replay().moments().size() - 1;
    for (const std::size_t moment : {last, last / 2}) {
        const match::RoomSnapshot room = playback->at(moment);
        for (const match::PlayerSnapshot& player_snapshot : room.per_viewer)
            require(
                Json::parse(to_text(mcp::adapter_for(player_snapshot.status.game).state(player_snapshot))).is_object(),
                "a state can be told");
    }
    is_accepted(replay::verify(*playback));
    return true;
}

/// The beginning of each sample, as text that can be mutated, and zipped.
std::vector<std::string> replay_seeds() {
    constexpr std::size_t longest_seed = 14'000;
    std::vector<std::string> seeds;
    for (const std::string& bytes : files_named("replay", {"tests/samples"})) {
        std::string text;
        const auto sections = replay::unzip(bytes, max_input_bytes * 64);
        for (const replay::GzipSection& section : sections.value()) text += section.text;
        text.resize(text.rfind('\n', longest_seed) + 1);
        seeds.push_back(replay::GzipWriter().compress(text, true));
        seeds.push_back(std::move(text));
    }
    return seeds;
}

bool feed_results(std::string_view bytes) {
    const auto pool = arena::pool_results(std::array{as_file(bytes)});
    if (!is_accepted(pool)) return false;
    require(
        !arena::standings_text(pool->results).contains('\x1B') && Json::accept(arena::standings_line(pool->results)),
        "ratings are plain text and JSON");
    return true;
}

std::vector<std::string> results_seeds() {
    return files_named("results", {"tests/samples"});
}

bool feed_playtest(std::string_view bytes) {
    const auto game = playtest::read_record_line(bytes);
    if (!is_accepted(game)) return false;
    require(
        playtest::read_record_line(playtest::record_line(game->variant, game->record)).value().record == game->record,
        "a playtest's game reads back the same");
    playtest::VariantStats().add(game->record);
    return true;
}

std::vector<std::string> playtest_seeds() {
    return files_named("playtest", {"tests/samples"});
}

}  // namespace

std::vector<Target> match_file_targets() {
    return {{"map", feed_map, map_seeds},
            {"rules", feed_rules, rules_seeds},
            {"replay", feed_replay, replay_seeds},
            {"results", feed_results, results_seeds},
            {"playtest", feed_playtest, playtest_seeds}};
}

}  // namespace sandtable::fuzz
