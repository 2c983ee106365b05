#include "app/cli/models_command.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/players/player_search.hpp"
#include "app/session/terminal.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable::app {

Result<> run_models_command(const MatchFlags& flags) {
    const auto options = options_from(flags, "bot,bot");
    if (!options) return pass_on(options);
    const players::ModelSources& sources = options->players.sources;
    if (const auto profiles = players::load_profiles(sources); !profiles) return pass_on(profiles);

    Json ready = Json::array();
    Json missing = Json::array();
    std::string ready_lines;
    std::string missing_lines;
    for (const players::PlayerSource& source : players::search_for_players(sources, [] { return false; })) {
        for (const std::string& player : source.players) {
            ready.push_back(player);
            ready_lines += "\n  " + player;
        }
        if (source.problem.empty()) continue;
        missing.push_back({{"name", source.name}, {"message", source.problem}});
        missing_lines += fmt::format("\n  {:18} {}", source.name, source.problem);
    }
    if (flags.json) {
        print_line(to_text({{"event", "models"}, {"ready", ready}, {"missing", missing}}));
        return {};
    }
    print_line(ready.empty() ? "No model can play yet." : "These can play, in --seats or --entrants:" + ready_lines);
    if (!missing.empty()) print_line("\nNot ready:" + missing_lines);
    print_line(fmt::format("\nAny other server needs a profile in {}.", printable(sources.models_file.string(), 300)));
    return {};
}

}  // namespace sandtable::app
