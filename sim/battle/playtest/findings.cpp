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
/// About the size of a queue of three regiments.
constexpr Length jam_radius = 15_m;
/// In each game, for each regiment on the field. Any melee holds up the regiments behind it for a while.
constexpr double notable_jam_seconds = 8;
constexpr std::size_t most_jam_findings = 2;
/// In each game, for each regiment on the field.
constexpr double notable_hill_seconds = 2;
/// One side has the hills if it fights on them this many times as long as any other.
constexpr double notable_hill_lead = 2;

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

/// The ford nearest to a jam, or else only the place.
std::string jam_place_text(const battle::Terrain& terrain, Point place) {
    std::string text = "near " + place_text(place);
    Length nearest = jam_radius + 5_m;
    battle::FordIndex index = 0;
    for (const battle::River& river : terrain.rivers) {
        for (const battle::Ford& ford : river.fords) {
            if (within(ford.position, place, nearest)) {
                nearest = distance(ford.position, place);
                text = fmt::format("at {} {}, which is {:g} m wide", battle::ford_id(index), place_text(ford.position),
                                   ford.width.amount());
            }
            ++index;
        }
    }
    return text;
}

void find_jams(const battle::Terrain& terrain, const Tally& tally, double regiments, std::vector<Finding>& findings) {
    std::vector<float> heat = tally.heat().per_game(HeatKind::jams, SeatSet::everyone());
    for (std::size_t count = 0; count < most_jam_findings; ++count) {
        Point worst;
        double seconds = 0;
        for (HeatCell cell = 0; cell < heat_cell_count; ++cell) {
            const double sum = heat[cell] > 0 ? heat_within(heat, {centre_of(cell), jam_radius}) : 0;
            if (sum > seconds) std::tie(worst, seconds) = std::pair(centre_of(cell), sum);
        }
        if (seconds < notable_jam_seconds * regiments) return;
        findings.push_back({HeatKind::jams, worst,
                            fmt::format("Regiments jam {}: together they wait there for {:.0f} s in each game.",
                                        jam_place_text(terrain, worst), seconds)});
        for (HeatCell cell = 0; cell < heat_cell_count; ++cell) {
            if (within(centre_of(cell), worst, jam_radius * 2)) heat[cell] = 0;
        }
    }
}

void find_one_sided_hills(const Variant& variant, const battle::Terrain& terrain, const Tally& tally, double regiments,
                          std::vector<Finding>& findings) {
    struct HillTime {
        Seat team;
        double seconds = 0;
        Point best_hill = {};
    };
    std::vector<HillTime> times;
    for (const Seat team : variant.teams.first_seats(variant.players.size())) {
        const std::vector<float> heat = tally.heat().per_game(HeatKind::fighting, variant.teams.team_of(team));
        HillTime& time = times.emplace_back(team);
        for (HeatCell cell = 0; cell < heat_cell_count; ++cell)
            time.seconds += heat[cell] > 0 && terrain.on_hill(centre_of(cell)) ? heat[cell] : 0;
        const auto best = std::ranges::max_element(
            terrain.hills, {}, [&](const battle::Hill& hill) { return heat_within(heat, hill.area); });
        if (best != terrain.hills.end()) time.best_hill = best->area.centre;
    }
    std::ranges::sort(times, std::greater(), &HillTime::seconds);
    const HillTime& most = times[0];
    if (most.seconds < notable_hill_seconds * regiments || most.seconds < notable_hill_lead * times[1].seconds) return;
    findings.push_back(
        {HeatKind::fighting, most.best_hill,
         fmt::format("The hill at {} serves {}, whose regiments fight from hills for {:.0f} s in each game, against "
                     "{:.0f} s for {}.",
                     place_text(most.best_hill), variant.teams.name_of(most.team), most.seconds, times[1].seconds,
                     variant.teams.name_of(times[1].team))});
}

}  // namespace

std::vector<Finding> findings_of(const Variant& variant, const Tally& tally) {
    const std::size_t games = tally.outcomes().size();
    if (!variant.map || games < least_games_for_findings) return {};
    double regiments = 0;
    for (const UnitRecord& unit : tally.units()) regiments += unit.regiments / static_cast<double>(games);
    std::vector<Finding> findings;
    find_jams(variant.map->terrain, tally, regiments, findings);
    find_one_sided_hills(variant, variant.map->terrain, tally, regiments, findings);
    return findings;
}

}  // namespace sandtable::playtest
