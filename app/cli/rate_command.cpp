#include "app/cli/rate_command.hpp"

#include "app/arena/rating_scale.hpp"
#include "app/cli/flag_reader.hpp"
#include "app/games/registry.hpp"
#include "app/page/leaderboard_page.hpp"
#include "app/session/terminal.hpp"
#include "app/shell/window/main_loop.hpp"
#include "app/shell/window/main_window.hpp"
#include "sim/arena/result_pool.hpp"
#include "sim/arena/standings_report.hpp"
#include "sim/os/signals.hpp"

namespace sandtable::app {
namespace {

Result<std::vector<std::string>> read_mixed(const std::vector<std::string>& lists) {
    Words names;
    for (const arena::ConditionField& field : arena::condition_fields({})) names.push_back(field.name);
    FlagReader read;
    std::vector<std::string> mixed;
    for (const std::string& list : lists) {
        for (const std::string_view word : split(list, ','))
            mixed.emplace_back(names[read.choice("Each of --mix", word, names)]);
    }
    if (!read.outcome()) return pass_on(read.outcome());
    return mixed;
}

Result<> show_in_window(const std::vector<std::filesystem::path>& files, const std::vector<std::string>& mixed,
                        bool is_anchored, const MatchFlags& match) {
    const auto options = options_from(match, "human,bot");
    const auto window = options ? Window::open() : pass_on(options);
    const auto session = window ? Session::open_in_the_lobby(*options, false) : pass_on(window);
    if (!session) return pass_on(session);
    os::catch_interrupts();
    return run_window(**window, **session, game_modules(),
                      [&](MainWindow& main_window) { main_window.menu().show_ratings(files, mixed, is_anchored); });
}

Result<> save_leaderboard(const arena::ResultPool& pool, const arena::Anchors& anchors,
                          const std::vector<std::filesystem::path>& files, const std::filesystem::path& page,
                          const MatchFlags& match) {
    for (const std::filesystem::path& file : files) {
        if (std::error_code ignored; equivalent(file, page, ignored))
            return refuse(error::bad_argument, "The page would replace the results. Give it another name.");
    }
    const auto options = options_from(match, "bot,bot");
    return options ? export_leaderboard(pool.results, anchors, *options, page) : pass_on(options);
}

}  // namespace

Result<> run_rate_command(const RateFlags& flags, const MatchFlags& match) {
    const std::vector<std::filesystem::path> files(flags.files.begin(), flags.files.end());
    const auto mixed = read_mixed(flags.mixed);
    const auto pool = mixed ? arena::pool_results(files, *mixed) : pass_on(mixed);
    if (!pool) return pass_on(pool);
    for (const std::string& warning : pool->warnings) log("warning: " + warning);
    const auto anchors = flags.is_anchored ? ladder_anchors_for(pool->results, game_list()) : arena::Anchors{};
    if (!anchors) return pass_on(anchors);
    if (flags.html) {
        if (auto saved = save_leaderboard(*pool, *anchors, files, *flags.html, match); !saved) return saved;
    }
    if (flags.in_window) return show_in_window(files, *mixed, flags.is_anchored, match);
    print_line(match.json ? arena::standings_line(pool->results, *anchors)
                          : arena::standings_text(pool->results, *anchors));
    return {};
}

}  // namespace sandtable::app
