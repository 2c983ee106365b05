#include "sim/battle/playtest/game_recorder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "sim/battle/game/battle_game.hpp"

namespace sandtable::playtest {
namespace {

/// A regiment among others is jammed in a second in which it makes less than this share of its speed.
constexpr Ratio jammed_pace = 33_percent;

/// In thousandths of a point. A reinforcement counts before it arrives.
std::int64_t strength_left(const battle::Battle& battle, const battle::Regiment& regiment) {
    if (battle.army_of(regiment).broken) return 0;
    const auto activity = regiment.fleeing() ? battle::Activity::fleeing : battle::Activity::idle;
    return battle::strength_of(*regiment.type, regiment.health_left(), activity).count;
}

/// Measures one battle, tick by tick.
class GameRecorder {
public:
    explicit GameRecorder(const battle::Battle& battle);

    void observe_tick();
    [[nodiscard]] GameRecord finish(std::uint64_t seed, const battle::BattleResult& result) const;

private:
    struct TrackedRegiment {
        /// At the last whole second.
        Point position;
        int models = 0;
        std::int64_t strength_at_start = 0;
        int routs = 0;
        /// By each regiment, in thousandths of a health point.
        std::vector<std::int64_t> harm_taken = {};
    };

    void add_heat(HeatKind kind, const battle::Regiment& regiment, int amount);
    void count_deaths(battle::RegimentIndex index, int models_left);
    void observe_second(const battle::Regiment& regiment, TrackedRegiment& tracked);
    [[nodiscard]] std::vector<UnitRecord> unit_records() const;

    const battle::Battle* battle_;
    std::vector<TrackedRegiment> regiments_;
    /// By `HeatIndex`.
    std::vector<HeatSample> heat_;
    int jam_seconds_ = 0;
};

GameRecorder::GameRecorder(const battle::Battle& battle) : battle_(&battle), heat_(heat_index_count) {
    for (const battle::Regiment& regiment : battle.regiments) {
        regiments_.push_back({regiment.position(), regiment.models(), strength_left(battle, regiment)});
        regiments_.back().harm_taken.resize(battle.regiments.size());
    }
}

void GameRecorder::add_heat(HeatKind kind, const battle::Regiment& regiment, int amount) {
    const HeatIndex index = heat_index_of(kind, regiment.id.seat, heat_cell_at(regiment.position()));
    HeatSample& sample = heat_[index];
    if (sample.amount == 0) sample = {index, 0, static_cast<std::uint16_t>(battle_->time.count / ticks_per_second)};
    constexpr int most = std::numeric_limits<std::uint16_t>::max();
    sample.amount = static_cast<std::uint16_t>(std::min(sample.amount + amount, most));
}

void GameRecorder::count_deaths(battle::RegimentIndex index, int models_left) {
    const int dead = std::exchange(regiments_[index].models, models_left) - models_left;
    if (dead > 0) add_heat(HeatKind::deaths, battle_->regiments[index], dead);
}

void GameRecorder::observe_tick() {
    for (const battle::LandedBlow& blow : battle_->landed_blows) {
        regiments_[blow.target].harm_taken[blow.striker] += blow.harm.count;
        // The soldiers of a regiment that runs off the field are not dead.
        const battle::Regiment& target = battle_->regiments[blow.target];
        if (target.on_field()) count_deaths(blow.target, target.models());
    }
    for (const battle::Event& event : battle_->events) {
        if (event.kind == battle::EventKind::slain) count_deaths(battle_->index_of(event.actor), 0);
        if (event.kind != battle::EventKind::flee) continue;
        ++regiments_[battle_->index_of(event.actor)].routs;
        add_heat(HeatKind::routs, (*battle_)[event.actor], 1);
    }
    if (battle_->time.count % ticks_per_second != 0) return;
    for (const battle::RegimentIndex index : battle_->active_regiments)
        observe_second(battle_->regiments[index], regiments_[index]);
}

void GameRecorder::observe_second(const battle::Regiment& regiment, TrackedRegiment& tracked) {
    const Point before = std::exchange(tracked.position, regiment.position());
    if (!regiment.steady()) return;
    // A spell may have raised some of its dead.
    tracked.models = regiment.models();
    const battle::Intent& intent = regiment.intent;
    if (regiment.opponent || (intent.ranged_target && !intent.goal)) return add_heat(HeatKind::fighting, regiment, 1);
    if (!intent.goal) return;
    // Without this, a regiment that turns on the spot in open ground would count as jammed.
    const bool is_among_others = !regiment.neighbours.empty() || regiment.route.steering.is_hindered();
    const bool is_jammed =
        is_among_others && within(before, regiment.position(), battle_->march_speed(regiment) * jammed_pace);
    add_heat(is_jammed ? HeatKind::jams : HeatKind::marching, regiment, 1);
    jam_seconds_ += is_jammed ? 1 : 0;
}

std::vector<UnitRecord> GameRecorder::unit_records() const {
    // These count thousandths, until the types have been summed.
    std::vector<UnitRecord> each;
    each.reserve(regiments_.size());
    for (const battle::Regiment& regiment : battle_->regiments)
        each.push_back({regiment.id.seat, regiment.type_index, 1});
    for (std::size_t target = 0; target < each.size(); ++target) {
        const TrackedRegiment& tracked = regiments_[target];
        UnitRecord& record = each[target];
        record.routs = tracked.routs;
        record.points_lost =
            std::max<std::int64_t>(tracked.strength_at_start - strength_left(*battle_, battle_->regiments[target]), 0);
        for (const std::int64_t harm : tracked.harm_taken) record.damage_taken += harm;
        for (std::size_t striker = 0; striker < each.size(); ++striker) {
            const std::int64_t harm = tracked.harm_taken[striker];
            if (harm == 0 || !battle_->regiments[striker].is_enemy_of(battle_->regiments[target])) continue;
            each[striker].damage_dealt += harm;
            each[striker].points_destroyed += record.points_lost * harm / record.damage_taken;
        }
    }
    std::vector<UnitRecord> sums;
    for (std::size_t index = 0; index < each.size(); ++index) {
        if (regiments_[index].strength_at_start > 0) add_unit_record(sums, each[index]);
    }
    for (UnitRecord& sum : sums) {
        for (std::int64_t* amount : {&sum.damage_dealt, &sum.damage_taken, &sum.points_destroyed, &sum.points_lost})
            *amount = (*amount + Thousandths::per_whole / 2) / Thousandths::per_whole;
    }
    return sums;
}

GameRecord GameRecorder::finish(std::uint64_t seed, const battle::BattleResult& result) const {
    GameRecord record{{seed, result, battle_->time, jam_seconds_}, unit_records()};
    std::ranges::copy_if(heat_, std::back_inserter(record.heat), [](HeatSample sample) { return sample.amount > 0; });
    return record;
}

}  // namespace

Result<std::optional<GameRecord>> play_recorded_game(const match::MatchSetup& setup, const std::stop_token& stop) {
    const auto made = setup.make_game(setup);
    if (!made) return pass_on(made);
    auto& game = dynamic_cast<battle::BattleGame&>(**made);
    game.start();
    GameRecorder recorder(game.battle());
    game.play_observed([&](const battle::Battle&) {
        recorder.observe_tick();
        return !stop.stop_requested();
    });
    const std::optional<battle::BattleResult>& result = game.battle().outcome;
    if (!result) return std::nullopt;
    return recorder.finish(setup.seed, *result);
}

}  // namespace sandtable::playtest
