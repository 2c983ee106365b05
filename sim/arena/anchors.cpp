#include "sim/arena/anchors.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable::arena {
namespace {

/// The numbers in "0.2.0" or "sandtable 0.2.0". Zeros for any other text.
std::array<int, 3> release_number(std::string_view program) {
    std::array<int, 3> number{};
    const Words parts = split(program.substr(program.rfind(' ') + 1), '.');
    for (std::size_t index = 0; parts.size() == number.size() && index < number.size(); ++index)
        std::from_chars(parts[index].data(), parts[index].data() + parts[index].size(), number[index]);
    return number;
}

Result<> check_release_suits(const GameResult& result, const RatingScale& scale) {
    const auto release = release_number(result.conditions.program);
    const std::string program =
        result.conditions.program.empty() ? "an unnamed program" : printable(result.conditions.program, 60);
    if (release < release_number(scale.first_release)) {
        return refuse(error::bad_file,
                      fmt::format("Seed {} was played by {}, whose bots played differently. The anchors hold from "
                                  "sandtable {} on, so play the games again, or rate them without anchors.",
                                  result.seed, program, scale.first_release));
    }
    if (release <= release_number(scale.last_release)) return {};
    return refuse(error::bad_file,
                  fmt::format("Seed {} was played by {}, which is newer than this one and may have other bots. "
                              "Anchor the results with that release.",
                              result.seed, program));
}

bool is_as_anchors_were_rated(const MatchConditions& conditions) {
    return conditions.players == 2 && (conditions.map.empty() || conditions.map == random_map_name) &&
           !conditions.has_central_goal;
}

/// Says which entrants are a ladder's bot with another army. Empty if none is.
std::string changed_armies_text(const std::set<std::string>& entrants, const RatingScale& scale) {
    std::vector<std::string> changed;
    for (const std::string& name : entrants) {
        if (name.contains('@') && scale.ratings.contains(name.substr(0, name.find('@')))) changed.push_back(name);
    }
    if (changed.empty()) return {};
    return fmt::format("A bot with a changed army is no anchor: {}.", printable(join_words(changed, "and"), 200));
}

}  // namespace

Result<> check_rules_suit(const MatchConditions& conditions, const RatingScale& scale) {
    if (conditions.rules_fingerprint == scale.rules_fingerprint) return {};
    return refuse(
        error::bad_argument,
        fmt::format("The anchors hold only under the standard rules ({}), and these games have other rules ({}).",
                    scale.rules_fingerprint, printable(conditions.rules_fingerprint, 40)));
}

Result<Anchors> anchors_for(std::span<const GameResult> results, const RatingScale& scale) {
    Anchors anchors;
    std::set<std::string> entrants;
    bool has_other_conditions = false;
    for (const GameResult& result : results) {
        if (!result.is_rated()) continue;
        if (result.conditions.game != results.front().conditions.game)
            return refuse(error::bad_file, "Each game has a scale of its own, so anchor one game's results at a time.");
        bool has_anchor = false;
        for (const std::string& name : result.seats) {
            entrants.insert(name);
            const auto anchor = scale.ratings.find(name);
            if (anchor == scale.ratings.end()) continue;
            anchors.ratings.insert(*anchor);
            has_anchor = true;
        }
        if (const auto suits = has_anchor ? check_release_suits(result, scale) : Result<>(); !suits)
            return pass_on(suits);
        if (const auto suits = check_rules_suit(result.conditions, scale); !suits) return pass_on(suits);
        has_other_conditions = has_other_conditions || !is_as_anchors_were_rated(result.conditions);
    }
    const std::string changed_armies = changed_armies_text(entrants, scale);
    if (anchors.ratings.empty()) {
        return refuse(
            error::bad_file,
            fmt::format(
                "No bot of the ladder ({}) has played another entrant here, so nothing ties these results to the "
                "scale. {}{}`sandtable arena --anchor` plays entrants against the ladder.",
                anchor_names_text(scale.ratings), changed_armies, changed_armies.empty() ? "" : " "));
    }
    if (!changed_armies.empty()) anchors.notes.push_back(changed_armies);
    if (has_other_conditions)
        anchors.notes.emplace_back(
            "The anchors were rated in games of two, on random maps and with no options. These games "
            "differ, so compare their ratings only with runs that have the same settings.");
    return anchors;
}

std::string anchor_names_text(const AnchorRatings& ratings) {
    std::vector<std::pair<double, std::string>> in_order;
    in_order.reserve(ratings.size());
    for (const auto& [name, points] : ratings) in_order.emplace_back(points, name);
    std::ranges::sort(in_order);
    std::vector<std::string> names(in_order.size());
    std::ranges::transform(in_order, names.begin(), [](const auto& anchor) { return anchor.second; });
    return join_words(names, "and");
}

}  // namespace sandtable::arena
