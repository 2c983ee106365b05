#include "sim/battle/content/map_generator.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/content/map_symmetry.hpp"
#include "sim/battle/content/river_generator.hpp"
#include "sim/battle/model/deployment_zone.hpp"

// Each feature is placed for one seat, and at once copied round the centre for the other seats.

namespace sandtable::content {
namespace {

using namespace battle;

constexpr int tries_for_a_spot = 120;
/// Wide enough for a regiment to pass between two features.
constexpr Length lane = 7_m;

constexpr std::array<std::string_view, 24> place_names{
    "Alder", "Ash",   "Badger",  "Barrow", "Bracken", "Crow",  "Elder", "Fallow", "Flint", "Fox",   "Gorse",  "Harrow",
    "Hazel", "Heron", "Kestrel", "Lark",   "Otter",   "Raven", "Rowan", "Sedge",  "Stag",  "Thorn", "Willow", "Yarrow"};

class TerrainGenerator {
public:
    TerrainGenerator(Random& random, std::size_t seats, std::vector<River> rivers)
        : random_(&random), seats_(seats), terrain_{{}, {}, std::move(rivers)} {}

    /// False if the middle is taken.
    bool raise_hill_in_the_middle() {
        const Circle area{{}, metres(15, 24)};
        if (!is_clear_of_water(area)) return false;
        terrain_.hills.push_back({area, metres(5, 8)});
        return true;
    }

    bool plant_wood_in_the_middle() {
        const Circle area{{}, metres(11, 18)};
        if (!is_clear_of_water(area)) return false;
        terrain_.woods.emplace_back(area);
        return true;
    }

    void raise_hill() {
        if (const auto area = seats_ == 2 ? free_spot(12, 19) : free_spot(10, 15)) {
            terrain_.hills.push_back({*area, area->radius / 1000 * 300 + metres(0, 1)});
            terrain_ = mirrored(std::move(terrain_), seats_);
        }
    }

    /// A wood of up to `circles` overlapping circles, so that its edge is ragged.
    void plant_wood(int circles) {
        auto area = free_spot(8, 14);
        if (!area) return;
        const std::size_t first = terrain_.woods.size();
        terrain_.woods.emplace_back(*area);
        Angle grain = any_angle();
        for (int attempt = 0; attempt < 8 && std::cmp_less(terrain_.woods.size() - first, circles); ++attempt) {
            grain = grain + delta_degrees(random_->between(-70, 70));
            const Circle next{to_whole_metres(area->centre + direction_of(grain) * (area->radius + 1_m)),
                              metres(6, 10)};
            const auto others = std::span(terrain_.woods).first(first);
            if (!fits(next, others)) continue;
            terrain_.woods.emplace_back(next);
            area = next;
        }
        terrain_ = mirrored(std::move(terrain_), seats_);
    }

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

private:
    Length metres(int least, int most) { return 1_m * random_->between(least, most); }
    Angle any_angle() { return Angle{} + delta_degrees(random_->between(0, 359)); }

    [[nodiscard]] bool is_clear_of_water(const Circle& area) const {
        return std::ranges::all_of(terrain_.rivers, [&](const River& river) {
            return distance_to_water(river, area.centre) >= area.radius + 2_m;
        });
    }

    [[nodiscard]] bool fits(const Circle& area, std::span<const Area> woods) const {
        const auto is_apart = [&](const Circle& other) {
            return !within(area.centre, other.centre, area.radius + other.radius + lane);
        };
        // With three seats, the field is symmetric only inside its inscribed circle.
        const bool is_on_the_field = seats_ == 3 ? within({}, area.centre, field_half_size - area.radius)
                                                 : inside_field(area.centre, area.radius / 2);
        for (Seat seat; seat.index < seats_; ++seat.index) {
            if (zone_of(seat, seats_).area.contains(area.centre, area.radius)) return false;
        }
        return is_on_the_field && is_clear_of_water(area) && is_apart(SeatRotation{1, seats_}(area)) &&
               std::ranges::all_of(woods, is_apart, &Area::circle) &&
               std::ranges::all_of(terrain_.hills, is_apart, &Hill::area);
    }

    [[nodiscard]] static bool inside_field(Point point, Length margin) {
        return std::max(abs(point.x), abs(point.y)) <= field_half_size - margin;
    }

    std::optional<Circle> free_spot(int least_radius, int most_radius) {
        for (int attempt = 0; attempt < tries_for_a_spot; ++attempt) {
            // Early attempts stay between the armies. Later attempts accept a smaller feature.
            const bool tries_full_size = attempt < tries_for_a_spot / 3;
            const int reach = attempt < 2 * tries_for_a_spot / 3 ? 52 : 72;
            const Circle area{{metres(-reach, reach), metres(-reach, reach)},
                              metres(least_radius, tries_full_size ? most_radius : least_radius + 2)};
            if (fits(area, terrain_.woods)) return area;
        }
        return std::nullopt;
    }

    Random* random_;
    std::size_t seats_;
    Terrain terrain_;
};

}  // namespace

Map generate_map(std::uint64_t seed, std::size_t seats) {
    // Uses only half of the bits, so that nobody can recover the match's seed by searching for the map.
    Random random(Random(seed, 0x6D6170).next() >> 32U, seats);
    const RiverLayout water = generate_rivers(random, seats);
    TerrainGenerator land(random, seats, water.rivers);

    std::string_view middle;
    const int roll = random.between(0, 9);
    if (roll < 4 && land.raise_hill_in_the_middle()) middle = " A hill commands the middle.";
    if (roll >= 8 && land.plant_wood_in_the_middle()) middle = " A wood hides the middle.";

    // Every reply to an agent lists the terrain, and a reply has less room for it with more armies.
    const bool is_dry = water.rivers.empty();
    const int hills = seats == 2 ? random.between(1, 2) : 1;
    const int woods = seats == 2 ? random.between(2, 3) + (is_dry ? 1 : 0) : (is_dry || seats == 3 ? 2 : 1);
    for (int piece = 0; piece < std::max(hills, woods); ++piece) {
        if (piece < hills) land.raise_hill();
        if (piece < woods) land.plant_wood(seats == 4 ? (is_dry ? 2 : 1) : random.between(1, 3));
    }
    const auto name = static_cast<std::size_t>(random.between(0, place_names.size() - 1));
    return {fmt::format("{} {}", place_names[name], water.noun),
            fmt::format("{}{}", water.description, middle),
            land.terrain(),
            {}};
}

}  // namespace sandtable::content
