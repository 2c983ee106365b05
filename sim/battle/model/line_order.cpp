#include "sim/battle/model/line_order.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "sim/battle/model/order_plan.hpp"

namespace sandtable::battle {
namespace {

/// Enough for neighbours to turn into place without pushing each other.
constexpr Length gap_in_rank = 2_m;
constexpr Length gap_between_ranks = 3_m;
constexpr Length longest_rank = marching_limit * 2;
/// A line that moves less than this keeps its facing.
constexpr Length short_move = 8_m;
constexpr Length furthest_shift_to_bank = 20_m;

struct LineMember {
    RegimentId id;
    /// At the place from which the regiment sets out.
    Box formation;
    bool stands_behind = false;
};

std::vector<LineMember> line_members(const View& view, std::span<const RegimentId> ids, bool after_plans) {
    std::vector<LineMember> members;
    for (const RegimentId id : ids) {
        const OwnRegiment* regiment = view.find_own(id);
        if (regiment == nullptr) continue;
        const UnitType& type = view.type_of(*regiment);
        const Pose start = after_plans ? plan_end(view, *regiment).pose : regiment->pose;
        members.push_back({id, type.formation(start, regiment->models), type.bows || !type.spells.empty()});
    }
    return members;
}

/// Adds one rank, from right to left. It is moved sideways as a whole if an end would lie off the field.
void add_rank(std::span<LineMember> rank, Pose centre, Length width, std::vector<Placement>& placements) {
    const Direction left = direction_of(centre.facing).left();
    std::ranges::sort(rank, {}, [&](const LineMember& member) {
        return std::tuple(along(member.formation.centre, left), member.id.number);
    });
    Length taken;
    for (const LineMember& member : rank) taken += member.formation.half_width * 2;
    const auto gaps = static_cast<int>(rank.size()) - 1;
    const Length gap = gaps == 0 ? 0_m : std::max((width - taken) / gaps, gap_in_rank);
    const Length half_length = (taken + gap * gaps) / 2;
    Point middle = centre.position;
    for (const Point end : {left * (rank.back().formation.half_width - half_length),
                            left * (half_length - rank.back().formation.half_width)})
        middle = clamped(middle + end, marching_limit) - end;
    Length edge = -half_length;
    for (const LineMember& member : rank) {
        const Point place = middle + left * (edge + member.formation.half_width);
        placements.push_back({member.id, {clamped(place, marching_limit), centre.facing}});
        edge += member.formation.half_width * 2 + gap;
    }
}

/// Moves each place that lies in or beyond a barrier straight back or forwards, onto the bank that has the line's
/// centre.
void keep_to_one_bank(const Battlefield& field, Point from, Pose centre, std::vector<Placement>& placements) {
    const auto route =
        field.barriers().is_impassable(centre.position) ? field.route_near(from, centre.position, false) : std::nullopt;
    const Point anchor = route ? route->waypoints.back() : centre.position;
    const auto is_on_the_bank = [&](Point place) {
        return inside(place, marching_limit) && !field.barriers().is_impassable(place, 50_cm) &&
               is_within_march(field, anchor, place, distance(anchor, place) * 130_percent + 4_m);
    };
    const auto nearest_on_the_bank = [&](Point place) {
        for (Length shift; shift <= furthest_shift_to_bank; shift += 1_m) {
            const Point ahead = direction_of(centre.facing) * shift;
            if (is_on_the_bank(place - ahead)) return place - ahead;
            if (is_on_the_bank(place + ahead)) return place + ahead;
        }
        return place;
    };
    for (Placement& placement : placements) placement.pose.position = nearest_on_the_bank(placement.pose.position);
}

/// The way that the regiments will have marched, or the way that they face if they hardly move.
Angle default_line_facing(std::span<const LineMember> members, Point place) {
    Point sum;
    Point way;
    for (const LineMember& member : members) {
        sum += member.formation.centre;
        way += member.formation.forward * 1_m;
    }
    const auto count = static_cast<int>(members.size());
    const Point middle{sum.x / count, sum.y / count};
    return within(middle, place, short_move) ? bearing({}, way) : bearing(middle, place);
}

/// The named regiments that take orders, each once. The others get a note.
Result<std::vector<RegimentId>> steady_members(const View& view, const OrderRequest& request,
                                               std::vector<std::string>& notes) {
    std::vector<RegimentId> ids;
    for (const std::string& name : request.regiments) {
        const auto regiment = own_regiment(view, name, "Each of regiment_ids");
        if (!regiment) return pass_on(regiment);
        const RegimentId id = (*regiment)->id;
        if (!(*regiment)->steady()) {
            notes.push_back(fmt::format("{} is {}: left out.", id.text(), name_of((*regiment)->activity)));
        } else if (std::ranges::count(ids, id) == 0) {
            ids.push_back(id);
        }
    }
    if (ids.empty()) return refuse(error::bad_argument, "All of regiment_ids are fleeing or destroyed. Order others.");
    return ids;
}

}  // namespace

std::vector<Placement> line_up(const View& view, std::span<const RegimentId> ids, Pose centre,
                               std::optional<Length> width, bool after_plans) {
    std::vector<LineMember> members = line_members(view, ids, after_plans);
    const Direction forward = direction_of(centre.facing);
    // If there are several ranks, archers and casters stand behind, and of the others the foremost stay in front.
    std::ranges::sort(members, {}, [&](const LineMember& member) {
        return std::tuple(member.stands_behind, -along(member.formation.centre, forward), member.id.number);
    });
    const Length room = std::min(width.value_or(longest_rank), longest_rank);
    Length frontage = -gap_in_rank;
    for (const LineMember& member : members) frontage += member.formation.half_width * 2 + gap_in_rank;
    const bool fits_in_one_rank = frontage <= room;
    std::vector<Placement> placements;
    std::optional<Length> rear_edge;
    for (std::span<LineMember> rest = members; !rest.empty();) {
        std::size_t count = 0;
        Length half_depth;
        for (Length taken; count < rest.size(); ++count) {
            taken += rest[count].formation.half_width * 2 + (count > 0 ? gap_in_rank : 0_m);
            const bool starts_the_rear = !fits_in_one_rank && rest[count].stands_behind != rest[0].stands_behind;
            if (count > 0 && (taken > room || starts_the_rear)) break;
            half_depth = std::max(half_depth, rest[count].formation.half_depth);
        }
        const Length behind = rear_edge ? *rear_edge + gap_between_ranks + half_depth : 0_m;
        // Only a single rank is spread out.
        const Length spread = width && count == members.size() ? room : 0_m;
        add_rank(rest.first(count), {centre.position - forward * behind, centre.facing}, spread, placements);
        rear_edge = behind + half_depth;
        rest = rest.subspan(count);
    }
    if (!members.empty()) keep_to_one_bank(*view.field, members.front().formation.centre, centre, placements);
    return placements;
}

Length slowest_speed(const View& view, std::span<const RegimentId> ids) {
    std::optional<Length> slowest;
    for (const OwnRegiment& regiment : view.own) {
        const Length speed = view.type_of(regiment).speed;
        if (std::ranges::count(ids, regiment.id) > 0) slowest = std::min(slowest.value_or(speed), speed);
    }
    return slowest.value_or(0_m);
}

Result<OrderReceipt> check_group_order(const View& view, const OrderRequest& request, const PlanningGate& gate) {
    OrderReceipt receipt;
    const auto ids = steady_members(view, request, receipt.notes);
    if (!ids) return pass_on(ids);
    if (const auto allowed = gate ? gate(ids->size()) : Result<>(); !allowed) return pass_on(allowed);
    OrderRequest each = request;
    each.regiments.clear();

    // A place that is missing or off the field is left as it is, so that the members' checks refuse it.
    std::vector<Placement> line;
    const bool takes_a_place = request.kind == OrderKind::move || request.kind == OrderKind::defend;
    if (takes_a_place && request.place && inside(*request.place, field_half_size)) {
        const Angle facing =
            request.facing.value_or(default_line_facing(line_members(view, *ids, request.queue), *request.place));
        line = line_up(view, *ids, {*request.place, facing}, std::nullopt, request.queue);
        each.facing = facing;
        if (!each.max_speed && ids->size() > 1) each.max_speed = slowest_speed(view, *ids);
    }
    for (const RegimentId id : *ids) {
        each.regiment = id.text();
        if (!line.empty()) each.place = std::ranges::find(line, id, &Placement::regiment)->pose.position;
        auto member = check_order(view, each);
        if (!member) return pass_on(member);
        receipt.members.push_back(std::move(*member));
    }

    receipt.regiment = ids->front();
    receipt.order = receipt.members.front().order;
    if (!line.empty()) receipt.order.set_place(request.place.value_or(Point{}));
    const auto has_eta = [](const OrderReceipt& member) { return member.eta.has_value(); };
    if (std::ranges::all_of(receipt.members, has_eta))
        receipt.eta = std::ranges::max_element(receipt.members, {}, &OrderReceipt::eta)->eta;
    return receipt;
}

}  // namespace sandtable::battle
