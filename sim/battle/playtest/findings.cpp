#include "sim/battle/playtest/findings.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable::playtest {
namespace {

/// Fewer games would report chance events.
constexpr std::size_t least_games_for_findings = 10;
/// About the size of a queue of four regiments.
constexpr Length jam_radius = 20_m;
constexpr std::size_t most_jam_findings = 3;
/// Too narrow for two regiments side by side.
constexpr Length narrow_ford_width = 16_m;

// These are seconds in each game, for each regiment on the field.
/// Any melee holds up the regiments behind it for a while.
constexpr double notable_jam_seconds = 8;
/// At a narrow ford, a far shorter wait has a cause that the designer can mend.
constexpr double notable_narrow_ford_seconds = 1.2;
constexpr double notable_hill_seconds = 2;
/// One side has the hills if it is on them this many times as long as any other.
constexpr double notable_hill_lead = 1.75;

std::string place_text(Point place) {
    return fmt::format("({:.0f}, {:.0f})", std::round(place.x.amount()) + 0.0, std::round(place.y.amount()) + 0.0);
}

double heat_within(const std::vector<float>& heat, const Circle& area) {
    const HeatCell first = heat_cell_at(area.centre - Point{area.radius, area.radius});
    const HeatCell last = heat_cell_at(area.centre + Point{area.radius, area.radius});
    double sum = 0;
    for (std::size_t row = first / heat_cells_across; row <= last / heat_cells_across; ++row) {
        for (std::size_t column = first % heat_cells_across; column <= last % heat_cells_across; ++column) {
            const auto cell = static_cast<HeatCell>(row * heat_cells_across + column);
            if (within(centre_of(cell), area.centre, area.radius)) sum += heat[cell];
        }
    }
    return sum;
}

/// A place where regiments could jam.
struct JamPlace {
    Point place;
    std::string text;
    double seconds = 0;
    /// A shorter wait than this, for each regiment, is not worth a finding.
    double notable_seconds = notable_jam_seconds;
};

std::vector<JamPlace> ford_jams(const battle::Terrain& terrain, const std::vector<float>& heat) {
    std::vector<JamPlace> fords;
    for (const battle::River& river : terrain.rivers) {
        for (const battle::Ford& ford : river.fords) {
            fords.push_back({ford.position,
                             fmt::format("at {} {}, which is {:g} m wide", battle::ford_id(fords.size()),
                                         place_text(ford.position), ford.width.amount()),
                             heat_within(heat, {ford.position, jam_radius}),
                             ford.width < narrow_ford_width ? notable_narrow_ford_seconds : notable_jam_seconds});
        }
    }
    return fords;
}

JamPlace worst_jam(const std::vector<float>& heat) {
    Point worst;
    double seconds = 0;
    for (HeatCell cell = 0; cell < heat_cell_count; ++cell) {
        // A smaller circle finds the middle of the jam.
        const double sum = heat[cell] > 0 ? heat_within(heat, {centre_of(cell), jam_radius / 2}) : 0;
        if (sum > seconds) std::tie(worst, seconds) = std::pair(centre_of(cell), sum);
    }
    return {worst, "near " + place_text(worst), heat_within(heat, {worst, jam_radius})};
}

void find_jams(const battle::Terrain& terrain, const VariantStats& stats, double regiments,
               std::vector<Finding>& findings) {
    std::vector<float> heat = stats.heat().per_game(HeatKind::jams, SeatSet::everyone());
    while (findings.size() < most_jam_findings) {
        std::vector<JamPlace> places = ford_jams(terrain, heat);
        const JamPlace worst = worst_jam(heat);
        const auto is_same = [&](const JamPlace& ford) { return within(ford.place, worst.place, jam_radius / 2); };
        if (std::ranges::none_of(places, is_same)) places.push_back(worst);
        const auto weight_of = [](const JamPlace& place) { return place.seconds / place.notable_seconds; };
        const JamPlace& jam = *std::ranges::max_element(places, {}, weight_of);
        if (weight_of(jam) < regiments) return;
        findings.push_back({HeatKind::jams, jam.place,
                            fmt::format("Regiments jam {}: together they wait there for {:.0f} s in each game.",
                                        jam.text, jam.seconds)});
        for (HeatCell cell = 0; cell < heat_cell_count; ++cell) {
            if (within(centre_of(cell), jam.place, jam_radius * 3 / 2)) heat[cell] = 0;
        }
    }
}

/// One team's marching and fighting on hills, in each game.
struct HillTime {
    Seat team;
    double seconds = 0;
    /// The hill with most of that time, and the heat map that has most of it there.
    Point hill = {};
    HeatKind kind = HeatKind::fighting;
};

HillTime hill_time_of(const Variant& variant, const battle::Terrain& terrain, const VariantStats& stats, Seat team) {
    HillTime time{team};
    double most = 0;
    for (const HeatKind kind : {HeatKind::marching, HeatKind::fighting}) {
        const std::vector<float> heat = stats.heat().per_game(kind, variant.teams.team_of(team));
        for (HeatCell cell = 0; cell < heat_cell_count; ++cell)
            time.seconds += heat[cell] > 0 && terrain.on_hill(centre_of(cell)) ? heat[cell] : 0;
        for (const battle::Hill& hill : terrain.hills) {
            if (const double seconds = heat_within(heat, hill.area); seconds > most)
                std::tie(most, time.hill, time.kind) = std::tuple(seconds, hill.area.centre, kind);
        }
    }
    return time;
}

void find_one_sided_hills(const Variant& variant, const battle::Terrain& terrain, const VariantStats& stats,
                          double regiments, std::vector<Finding>& findings) {
    std::vector<HillTime> times;
    for (const Seat team : variant.teams.first_seats(variant.players.size()))
        times.push_back(hill_time_of(variant, terrain, stats, team));
    std::ranges::sort(times, std::greater(), &HillTime::seconds);
    const HillTime& most = times[0];
    if (most.seconds < notable_hill_seconds * regiments || most.seconds < notable_hill_lead * times[1].seconds) return;
    findings.push_back({most.kind, most.hill,
                        fmt::format("The hill at {} is used mostly by {}, whose regiments march or fight on hills for "
                                    "{:.0f} s in each game, against {:.0f} s for {}.",
                                    place_text(most.hill), variant.teams.name_of(most.team), most.seconds,
                                    times[1].seconds, variant.teams.name_of(times[1].team))});
}

}  // namespace

std::vector<Finding> findings_of(const Variant& variant, const VariantStats& stats) {
    const std::size_t games = stats.outcomes().size();
    if (!variant.map || games < least_games_for_findings) return {};
    double regiments = 0;
    for (const UnitRecord& unit : stats.units()) regiments += unit.regiments / static_cast<double>(games);
    std::vector<Finding> findings;
    find_jams(variant.map->terrain, stats, regiments, findings);
    find_one_sided_hills(variant, variant.map->terrain, stats, regiments, findings);
    return findings;
}

}  // namespace sandtable::playtest
