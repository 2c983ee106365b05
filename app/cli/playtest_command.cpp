#include "app/cli/playtest_command.hpp"

#include <chrono>
#include <functional>
#include <thread>

#include <fmt/format.h>

#include "app/arena/progress_bar.hpp"
#include "app/cli/playtest_output.hpp"
#include "app/cli/playtest_variants.hpp"
#include "app/cli/shard_flag.hpp"
#include "app/cli/tournament_runner.hpp"
#include "app/session/terminal.hpp"
#include "sim/battle/content/map_lint.hpp"
#include "sim/battle/playtest/playtest_file.hpp"
#include "sim/os/files.hpp"
#include "sim/os/signals.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::app {
namespace {

/// The flags, checked.
struct PlaytestRequest {
    playtest::PlaytestPlan plan = {};
    std::optional<SweepRange> sweep = std::nullopt;
    std::optional<playtest::HeatKind> heat = std::nullopt;
};

Result<std::vector<playtest::Variant>> variants_from(const PlaytestFlags& flags, const PlaytestVariants& sources,
                                                     const std::optional<SweepRange>& sweep) {
    if (sweep) return sources.swept(*sweep);
    auto given = sources.as_given();
    if (!given) return pass_on(given);
    if (!flags.against) return std::vector{std::move(*given)};
    auto before = sources.against(*flags.against);
    if (!before)
        return refuse(before.error().code,
                      fmt::format("--against {}: {}", in_quotes(*flags.against), before.error().message));
    if (before->players.size() != given->players.size() || before->teams != given->teams) {
        return refuse(error::bad_argument,
                      fmt::format("--against {} has other seats or teams, so its games cannot be compared.",
                                  in_quotes(*flags.against)));
    }
    return std::vector{std::move(*given), std::move(*before)};
}

Result<PlaytestRequest> playtest_request_from(const PlaytestFlags& flags, const MatchFlags& match) {
    if (!match.map)
        return refuse(error::bad_argument,
                      "A playtest needs a map: `sandtable playtest two-fords`, a map file, or random.");
    const auto options = options_from(match, "bot,bot");
    if (!options) return pass_on(options);
    if (options->branch)
        return refuse(error::bad_argument,
                      "A playtest starts from a map, not --from a replay. Edit from here makes a map of a moment.");
    PlaytestRequest request;
    FlagReader read;
    const auto games = static_cast<std::size_t>(read.integer("--games", flags.games, 1, max_games));
    const arena::Shard shard = read_shard(read, flags.shard);
    request.plan.jobs =
        flags.jobs ? static_cast<std::size_t>(read.integer("--jobs", *flags.jobs, 1, max_jobs)) : os::usable_cores();
    if (flags.heat)
        request.heat = static_cast<playtest::HeatKind>(read.choice("--heat", *flags.heat, playtest::heat_kind_names));
    if (flags.picture && normalize_key(std::filesystem::path(*flags.picture).extension().string()) != ".png")
        read.reject("--picture", "a file that ends in .png", *flags.picture);
    if (!read.outcome()) return pass_on(read.outcome());
    for (std::size_t game = 0; game < games; ++game) {
        if (shard.has_game(game)) request.plan.seeds.push_back(options->match.seed.value_or(1) + game);
    }
    if (flags.sweep) {
        auto sweep = read_sweep(*flags.sweep);
        if (!sweep) return pass_on(sweep);
        request.sweep = std::move(*sweep);
    }
    const auto sources = PlaytestVariants::open(*options, match.seats.value_or(""));
    auto variants = sources ? variants_from(flags, *sources, request.sweep) : pass_on(sources);
    if (!variants) return pass_on(variants);
    request.plan.variants = std::move(*variants);
    return request;
}

/// A flaw that `sandtable check` finds can explain an odd result.
void log_map_warnings(const playtest::Variant& variant) {
    if (!variant.map) return;
    const battle::Battlefield field(variant.map->name, variant.map->terrain, variant.rules->ground);
    for (const content::MapWarning& warning : content::lint_map(*variant.map, field, variant.players.size()))
        log("warning: " + warning.text);
}

void wait_for_games(playtest::PlaytestRun& run) {
    std::size_t counted = run.games_done();
    ProgressBar bar(counted, run.games());
    while (!run.is_over()) {
        if (os::was_interrupted()) run.stop();
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        for (; counted < run.games_done(); ++counted) bar.count_one();
    }
}

Result<> save_playtest_picture(const PlaytestOutput& output, std::optional<playtest::HeatKind> kind,
                               const std::string& file) {
    const auto picture = output.picture(kind);
    const auto bytes = picture ? png_of(*picture) : pass_on(picture);
    if (!bytes) return pass_on(bytes);
    if (const auto saved = os::write_file(file, *bytes); !saved)
        return refuse(saved.error().code, fmt::format("{}: {}", printable(file, 300), saved.error().message));
    log("the picture is in " + file);
    return {};
}

}  // namespace

Result<> run_playtest_command(const PlaytestFlags& flags, const MatchFlags& match) {
    auto request = playtest_request_from(flags, match);
    if (!request) return pass_on(request);
    log_map_warnings(request->plan.variants.front());
    std::optional<playtest::PlaytestFile> file;
    Result<std::vector<playtest::VariantStats>> earlier;
    playtest::PlaytestRun::Listener save_game;
    if (flags.out) {
        auto opened = playtest::PlaytestFile::open(*flags.out);
        earlier = opened ? opened->read_games_of(request->plan) : pass_on(opened);
        if (!earlier) return pass_on(earlier);
        save_game = std::bind_front(&playtest::PlaytestFile::append, &file.emplace(std::move(*opened)));
        std::size_t known = 0;
        for (const playtest::VariantStats& stats : *earlier) known += stats.outcomes().size();
        if (known > 0) log(fmt::format("{} has {} of these games already.", *flags.out, known));
    }

    playtest::PlaytestRun run(std::move(request->plan), std::move(*earlier), std::move(save_game));
    wait_for_games(run);
    const std::size_t games_left = run.games() - run.games_done();
    Result<> pictured;
    run.read([&](std::span<const playtest::VariantStats> all_stats) {
        const PlaytestOutput output(run.plan(), all_stats, request->sweep);
        print_line(match.json ? output.json_line(games_left == 0) : output.text());
        if (flags.picture) pictured = save_playtest_picture(output, request->heat, *flags.picture);
    });
    if (auto played = run.outcome(); !played) return played;
    if (!pictured || games_left == 0) return pictured;
    return refuse(error::unavailable,
                  fmt::format("Stopped with {} of {} games to go. {}", games_left, run.games(),
                              flags.out ? "The same command plays the rest." : "With --out, a stopped run can go on."));
}

}  // namespace sandtable::app
