#include "tests/sim/crowd_meter.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

namespace sandtable::battle {

bool CrowdMeter::Track::stayed_within(Length reach, std::size_t seconds) const {
    return poses.size() > seconds && std::ranges::all_of(std::span(poses).last(seconds + 1), [&](const Pose& pose) {
               return within(pose.position, poses.back().position, reach);
           });
}

AngleDelta CrowdMeter::Track::turned_in(std::size_t seconds) const {
    AngleDelta turned = 0;
    for (std::size_t i = poses.size() - seconds; i < poses.size(); ++i)
        turned += angle_between(poses[i - 1].facing, poses[i].facing);
    return turned;
}

CrowdMeter::CrowdMeter(const Battle& battle, CrowdTotals& totals)
    : battle_(&battle), totals_(&totals), tracks_(battle.regiments.size()) {}

void CrowdMeter::inspect() {
    if (battle_->time.count % ticks_per_second != 0) return;
    for (RegimentIndex index = 0; index < tracks_.size(); ++index) {
        inspect_regiment(battle_->regiments[index], tracks_[index]);
        for (RegimentIndex other = 0; other < index; ++other) inspect_pair(other, index);
    }
}

void CrowdMeter::inspect_regiment(const Regiment& regiment, Track& track) {
    constexpr std::size_t stall_seconds = 5;
    constexpr std::size_t spin_seconds = 20;
    const bool is_free = regiment.steady() && !regiment.opponent;
    const bool attacks = is_free && regiment.has_order(OrderKind::attack) && !regiment.route.waypoints.empty();
    track.poses.push_back(regiment.pose);
    track.free_for = is_free && battle_->time - regiment.ordered_at > 1_s ? track.free_for + 1 : 0;
    track.attacking_for = attacks ? track.attacking_for + 1 : 0;
    if (track.attacking_for > stall_seconds &&
        within(regiment.position(), track.poses[track.poses.size() - 1 - stall_seconds].position, 1_m))
        ++totals_->attacker_stalled;
    if (attacks && regiment.route.reported_blocked) ++totals_->attacker_blocked;
    if (track.free_for > spin_seconds && track.stayed_within(3_m, spin_seconds) &&
        track.turned_in(spin_seconds) >= delta_degrees(450)) {
        totals_->spins += fmt::format("{} at {} after {} s\n", regiment.id.text(), place_text(regiment.position()),
                                      battle_->time.amount());
        track.free_for = 0;
    }
}

void CrowdMeter::inspect_pair(RegimentIndex first, RegimentIndex second) {
    const Regiment& one = battle_->regiments[first];
    const Regiment& other = battle_->regiments[second];
    if (one.is_enemy_of(other) || !one.steady() || !other.steady() || !within(one.position(), other.position(), 12_m))
        return;
    const Length depth =
        -separation(one.type->formation(one.pose, one.models()), other.type->formation(other.pose, other.models())).gap;
    const auto stands = [&](RegimentIndex index) {
        return battle_->regiments[index].opponent || tracks_[index].stayed_within(30_cm, 1);
    };
    const bool both_stand = stands(first) && stands(second);
    totals_->overlapping += static_cast<int>(depth > 50_cm);
    totals_->deeply_overlapping += static_cast<int>(depth > 150_cm);
    totals_->standing_overlapping += static_cast<int>(both_stand && depth > 50_cm);
    totals_->stacked += static_cast<int>(within(one.position(), other.position(), 2_m));
}

}  // namespace sandtable::battle
