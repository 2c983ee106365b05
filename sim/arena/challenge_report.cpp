#include "sim/arena/challenge_report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/arena/estimate.hpp"
#include "sim/arena/standings_report.hpp"
#include "sim/core/json/json.hpp"
#include "sim/core/number_text.hpp"
#include "sim/core/text.hpp"

namespace sandtable::arena {
namespace {

struct ChallengeTally {
    int games = 0;
    int wins = 0;
    int void_games = 0;
    std::optional<Ticks> fastest_win;
    std::optional<match::TokenUsage> usage;

    void add(const ChallengeGames& challenge) {
        for (const GameResult& result : challenge.results) {
            for (const AgentReport& report : result.agents) {
                if (report.usage) usage = usage.value_or(match::TokenUsage{}) += report.usage->tokens;
            }
            ++(result.is_void ? void_games : games);
            if (!result.is_won_by(Seat{0})) continue;
            ++wins;
            fastest_win = std::min(fastest_win.value_or(result.length), result.length);
        }
    }
};

ChallengeTally tally_of(std::span<const ChallengeGames> challenges) {
    ChallengeTally tally;
    for (const ChallengeGames& challenge : challenges) tally.add(challenge);
    return tally;
}

}  // namespace

std::string challenge_text(std::string_view entrant, std::span<const ChallengeGames> challenges) {
    TextTable table{{"Challenge", "Won", "Fastest win"}};
    for (const ChallengeGames& challenge : challenges) {
        const ChallengeTally tally = tally_of({&challenge, 1});
        table.push_back({challenge.name, fmt::format("{} of {}", tally.wins, tally.games),
                         tally.fastest_win ? clock_text(tally.fastest_win->amount()) : "-"});
    }
    const ChallengeTally total = tally_of(challenges);
    const Estimate score = estimate_share(total.wins, static_cast<std::size_t>(total.games));
    std::string text = in_columns(table).substr(1) + "\n\n";
    if (total.games == 0) return text + fmt::format("{} has no score: every game was void.", entrant);
    text += fmt::format("{} has a score of {:.0f}%, with a 95% interval of {:.0f}% to {:.0f}%. It won {} of {} games.",
                        entrant, score.value * 100, score.low * 100, score.high * 100, total.wins, total.games);
    if (total.void_games > 0) text += fmt::format(" Void attempts, which do not count: {}.", total.void_games);
    if (!total.usage) return text;
    return text + fmt::format("\nIt used {} input and {} output tokens{}.", with_commas(total.usage->input_tokens),
                              with_commas(total.usage->output_tokens),
                              total.usage->cost_usd ? fmt::format(", for ${:.4f}", *total.usage->cost_usd) : "");
}

std::string challenge_line(std::string_view entrant, std::span<const ChallengeGames> challenges) {
    const ChallengeTally total = tally_of(challenges);
    const Estimate score = estimate_share(total.wins, static_cast<std::size_t>(total.games));
    Json line{{"event", "challenge"},
              {"entrant", entrant},
              {"score", total.games > 0 ? rounded(score.value, 4) : Json()},
              {"low", rounded(score.low, 4)},
              {"high", rounded(score.high, 4)},
              {"games", total.games},
              {"wins", total.wins},
              {"void_games", total.void_games}};
    if (total.usage) {
        line.update({{"input_tokens", total.usage->input_tokens},
                     {"output_tokens", total.usage->output_tokens},
                     {"cost_usd", total.usage->cost_usd ? rounded(*total.usage->cost_usd, 9) : Json()}});
    }
    for (const ChallengeGames& challenge : challenges) {
        const ChallengeTally tally = tally_of({&challenge, 1});
        line["challenges"].push_back(
            {{"name", challenge.name},
             {"games", tally.games},
             {"wins", tally.wins},
             {"fastest_win_s", tally.fastest_win ? rounded(tally.fastest_win->amount()) : Json()}});
    }
    return to_text(line);
}

}  // namespace sandtable::arena
