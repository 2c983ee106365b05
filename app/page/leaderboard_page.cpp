#include "app/page/leaderboard_page.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/arena/result_replay.hpp"
#include "app/page/match_page.hpp"
#include "app/page/page_data.hpp"
#include "app/page/page_template.hpp"
#include "app/page/private_text.hpp"
#include "app/session/replay_access.hpp"
#include "app/session/terminal.hpp"
#include "sim/arena/comparisons_report.hpp"
#include "sim/arena/standings_report.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t max_match_pages = 24;
/// A match of bots is played to its end before it is known to differ from its result.
constexpr std::size_t max_unavailable_replays = 100;
constexpr std::size_t max_listed_matches = 500;

/// The indexes of the matches that count. Models' matches come first, then other agents', then bots'. In each of those
/// groups, every pairing has one match before any has two.
std::vector<std::size_t> matches_by_interest(std::span<const arena::GameResult> results) {
    std::map<std::vector<std::string>, int> meetings;
    std::vector<std::tuple<int, int, std::size_t>> keys;
    for (std::size_t index = 0; index < results.size(); ++index) {
        const arena::GameResult& result = results[index];
        if (result.is_void) continue;
        std::vector<std::string> pairing = result.seats;
        std::ranges::sort(pairing);
        const bool has_model =
            std::ranges::any_of(result.agents, [](const arena::AgentReport& agent) { return agent.usage.has_value(); });
        const int group = has_model ? 0 : result.agents.empty() ? 2 : 1;
        keys.emplace_back(group, meetings[pairing]++, index);
    }
    std::ranges::sort(keys);
    std::vector<std::size_t> order(keys.size());
    std::ranges::transform(keys, order.begin(), [](const auto& key) { return std::get<2>(key); });
    return order;
}

Result<replay::Playback> playback_for_page(const arena::GameResult& result, GameList games,
                                           const MatchFactories& factories) {
    if (result.replay.empty()) return replay_from_seed(result, games, factories);
    auto playback = open_replay_file(result.replay, games);
    if (!playback) return playback;
    const replay::ReplayHeader& header = playback->replay().header();
    if (header.seed != result.seed || header.game != result.conditions.game)
        return refuse(error::bad_file, fmt::format("{} is the replay of another match.", in_quotes(result.replay)));
    return playback;
}

/// The folder of match pages. Unless it is kept, the files that were new are removed again.
class MatchPageFolder {
public:
    explicit MatchPageFolder(std::filesystem::path folder) : folder_(std::move(folder)) { note_if_new(folder_); }
    MatchPageFolder(const MatchPageFolder&) = delete;
    MatchPageFolder& operator=(const MatchPageFolder&) = delete;
    ~MatchPageFolder() {
        std::error_code ignored;
        for (; !new_paths_.empty(); new_paths_.pop_back()) std::filesystem::remove(new_paths_.back(), ignored);
    }

    [[nodiscard]] Result<> write_pages(std::span<const arena::GameResult> results, std::span<const std::size_t> order,
                                       const SessionOptions& options) {
        const auto factories = open_factories(options);
        if (!factories) return pass_on(factories);
        std::vector<std::string> causes;
        for (const std::size_t index : order) {
            if (names_.size() == max_match_pages || causes.size() == max_unavailable_replays) break;
            auto playback = playback_for_page(results[index], options.games, *factories);
            if (!playback) {
                causes.push_back(playback.error().message);
                continue;
            }
            const std::string name = fmt::format("{:016x}.html", results[index].match_id());
            note_if_new(folder_ / name);
            const GameInfo& game = game_named(options.games, playback->replay().header().game);
            if (auto saved = export_page(*playback, game, options.share_dir, folder_ / name); !saved) return saved;
            names_[index] = name;
        }
        if (!causes.empty())
            log(fmt::format("warning: {} could not be replayed for a page. The first: {}",
                            pluralize(causes.size(), "match", "matches"), causes.front()));
        return {};
    }

    /// Each page's file name, by the index of its result.
    [[nodiscard]] const std::map<std::size_t, std::string>& names() const { return names_; }
    void keep() { new_paths_.clear(); }

private:
    void note_if_new(const std::filesystem::path& path) {
        if (std::error_code ignored; !exists(symlink_status(path, ignored))) new_paths_.push_back(path);
    }

