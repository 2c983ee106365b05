#include "sim/battle/playtest/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "sim/battle/playtest/verdict.hpp"

namespace sandtable::playtest {
namespace {

const arena::Estimate& first_share(const SweepPoint& point) {
    return point.report.seats.front().share;
}

bool could_be_even(const SweepPoint& point) {
    return first_share(point).covers(point.report.fair_share);
}

double lead_over_even(const SweepPoint& point) {
    return first_share(point).value - point.report.fair_share;
}

/// The interval reaches to the nearest values that are clearly not even, since a curve can fall in steps between them.
std::optional<arena::Estimate> fair_value_of(const std::vector<SweepPoint>& points) {
    std::vector<double> even_values;
    std::vector<double> bounds;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const SweepPoint& point = points[index];
        const SweepPoint& next = points[std::min(index + 1, points.size() - 1)];
        const double lead = lead_over_even(point);
        if (could_be_even(point)) {
            even_values.push_back(point.value);
            bounds.insert(bounds.end(), {points[std::max<std::size_t>(index, 1) - 1].value, next.value});
        } else if (!could_be_even(next) && lead * lead_over_even(next) < 0) {
            even_values.push_back(std::lerp(point.value, next.value, lead / (lead - lead_over_even(next))));
            bounds.insert(bounds.end(), {point.value, next.value});
        }
    }
    if (even_values.empty()) return std::nullopt;
    double middle = std::midpoint(even_values.front(), even_values.back());
    // Some values, such as a price, must be whole.
    const auto is_whole = [](const SweepPoint& point) { return point.value == std::round(point.value); };
    if (middle >= 10 && std::ranges::all_of(points, is_whole)) middle = std::round(middle);
    return arena::Estimate{middle, std::ranges::min(bounds), std::ranges::max(bounds)};
}

/// Empty if the value changed any game.
std::string no_change_text(const Sweep& sweep) {
    const Report& first = sweep.points.front().report;
    const auto is_same = [&](const SweepPoint& point) {
        return point.report.lengths.mean.value == first.lengths.mean.value &&
               point.report.seats.front().wins == first.seats.front().wins;
    };
    const auto buys_an_army = [](const SeatShare& seat) { return seat.player.contains('@'); };
    if (sweep.key.ends_with("points") && std::ranges::none_of(first.seats, buys_an_army))
        return " A price changes only an army that is bought, as with --seats bot@TYPE,bot.";
    if (sweep.points.size() < 2 || !std::ranges::all_of(sweep.points, is_same)) return "";
    return " The games were the same at every value: perhaps no army uses it.";
}

bool has_clear_effect(const std::vector<SweepPoint>& points) {
    const auto share_at = [](const SweepPoint& point) { return first_share(point).value; };
    const auto [least, most] = std::ranges::minmax_element(points, {}, share_at);
    return first_share(*least).high < first_share(*most).low;
}

}  // namespace

Sweep sweep_of(std::string key, std::vector<SweepPoint> points) {
    std::erase_if(points, [](const SweepPoint& point) { return point.report.games == 0; });
    Sweep sweep{std::move(key), std::move(points)};
    if (sweep.points.empty()) {
        sweep.verdict = "No game has ended yet.";
        return sweep;
    }
    const std::string_view seat = Seat{0}.colour();
    const std::string even = percent_text(sweep.points.front().report.fair_share);
    const std::optional<arena::Estimate> fair = fair_value_of(sweep.points);
    if (!fair) {
        sweep.verdict =
            fmt::format("No value in this range is fair: {} wins {} than {} at each of them. Try others.{}", seat,
                        lead_over_even(sweep.points.front()) > 0 ? "more" : "less", even, no_change_text(sweep));
    } else if (!has_clear_effect(sweep.points)) {
        sweep.verdict = fmt::format("In these games, {} has no clear effect on how often {} wins.{}", sweep.key, seat,
                                    no_change_text(sweep));
    } else {
        sweep.fair_value = fair;
        const bool reaches_an_end = could_be_even(sweep.points.front()) || could_be_even(sweep.points.back());
        sweep.verdict = fmt::format("The fair value of {} is about {:.4g}, between {:g} and {:g}: there {} wins {}.{}",
                                    sweep.key, fair->value, fair->low, fair->high, seat, even,
                                    reaches_an_end ? " Values past the end of this range may be fair too." : "");
    }
    return sweep;
}

}  // namespace sandtable::playtest
