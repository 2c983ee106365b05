#include "app/games/battle/input/arrangement.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/model/line_order.hpp"
#include "sim/battle/model/order_plan.hpp"

namespace sandtable::app {

using namespace battle;

namespace {

Pose starting_pose(const View& view, const OwnRegiment& regiment, bool queued) {
    return queued ? plan_end(view, regiment).pose : regiment.pose;
}

Box formation_at(const View& view, const Placement& placement) {
    const OwnRegiment& regiment = *view.find_own(placement.regiment);
    return view.type_of(regiment).formation(placement.pose, regiment.models);
}

/// The interval that the formations cover along `axis`, measured from `origin`.
Interval extent_along(const View& view, std::span<const Placement> placements, Point origin, Direction axis) {
    Interval extent{field_half_size * 4, field_half_size * -4};
    for (const Placement& placement : placements) {
        const Box box = formation_at(view, placement);
        const Length middle = along(box.centre - origin, axis);
        extent = {std::min(extent.begin, middle - box.reach(axis)), std::max(extent.end, middle + box.reach(axis))};
    }
    return extent;
}

void shift_all(std::span<Placement> placements, Point offset) {
    for (Placement& placement : placements) placement.pose.position += offset;
}

/// Moves the formations together by the least that brings them into `area`. It centres what is too large to fit.
void shift_into(const View& view, std::span<Placement> placements, const Box& area) {
    for (const auto& [axis, half_size] :
         {std::pair(area.forward, area.half_depth), std::pair(area.forward.left(), area.half_width)}) {
        const Length limit = half_size - rounding_error * 2;
        const Interval extent = extent_along(view, placements, area.centre, axis);
        const Length least = -limit - extent.begin;
        const Length most = limit - extent.end;
        shift_all(placements, axis * (least <= most ? std::clamp(0_m, least, most) : (least + most) / 2));
    }
}

}  // namespace

PickResult PickResult::line_between(Point left_end, Point right_end) {
    return {.ground = point_along({left_end, right_end}, 1, 2),
            .facing = bearing(left_end, right_end) + quarter_turn,
            .forms_line = true,
            .line_width = distance(left_end, right_end)};
}

Pose group_pose(const View& view, std::span<const RegimentId> group, bool queued) {
    Point sum;
    Point way;
    int count = 0;
    for (const OwnRegiment& regiment : view.own) {
        if (std::ranges::count(group, regiment.id) == 0) continue;
        const Pose pose = starting_pose(view, regiment, queued);
        sum += pose.position;
        way += direction_of(pose.facing) * 10_m;
        ++count;
    }
    if (count == 0) return {};
    return {{sum.x / count, sum.y / count}, bearing({}, way)};
}

std::vector<Placement> arrange(const View& view, std::span<const RegimentId> group, const PickResult& pick,
                               bool queued) {
    if (group.empty()) return {};
    const Pose middle = group_pose(view, group, queued);
    const Angle facing = pick.facing.value_or(middle.facing);
    if (pick.forms_line) {
        std::vector<Placement> line = line_up(view, group, {pick.ground, facing}, pick.line_width, queued);
        const Direction forward = direction_of(facing);
        shift_all(line, forward * -extent_along(view, line, pick.ground, forward).end);
        return line;
    }
    const Direction east_turned = direction_of(Angle{} + (facing - middle.facing));
    std::vector<Placement> arrangement;
    for (const OwnRegiment& regiment : view.own) {
        if (std::ranges::count(group, regiment.id) == 0) continue;
        const Pose pose = starting_pose(view, regiment, queued);
        const Point offset = pose.position - middle.position;
        const Point place = pick.ground + east_turned * offset.x + east_turned.left() * offset.y;
        arrangement.push_back({regiment.id, {place, pick.facing.value_or(pose.facing)}});
    }
    return arrangement;
}

Result<std::vector<Placement>> snap_into_zone(const View& view, std::vector<Placement> wanted) {
    if (wanted.empty()) return wanted;
    const Zone& zone = view.armies[wanted.front().regiment.seat.index].zone;
    std::vector<Box> taken;
    for (const OwnRegiment& other : view.own) {
        if (other.deployed && other.on_field() && std::ranges::count(wanted, other.id, &Placement::regiment) == 0)
            taken.push_back(view.formation_of(other));
    }
    shift_into(view, wanted, zone.area);
    for (Placement& placement : wanted) {
        shift_into(view, std::span(&placement, 1), zone.area);
        const UnitType& type = view.type_of(*view.find_own(placement.regiment));
        const auto pose = nearest_free_pose({zone, view.field->barriers(), taken}, type, placement.pose);
        if (!pose) {
            return refuse(error::bad_argument,
                          fmt::format("Your zone has no room for {} at that facing.", placement.regiment.text()));
        }
        placement.pose = *pose;
        taken.push_back(type.formation(*pose, type.models));
    }
    return wanted;
}

}  // namespace sandtable::app