    std::filesystem::path folder_;
    std::vector<std::filesystem::path> new_paths_;
    std::map<std::size_t, std::string> names_;
};

Json ranked_entrant_json(const arena::EntrantStanding& entrant) {
    Json against = Json::array();
    for (const arena::Score& score : entrant.against)
        against.push_back({{"wins", score.wins}, {"draws", score.draws}, {"losses", score.losses}});
    Json json{{"name", entrant.name},
              {"wins", entrant.score.wins},
              {"draws", entrant.score.draws},
              {"losses", entrant.score.losses},
              {"against", against}};
    if (entrant.rating)
        json["rating"] = {{"points", rounded(entrant.rating->points, 3)},
                          {"margin", rounded(entrant.rating->margin, 3)},
                          {"isAnchor", entrant.rating->is_anchor}};
    if (entrant.agent_stats && entrant.agent_stats->usage && entrant.agent_stats->usage->cost_usd)
        json["costPerGame"] = *entrant.agent_stats->usage->cost_usd / std::max(entrant.agent_stats->seats, 1);
    return json;
}

Json pairs_json(const arena::Standings& standings) {
    Json apart = Json::array();
    for (const arena::Comparison& pair : arena::listed_comparisons(standings))
        apart.push_back(pair.separation == arena::Separation::apart);
    return {{"summary", arena::comparisons_summary(standings)},
            {"notes", arena::comparisons_notes(standings)},
            {"table", arena::comparisons_table(standings)},
            {"apart", apart}};
}

Json listed_match_json(const arena::GameResult& result, std::string_view page) {
    Json seats = Json::array();
    for (Seat seat; seat.index < result.seats.size(); ++seat.index)
        seats.push_back({{"name", result.seats[seat.index]},
                         {"team", result.conditions.teams.number_of(seat)},
                         {"won", result.is_won_by(seat)}});
    return {{"seats", seats},
            {"seed", std::to_string(result.seed)},
            {"reason", result.reason},
            {"length", arena::match_length_text(result.conditions, result.length)},
            {"page", page}};
}

/// Those with a page come first.
Json listed_matches_json(std::span<const arena::GameResult> results, std::span<const std::size_t> order,
                         const std::map<std::size_t, std::string>& pages) {
    Json matches = Json::array();
    for (const std::size_t index : order) {
        if (pages.contains(index)) matches.push_back(listed_match_json(results[index], pages.at(index)));
    }
    for (const std::size_t index : order) {
        if (matches.size() < max_listed_matches && !pages.contains(index))
            matches.push_back(listed_match_json(results[index], ""));
    }
    return matches;
}

}  // namespace

Result<> export_leaderboard(std::span<const arena::GameResult> results, const arena::Anchors& anchors,
                            const SessionOptions& options, const std::filesystem::path& file) {
    const auto page = PageTemplate::read(options.share_dir, "leaderboard", "leaderboard");
    if (!page) return pass_on(page);
    const std::string folder_name = file.stem().string() + "-matches";
    const std::vector<std::size_t> order = matches_by_interest(results);
    MatchPageFolder folder(file.parent_path() / folder_name);
    if (auto written = folder.write_pages(results, order, options); !written) return written;

    const arena::Standings standings = arena::standings_of(results, anchors);
    const std::vector<std::string> summary = arena::summary_of(standings, results);
    Json entrants = Json::array();
    for (const arena::EntrantStanding& entrant : standings.entrants) entrants.push_back(ranked_entrant_json(entrant));
    Json data{{"summary", summary},
              {"entrants", entrants},
              {"pairs", pairs_json(standings)},
              {"usage", arena::usage_table(standings)},
              {"conduct", arena::agent_stats_table(standings)},
              {"games", order.size()},
              {"pageLimit", max_match_pages},
              {"matches", listed_matches_json(results, order, folder.names())}};
    remove_private_text(data);
    data["folder"] = folder_name;
    auto saved = os::write_file(file, page->html("Sandtable leaderboard", summary.front(), packed(data)));
    if (saved) folder.keep();
    return saved;
}

}  // namespace sandtable::app
