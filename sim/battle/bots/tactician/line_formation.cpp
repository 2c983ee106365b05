// Where those stand who have nobody to fight.

#include <algorithm>

#include "sim/battle/bots/tactician/tasks.hpp"

namespace sandtable::battle::tactics {
namespace {

constexpr Length widest_rank = 80_m;
constexpr Length between_ranks = 8_m;
constexpr Length furthest_hill_for_bows = 16_m;

/// Regiments from right to left.
using Rank = std::vector<std::pair<Length, Piece*>>;

template <class Test>
const Rank& rank_of(const Staff& staff, Test belongs) {
    thread_local Rank rank;
    rank.clear();
    const Direction left = direction_of(staff.plan.front.facing).left();
    for (Piece& piece : staff.situation.friends) {
        if (belongs(piece)) rank.emplace_back(along(piece.place, left), &piece);
    }
    std::ranges::sort(rank);
    return rank;
}

Length frontage_of(const Staff& staff, const Piece& piece) {
    return piece.type->model_width() * piece.type->front + staff.doctrine.interval;
}

/// A place in a river, or across one from the middle of the line, gives way to one nearer that middle.
Point on_dry_ground(const Staff& staff, Point place) {
    const Waters& waters = staff.situation.field().waters();
    const Point middle = staff.plan.front.position;
    const Point behind = middle - direction_of(staff.plan.front.facing) * between_ranks;
    place = clamped(place, marching_limit);
    for (int attempt = 0; attempt < 3 && (waters.is_barred(place, 2_m) || waters.bars({middle, place})); ++attempt)
        place = point_along({place, attempt == 0 ? behind : middle}, 1, 2);
    return place;
}

/// Archers see and shoot further from a hill.
Point up_a_hill(const Staff& staff, Point place) {
    for (const Hill& hill : staff.situation.field().terrain().hills) {
        const Length slope = hill.area.radius * 60_percent;
        if (within(place, hill.area.centre, slope) || !within(place, hill.area.centre, slope + furthest_hill_for_bows))
            continue;
        const Point spot = hill.area.centre + direction_to(hill.area.centre, place) * slope;
        if (along(spot - staff.plan.front.position, direction_of(staff.plan.front.facing)) < -5_m) return spot;
    }
    return place;
}

void post_at(const Staff& staff, Piece& piece, Length behind, Length aside) {
    if (piece.has_task) return;
    if (piece.arm == Arm::foot && staff.plan.stance == Stance::stand) {
        const Piece* comer = nearest_of(staff.situation.foes, piece.place, [&](const Piece& foe) {
            return foe.is_free() && within(foe.place, piece.place, staff.doctrine.too_late_to_dress);
        });
        if (comer != nullptr) return staff.dispatches.hold(piece, bearing(piece.place, comer->place), "Here they come");
    }
    const Direction forward = direction_of(staff.plan.front.facing);
    Point place = staff.plan.front.position - forward * behind + forward.left() * aside;
    if (piece.arm == Arm::bows && staff.plan.stance == Stance::stand) place = up_a_hill(staff, place);
    staff.dispatches.post(piece, {on_dry_ground(staff, place), staff.plan.front.facing}, staff.plan.reason);
}

struct Block {
    Length width;
    Length depth;
};

/// Side by side, in as many rows as it takes.
Block draw_up(const Staff& staff, const Rank& rank, Length behind) {
    Length total;
    for (const auto& [aside, piece] : rank) total += frontage_of(staff, *piece);
    const int rows = total.count / widest_rank.count + 1;
    Length edge = -total / 2;
    int row = 0;
    for (const auto& [aside, piece] : rank) {
        const Length frontage = frontage_of(staff, *piece);
        post_at(staff, *piece, behind + between_ranks * (row++ % rows), (edge + frontage / 2) / rows);
        edge += frontage;
    }
    return {total / rows, between_ranks * (rows - 1)};
}

void post_on_the_wings(const Staff& staff, const Rank& horse, Length half_width) {
    const Direction left = direction_of(staff.plan.front.facing).left();
    std::size_t on_the_right = horse.size() / 2;
    if (horse.size() % 2 == 1 && horse[on_the_right].first < along(staff.plan.front.position, left)) ++on_the_right;
    for (std::size_t i = 0; i < horse.size(); ++i) {
        Piece& piece = *horse[i].second;
        const auto out = static_cast<int>(i < on_the_right ? on_the_right - 1 - i : i - on_the_right);
        const Length frontage = frontage_of(staff, piece);
        const Length aside = half_width + staff.doctrine.horse_aside + frontage / 2 + frontage * (out % 2);
        post_at(staff, piece, staff.doctrine.horse_behind + between_ranks * (out / 2),
                i < on_the_right ? -aside : aside);
    }
}

}  // namespace

void form_line(const Staff& staff) {
    const std::vector<Piece>& friends = staff.situation.friends;
    if (std::ranges::all_of(friends, &Piece::has_task)) return;
    const auto has = [&](Arm arm) { return std::ranges::count(friends, arm, &Piece::arm) > 0; };
    // With no foot, horse makes the line, and with neither the rest do.
    const Arm leading = has(Arm::foot) ? Arm::foot : Arm::horse;
    const Block line = draw_up(staff, rank_of(staff, [&](const Piece& piece) { return piece.arm == leading; }), 0_m);
    draw_up(staff, rank_of(staff, [](const Piece& piece) { return !piece.fights_by_hand(); }),
            has(leading) ? line.depth + staff.doctrine.shooters_behind : 0_m);
    if (leading == Arm::foot)
        post_on_the_wings(staff, rank_of(staff, [](const Piece& piece) { return piece.arm == Arm::horse; }),
                          line.width / 2);
}

}  // namespace sandtable::battle::tactics
