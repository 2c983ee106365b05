#include "app/cli/bench_sim.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/arena/arena_config.hpp"
#include "app/games/battle/setup/battle_config.hpp"
#include "app/games/battle/setup/battle_factory.hpp"
#include "app/games/registry.hpp"
#include "app/session/terminal.hpp"
#include "sim/arena/bot_match.hpp"
#include "sim/battle/model/deployment_zone.hpp"
#include "sim/battle/model/river_geometry.hpp"
#include "sim/core/json/json.hpp"
#include "sim/os/signals.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::app {
namespace {

constexpr int large_army_multiplier = 10;

struct BenchTotals {
    int battles = 0;
    double updates = 0;
    double game_s = 0;
    double cpu_s = 0;
};

/// The time includes generating each map and creating its armies.
Result<BenchTotals> play_for(double seconds, const ArenaConfig& arena_config, const Entrant& entrant) {
    const std::vector seats(max_seats, entrant);
    const double started = os::cpu_seconds();
    BenchTotals totals;
    while (totals.battles == 0 || (totals.cpu_s < seconds && !os::was_interrupted())) {
        PlannedMatch planned = arena_config.plan_match(seats, static_cast<std::uint64_t>(++totals.battles));
        if (const auto played = arena::play_bot_match(planned.setup, planned.result); !played) return pass_on(played);
        totals.updates += static_cast<double>(planned.result.unit_updates);
        totals.game_s += planned.result.length.amount();
        totals.cpu_s = os::cpu_seconds() - started;
    }
    return totals;
}

/// No deployment zone holds this many regiments, so each army stands in ranks that fill its quarter of the field.
battle::Map with_large_armies(battle::Map map, const battle::Rulebook& rules) {
    const battle::Barriers barriers(map.terrain);
    const std::size_t size = rules.standard_army.size() * large_army_multiplier;
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        const Direction forward = battle::zone_of(seat, max_seats).area.forward;
        battle::Roster& army = map.armies.emplace_back().regiments;
        for (Length back = 74_m; back > 0_m; back -= 6_m) {
            for (Length aside = 8_m - back; aside <= back - 8_m && army.size() < size; aside += 850_cm) {
                const Point place = forward.left() * aside - forward * back;
                if (!barriers.is_impassable(place))
                    army.push_back({rules.standard_army[army.size() % rules.standard_army.size()], place});
            }
        }
    }
    return map;
}

}  // namespace

Result<> bench_sim(const SessionOptions& options, int seconds) {
    const auto factories = open_factories(options);
    if (!factories) return pass_on(factories);
    const MatchFactory& factory = factories->of(options.match.game);
    const content::AssetCatalog& assets = battle_assets(*factories).files();
    const auto arena_config = ArenaConfig::open(factory, options.match);
    const auto tactician = arena_config
                               ? read_entrant("bot:tactician", game_named(game_list(), battle::game_name), factory)
                               : pass_on(arena_config);
    const auto standard = tactician ? play_for(seconds * 0.8, *arena_config, *tactician) : pass_on(tactician);
    const auto open_country = standard ? assets.load_map("kings-hill") : pass_on(standard);
    if (!open_country) return pass_on(open_country);
    MatchConfig crowded = options.match;
    crowded.unsaved_map = UnsavedMap{with_large_armies(*open_country, *assets.rules()), assets.rules()};
    const auto crowded_config = ArenaConfig::open(factory, crowded);
    const auto large = crowded_config ? play_for(seconds * 0.2, *crowded_config, *tactician) : pass_on(crowded_config);
    if (!large) return pass_on(large);
    if (os::was_interrupted()) return refuse(error::unavailable, "Interrupted before the measurement was complete.");

    const std::size_t regiments = unsaved_map_of(crowded)->map.armies.front().regiments.size();
    const double rate = standard->updates / standard->cpu_s;
    if (options.json) {
        print_line(to_text({{"regiment_updates_per_s", rounded(rate, 0)},
                            {"battles", standard->battles},
                            {"times_real_time", rounded(standard->game_s / standard->cpu_s, 0)},
                            {"large_army_regiments", regiments},
                            {"large_times_real_time", rounded(large->game_s / large->cpu_s, 0)}}));
    } else {
        print_line(
            fmt::format("{} battles of four tacticians with standard armies, on one thread\n"
                        "{:.2f} million regiment updates a CPU second, {:.0f} times real time\n"
                        "With {} regiments in each army, {:.0f} times real time",
                        standard->battles, rate / 1e6, standard->game_s / standard->cpu_s, regiments,
                        large->game_s / large->cpu_s));
    }
    return {};
}

}  // namespace sandtable::app
