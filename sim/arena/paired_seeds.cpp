#include "sim/arena/paired_seeds.hpp"

#include <algorithm>
#include <tuple>

namespace sandtable::arena {
namespace {

using PlaceByName = std::map<std::string_view, std::size_t>;

/// The totals over the teams that one entrant played in one game.
struct EntrantGame {
    std::vector<Seat> teams = {};
    double win_share = 0;
    double score = 0;

    [[nodiscard]] double mean(double total) const { return total / static_cast<double>(teams.size()); }
};

std::map<std::size_t, EntrantGame> entrants_in(const GameResult& game, const PlaceByName& places) {
    const std::vector<Seat> teams = game.conditions.teams.first_seats(game.seats.size());
    const auto has_won = [&](Seat team) { return game.winners.empty() || game.is_won_by(team); };
    const auto sharers = static_cast<double>(std::ranges::count_if(teams, has_won));
    std::map<std::size_t, EntrantGame> entrants;
    for (const Seat team : teams) {
        EntrantGame& entrant = entrants[places.at(game.seats[team.index])];
        entrant.teams.push_back(team);
        if (has_won(team)) entrant.win_share += 1 / sharers;
    }
    if (!game.scores) return entrants;
    for (std::size_t seat = 0; seat < game.seats.size(); ++seat)
        entrants[places.at(game.seats[seat])].score += game.scores->by_seat[seat];
    return entrants;
}

void add_cost(std::optional<double>& total, std::optional<double> cost) {
    total = total && cost ? std::optional(*total + *cost) : std::nullopt;
}

/// The totals of two entrants' games in one seed.
class SeedTotals {
public:
    void add(const GameResult& game, const EntrantGame& first, const EntrantGame& second) {
        ++games_;
        win_lead_ += first.mean(first.win_share) - second.mean(second.win_share);
        margin_ += first.mean(first.score) - second.mean(second.score);
        has_scores_ = has_scores_ && game.scores;
        for (const AgentReport& agent : game.agents)
            add_cost(cost_usd_, agent.usage ? agent.usage->tokens.cost_usd : std::nullopt);
        for (const Seat team : first.teams) ++seat_surplus_[seat_key(game, team)];
        for (const Seat team : second.teams) --seat_surplus_[seat_key(game, team)];
    }

    [[nodiscard]] bool is_paired() const {
        return std::ranges::all_of(seat_surplus_, [](const auto& entry) { return entry.second == 0; });
    }

    void add_to(PairedSeeds& seeds) const {
        const auto games = static_cast<double>(games_);
        seeds.win_leads.push_back(win_lead_ / games);
        if (has_scores_) seeds.margins.push_back(margin_ / games);
        seeds.games += games_;
        add_cost(seeds.cost_usd, cost_usd_);
    }

private:
    /// Among mixed settings, a seat on another map or under other rules is another seat.
    using SeatKey = std::tuple<std::size_t, std::size_t, std::string_view, std::string_view>;
    static SeatKey seat_key(const GameResult& game, Seat seat) {
        return {seat.index, game.seats.size(), game.conditions.map_fingerprint, game.conditions.rules_fingerprint};
    }

    std::size_t games_ = 0;
    double win_lead_ = 0;
    double margin_ = 0;
    bool has_scores_ = true;
    std::optional<double> cost_usd_ = 0;
    /// How many more times the first entrant had each seat.
    std::map<SeatKey, int> seat_surplus_;
};

void add_seed(std::span<const GameResult* const> games, const PlaceByName& places, PairedSeedsByPair& pairs) {
    std::map<std::pair<std::size_t, std::size_t>, SeedTotals> totals;
    for (const GameResult* game : games) {
        const auto entrants = entrants_in(*game, places);
        for (auto first = entrants.begin(); first != entrants.end(); ++first) {
            for (auto second = std::next(first); second != entrants.end(); ++second)
                totals[{first->first, second->first}].add(*game, first->second, second->second);
        }
    }
    for (const auto& [pair, total] : totals) {
        if (total.is_paired()) total.add_to(pairs[pair]);
    }
}

}  // namespace

PairedSeedsByPair pair_seeds(std::vector<const GameResult*> games, std::span<const std::string> ranking) {
    PlaceByName places;
    for (std::size_t place = 0; place < ranking.size(); ++place) places[ranking[place]] = place;
    // Sorted by the seats too, so that the order of the lines cannot change how a sum is rounded.
    std::ranges::sort(games, {}, [](const GameResult* game) { return std::tie(game->seed, game->seats); });
    PairedSeedsByPair pairs;
    for (auto first = games.begin(); first != games.end();) {
        const auto end =
            std::find_if(first, games.end(), [&](const GameResult* game) { return game->seed != (*first)->seed; });
        add_seed({first, end}, places, pairs);
        first = end;
    }
    return pairs;
}

}  // namespace sandtable::arena
