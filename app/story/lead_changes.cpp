#include "app/story/lead_changes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/story/player_names.hpp"

namespace sandtable::app {

std::optional<Seat> clear_leader(const WinChances& chances, const Teams& teams) {
    // Between two teams, 62% against 38%.
    constexpr float clear_margin = 0.24F;
    const Seat best{static_cast<std::size_t>(std::ranges::max_element(chances) - chances.begin())};
    for (Seat other; other.index < max_seats; ++other.index) {
        if (!teams.same_team(best, other) && chances[best.index] - chances[other.index] < clear_margin)
            return std::nullopt;
    }
    return best;
}

std::vector<Headline> lead_changes(std::span<const ChanceSample> samples, const Teams& teams, bool is_estimate,
                                   const std::function<std::string(Seat)>& name_of) {
    std::vector<Headline> headlines;
    std::optional<Seat> leader;
    for (const ChanceSample& sample : samples) {
        const std::optional<Seat> ahead = clear_leader(sample.chances, teams);
        if (!ahead || ahead == leader) continue;
        const bool is_first = !std::exchange(leader, ahead);
        const float chance = sample.chances[ahead->index];
        if (&sample == &samples.front() || chance >= 1) continue;
        const std::string text =
            fmt::format("{} {}: {}{} to win", name_of(*ahead), is_first ? "pulled ahead" : "took the lead",
                        is_estimate ? "an estimated " : "", chance_text(chance));
        headlines.push_back({sample.time, HeadlineKind::lead_change, is_first ? "In the lead" : "Lead change",
                             as_sentence(text), ahead});
    }
    return headlines;
}

}  // namespace sandtable::app
