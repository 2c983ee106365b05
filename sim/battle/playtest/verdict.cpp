#include "sim/battle/playtest/verdict.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "sim/core/number_text.hpp"
#include "sim/core/text.hpp"

namespace sandtable::playtest {
namespace {

/// With a wider interval than this, finding no bias says little.
constexpr double widest_useful_interval = 0.2;
constexpr std::array chi_squared_95{3.841, 5.991, 7.815};
constexpr std::array chi_squared_99{6.635, 9.210, 11.345};

std::vector<SeatShare> teams_by_share(const Variant& variant, const Report& report) {
    std::vector<SeatShare> teams;
    for (const Seat first : variant.teams.first_seats(report.seats.size())) teams.push_back(report.seats[first.index]);
    std::ranges::sort(teams, {}, [](const SeatShare& team) { return std::pair(-team.share.value, team.seat.index); });
    return teams;
}

/// Pearson's test takes all the teams at once. With four seats, one interval of the four would miss the even share on
/// one even map in six. `limits` are the test's critical values for two, three and four teams.
bool shares_differ(const Variant& variant, const Report& report, const std::array<double, 3>& limits) {
    const std::vector<SeatShare> teams = teams_by_share(variant, report);
    double chi_squared = 0;
    for (const SeatShare& team : teams)
        chi_squared +=
            static_cast<double>(report.games) * std::pow(team.share.value - report.fair_share, 2) / report.fair_share;
    return chi_squared > limits[teams.size() - 2];
}

std::string wins_text(const Variant& variant, const SeatShare& team) {
    return fmt::format("{} {} {}", variant.teams.name_of(team.seat),
                       variant.teams.members_of(team.seat).size() > 1 ? "win" : "wins", share_text(team.share));
}

std::string balance_text(const Variant& variant, const Report& report) {
    const std::vector<SeatShare> teams = teams_by_share(variant, report);
    const std::string best = wins_text(variant, teams.front());
    if (report.draws == report.games) return "Every game was a draw.";
    if (is_uneven(variant, report)) {
        const bool is_clear = shares_differ(variant, report, chi_squared_99);
        return fmt::format("{}: {}{}, where {} would be even.{}", is_clear ? "Uneven" : "Probably uneven", best,
                           teams.size() > 2 ? " and " + wins_text(variant, teams.back()) : "",
                           percent_text(report.fair_share),
                           is_clear ? "" : " More games would tell if that is chance.");
    }
    if (teams.front().share.high - teams.front().share.low > widest_useful_interval)
        return fmt::format("Too few games to tell: {}.", best);
    double largest_bias = 0;
    for (const SeatShare& team : teams)
        largest_bias =
            std::max({largest_bias, team.share.high - report.fair_share, report.fair_share - team.share.low});
    return fmt::format("Even, as far as {} games can tell: no side is more than {} from {}.",
                       with_commas(static_cast<std::int64_t>(report.games)),
                       pluralize(static_cast<std::size_t>(std::ceil(largest_bias * 100)), "point", "points"),
                       percent_text(report.fair_share));
}

}  // namespace

std::string percent_text(double share) {
    return fmt::format("{:.0f}%", share * 100);
}

std::string share_text(const arena::Estimate& share) {
    return fmt::format("{} ({} to {})", percent_text(share.value), percent_text(share.low), percent_text(share.high));
}

bool is_uneven(const Variant& variant, const Report& report) {
    return shares_differ(variant, report, chi_squared_95);
}

std::string verdict_of(const Variant& variant, const Report& report) {
    if (report.games == 0) return "No game has ended yet.";
    std::string verdict = balance_text(variant, report);
    const bool has_one_player = std::ranges::count(variant.players, variant.players[0]) == std::ssize(variant.players);
    if (is_uneven(variant, report) && !has_one_player)
        verdict += " The seats have different players or armies, so the map may not be the cause.";
    const bool has_goals = variant.map && !variant.map->goals.empty();
    const auto timed_out = std::ranges::find(report.endings, battle::EndReason::time_limit, &EndingCount::ending);
    if (!has_goals && timed_out != report.endings.end() && timed_out->games * 4 >= report.games) {
        verdict += fmt::format(" {} of the games ran out of time.",
                               percent_text(static_cast<double>(timed_out->games) / static_cast<double>(report.games)));
    }
    return verdict;
}

}  // namespace sandtable::playtest
