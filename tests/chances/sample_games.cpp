#include "tests/chances/sample_games.hpp"

#include <cmath>
#include <functional>

#include "app/games/battle/scene/battle_chance_model.hpp"
#include "app/games/hex/story/hex_chance_model.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/battle/model/situation.hpp"
#include "sim/core/random.hpp"
#include "sim/hex/game/hex_match.hpp"
#include "sim/hex/model/view.hpp"
#include "sim/match/game.hpp"

namespace sandtable::app::fitting {

namespace {

template <class Options>
const auto& pick(const Options& options, Random& random) {
    return options[static_cast<std::size_t>(random.between(0, static_cast<int>(options.size()) - 1))];
}

/// A third of the games are mirror matches.
match::MatchSetup bots_match(std::size_t seats, std::uint64_t seed, Random& random) {
    constexpr std::array bots{"tactician", "tactician", "tactician", "tactician", "rush", "rush", "random"};
    match::MatchSetup setup{{}, {seats, {match::SeatKind::bot, pick(bots, random)}}, {}, seed, {}};
    if (random.chance(33_percent)) return setup;
    for (match::SeatSetup& seat : setup.seats) seat.bot = pick(bots, random);
    return setup;
}

battle::Goal random_goal(std::size_t seats, Random& random) {
    using enum battle::GoalKind;
    const auto seat = static_cast<std::size_t>(random.between(0, static_cast<int>(seats) - 1));
    battle::Goal goal{.kind = pick(std::array{survive, hold, reach, destroy, protect}, random), .seat = {seat}};
    if (goal.kind == survive || goal.kind == protect) goal.duration = 1_s * random.between(120, 420);
    if (goal.kind == hold) goal.duration = 1_s * random.between(20, 90);
    if (goal.has_place()) goal.place = {{1_m * random.between(-30, 30), 1_m * random.between(-30, 30)}, 12_m};
    if (goal.kind == protect) goal.regiment = {goal.seat, random.between(1, 3)};
    // The first seat and the last are never allies.
    if (goal.kind == destroy) {
        goal.seat = {seat == 0 ? 0 : seats - 1};
        goal.regiment = {{seats - 1 - goal.seat.index}, random.between(1, 3)};
    }
    return goal;
}

battle::Map random_battle(const content::AssetCatalog& assets, std::uint64_t seed, Random& random) {
    const std::vector<std::vector<int>> line_ups{{1, 2}, {1, 2}, {1, 2},    {1, 2},    {1, 2},       {1, 2},
                                                 {1, 2}, {1, 2}, {1, 2, 3}, {1, 1, 2}, {1, 2, 3, 4}, {1, 1, 2, 2}};
    const std::vector<int>& teams = pick(line_ups, random);
    battle::Map map = random.chance(60_percent) ? content::generate_map(seed, teams.size())
                                                : assets.load_map(pick(assets.map_names(), random)).value();
    const bool is_uneven = random.chance(20_percent);
    const battle::Rulebook& rules = *assets.rules();
    for (const int team : teams) {
        battle::ArmySpec& army = map.armies.emplace_back(battle::ArmySpec{.team = team});
        for (int left = is_uneven ? random.between(4, 8) : 0; left > 0; --left)
            army.regiments.push_back({pick(rules.standard_army, random)});
    }
    if (random.chance(15_percent)) map.goals.push_back(random_goal(teams.size(), random));
    if (map.goals.empty() && random.chance(10_percent)) map.time_limit = 1_s * random.between(120, 360);
    return map;
}

/// Gives each team its share of all the strength, and the logarithm of that.
std::vector<Contender> by_strength(std::vector<Contender> teams, const std::function<float(Seat)>& strength_of) {
    float total = 1;
    for (const Contender& team : teams) total += strength_of(team.seat);
    for (Contender& team : teams)
        team.features = {strength_of(team.seat) / total, std::log(strength_of(team.seat) / total + 0.01F)};
    return teams;
}

Position battle_position(const std::any& held) {
    const battle::View& view = *std::any_cast<const std::shared_ptr<const battle::View>&>(held);
    const std::vector<Contender> teams = battle_contenders(view);
    const auto strength_of = [&](Seat first) {
        double strength = 0;
        for (const Seat member : view.teams.members_of(first)) {
            if (view.armies[member.index].broken) continue;
            const bool is_known = view.teams.team_of(member).includes(view.viewer);
            strength += known_strength(view, member).amount() + (is_known ? 0 : 125 * view.never_seen(member));
        }
        return static_cast<float>(strength);
    };
    return {teams, by_strength(teams, strength_of), battle_chances(view)};
}

/// Calls `sample` at the start and after each `interval`, and gives the result to the positions that it added.
void play_game(const match::MatchSetup& setup, Ticks interval, Positions& positions,
               const std::function<void(const std::vector<std::any>&)>& sample) {
    const std::size_t first_spectator = positions.spectator.size();
    const std::size_t first_player = positions.player.size();
    const std::unique_ptr<match::Game> game = setup.make_game(setup).value();
    game->start();
    match::GameProgress progress = game->progress();
    for (; !progress.result; progress = game->progress()) {
        if (progress.time.count % interval.count == 0) sample(game->views());
        game->step();
    }
    const std::vector<Seat>& winners = progress.result->winners;
    WinChances won{};
    for (const Seat winner : winners) {
        won[winner.index] =
            static_cast<float>(progress.teams.members_of(winner).size()) / static_cast<float>(winners.size());
    }
    for (Position& position : std::span(positions.spectator).subspan(first_spectator)) position.won = won;
    for (Position& position : std::span(positions.player).subspan(first_player)) position.won = won;
}

}  // namespace

Positions play_battles(std::uint64_t first_seed, int games) {
    const content::AssetCatalog assets = content::AssetCatalog::open(SANDTABLE_ROOT "/assets").value();
    Positions positions;
    for (std::uint64_t seed = first_seed; games-- > 0; ++seed) {
        Random random(seed, 0);
        const battle::Map map = random_battle(assets, seed, random);
        const match::MatchSetup setup =
            battle::battle_match(bots_match(map.armies.size(), seed, random), assets.rules(), map);
        play_game(setup, 10_s, positions, [&](const std::vector<std::any>& views) {
            positions.spectator.push_back(battle_position(views.back()));
            positions.player.push_back(battle_position(views[seed % setup.seats.size()]));
        });
    }
    return positions;
}

Positions play_hexwar(std::uint64_t first_seed, int games) {
    Positions positions;
    for (std::uint64_t seed = first_seed; games-- > 0; ++seed) {
        Random random(seed, 0);
        const std::size_t seats = pick(std::array<std::size_t, 4>{2, 2, 3, 4}, random);
        play_game(hex::hex_match(bots_match(seats, seed, random)), hex::tick_length, positions,
                  [&](const std::vector<std::any>& views) {
                      const hex::View& view = *std::any_cast<const std::shared_ptr<const hex::View>&>(views.back());
                      const std::vector<Contender> players = hex_contenders(view.board);
                      const auto hexes_of = [&](Seat seat) { return static_cast<float>(view.board.hexes(seat)); };
                      positions.spectator.push_back({players, by_strength(players, hexes_of), hex_chances(view.board)});
                  });
    }
    return positions;
}

}  // namespace sandtable::app::fitting
