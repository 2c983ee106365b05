#include "sim/battle/playtest/sweep.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/playtest/verdict.hpp"

namespace sandtable::playtest {
namespace {

const arena::Estimate& first_share(const SweepPoint& point) {
    return point.report.seats.front().share;
}

/// The values at which straight lines between the points' shares, or the ends of their intervals, are even.
std::vector<double> even_values(const std::vector<SweepPoint>& points, double arena::Estimate::* part) {
    const auto lead_at = [&](const SweepPoint& point) { return first_share(point).*part - point.report.fair_share; };
    std::vector<double> values;
    for (auto point = points.begin(); point != points.end(); ++point) {
        const double lead = lead_at(*point);
        if (lead == 0) values.push_back(point->value);
        const auto next = std::next(point);
        if (next != points.end() && lead * lead_at(*next) < 0)
            values.push_back(point->value + (next->value - point->value) * lead / (lead - lead_at(*next)));
    }
    return values;
}

std::optional<arena::Estimate> fair_value_of(const std::vector<SweepPoint>& points) {
    const std::vector<double> crossings = even_values(points, &arena::Estimate::value);
    if (crossings.empty()) return std::nullopt;
    // The interval holds every value at which the share could be even.
    std::vector<double> bounds = even_values(points, &arena::Estimate::low);
    std::ranges::copy(even_values(points, &arena::Estimate::high), std::back_inserter(bounds));
    std::ranges::copy(crossings, std::back_inserter(bounds));
    for (const SweepPoint& point : points) {
        if (first_share(point).covers(point.report.fair_share)) bounds.push_back(point.value);
    }
    const auto [low, high] = std::ranges::minmax(bounds);
    // Not the crossing itself: on a level step of the curve, chance would put that at either end.
    return arena::Estimate{(low + high) / 2, low, high};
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
    if (!has_clear_effect(sweep.points)) {
        sweep.verdict = fmt::format("In these games, {} has no clear effect on how often {} wins.", sweep.key, seat);
        const auto buys_an_army = [](const SeatShare& each) { return each.player.contains('@'); };
        if (sweep.key.ends_with("points") && std::ranges::none_of(sweep.points.front().report.seats, buys_an_army))
            sweep.verdict += " A price changes only an army that is bought, as with --seats bot@knights,bot.";
        return sweep;
    }
    sweep.fair_value = fair_value_of(sweep.points);
    sweep.verdict =
        sweep.fair_value
            ? fmt::format("The fair value of {} is about {:.4g} ({:.4g} to {:.4g}): there {} wins {}.", sweep.key,
                          sweep.fair_value->value, sweep.fair_value->low, sweep.fair_value->high, seat, even)
            : fmt::format(
                  "No value in this range is fair: {} wins {} than {} at each of them.", seat,
                  first_share(sweep.points.front()).value > sweep.points.front().report.fair_share ? "more" : "less",
                  even);
    return sweep;
}

}  // namespace sandtable::playtest
