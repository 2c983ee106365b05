#include "sim/battle/codec/state_decoder.hpp"

#include <algorithm>

#include "sim/battle/codec/breakdown_codec.hpp"
#include "sim/battle/codec/order_codec.hpp"
#include "sim/battle/codec/value_codec.hpp"
#include "sim/battle/model/edit_commands.hpp"
#include "sim/battle/model/map.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::battle {
namespace {

using replay::max_count;

constexpr std::size_t longest_list = 2000;

struct RecordedRegiment : SeenByArmies<OwnRegiment> {
    Ticks spell_ready_at;
    LastBlows blows;
    std::array<std::optional<Sighting>, max_seats> last_seen;
};

struct RecordedArmy {
    std::vector<RecordedRegiment> regiments;
    int initial_regiments = 0;
    std::optional<Ticks> auto_advance_at;
};

struct State : PublicFacts {
    std::array<RecordedArmy, max_seats> forces;
    std::vector<SeenByArmies<ProjectileEffect>> effects;
};

Ratio read_share(const JsonCursor& node) {
    return {node.integer(-max_count, Thousandths::per_whole)};
}

Zone read_zone(const JsonCursor& node) {
    const Pose pose = read_pose(node);
    const std::vector<JsonCursor> forward = node["forward"].items(2, 2);
    Zone zone{
        {pose.position,
         {forward[0].integer(-Direction::one, Direction::one), forward[1].integer(-Direction::one, Direction::one)},
         {},
         {}},
        pose.facing};
    replay::read(node["half_width"], zone.area.half_width);
    replay::read(node["half_depth"], zone.area.half_depth);
    return zone;
}

SeenByArmies<ProjectileEffect> read_effect(const JsonCursor& node, const Rulebook& rules) {
    const auto spell = node.find("spell");
    return {{spell ? std::optional(spell->choice(rules.spell_ids())) : std::nullopt, replay::read_point(node["from"]),
             replay::read_point(node["to"]), node["models"].integer(0, most_models), replay::read_ticks(node["tick"])},
            replay::read_seat_set(node["seen_by"])};
}

std::optional<Sighting> read_sighting(const JsonCursor& node, const OwnRegiment& regiment) {
    if (node.is_null()) return std::nullopt;
    // A scenario's sightings date from before the start.
    return Sighting{regiment.id,
                    regiment.type,
                    read_pose(node),
                    node["models"].integer(0, most_models),
                    Ticks{node["tick"].integer(-max_count, max_count)},
                    node["fleeing"].flag(),
                    node["destroyed"].flag()};
}

/// False if `key` is not a visible field.
bool read_visible_field(std::string_view key, const JsonCursor& value, const State& state, VisibleRegiment& regiment) {
    if (key == "x" || key == "y") {
        replay::read(value, key == "x" ? regiment.pose.position.x : regiment.pose.position.y, -max_count);
    } else if (key == "facing") {
        regiment.pose.facing = read_angle(value);
    } else if (key == "health" || key == "morale") {
        (key == "health" ? regiment.health : regiment.morale) = read_share(value);
    } else if (key == "models") {
        regiment.models = value.integer(0, most_models);
    } else if (key == "activity") {
        regiment.activity = static_cast<Activity>(value.choice(recorded_activities));
    } else if (key == "opponent") {
        regiment.opponent = value.is_null() ? std::nullopt : std::optional(read_regiment_id(value, state.armies));
    } else if (key == "braced") {
        regiment.braced = value.flag();
    } else if (key == "enchantments") {
        regiment.enchantments.clear();
        for (const JsonCursor& spell : value.items(0, longest_list))
            regiment.enchantments.push_back(spell.choice(state.rules->spell_ids()));
    } else {
        return false;
    }
    return true;
}

void read_private_field(std::string_view key, const JsonCursor& value, const State& state, OwnRegiment& regiment) {
    for (const auto& [name, flag] : recorded_flags) {
        if (key == name) regiment.*flag = value.flag();
    }
    for (const auto& [name, ledger] : recorded_ledgers) {
        if (key == name) read_ledger(value, regiment.*ledger);
    }
    if (key == "suggested") regiment.suggested_pose = read_pose(value);
    if (key == "pace") replay::read(value, regiment.pace, 0);
    if (key == "order") regiment.order = value.is_null() ? std::nullopt : std::optional(read_order(value, state));
    if (key == "queued") {
        regiment.queued.clear();
        for (const JsonCursor& order : value.items(0, max_queued_orders))
            regiment.queued.push_back(read_order(order, state));
    }
    if (key == "route") {
        regiment.route.clear();
        for (const JsonCursor& point : value.items(0, longest_list))
            regiment.route.push_back(replay::read_point(point));
    }
    if (key != "history") return;
    std::vector<GivenOrder> history;
    for (const JsonCursor& given : value.items(0, longest_list)) {
        history.push_back({read_order(given["order"], state), replay::read_ticks(given["tick"]),
                           replay::read_text(given, "reason", longest_reason)});
    }
    regiment.history = std::make_shared<const std::vector<GivenOrder>>(std::move(history));
}

void read_regiment(const JsonCursor& node, const State& state, RecordedRegiment& regiment) {
    for (const auto& [key, value] : node.members()) {
        if (read_visible_field(key, value, state, regiment.thing)) continue;
        read_private_field(key, value, state, regiment.thing);
        if (key == "spell_ready_at") regiment.spell_ready_at = replay::read_ticks(value);
        if (key == "seen_by") regiment.seen_by = replay::read_seat_set(value);
        if (key == "blows") read_blows(value, regiment.thing.id, state, regiment.blows);
        if (key != "last_seen") continue;
        for (const auto& [colour, sighting] : value.members()) {
            if (const auto seat = find_word(colour, seat_colours))
                regiment.last_seen[*seat] = read_sighting(sighting, regiment.thing);
        }
    }
}

/// Adds the army's next regiment.
void add_regiment(const JsonCursor& fields, Seat seat, State& state) {
    const UnitIndex type = fields["unit_type"].choice(state.rules->unit_ids());
    OwnRegiment& regiment = state.forces[seat.index].regiments.emplace_back().thing;
    regiment.id = {seat, ++state.armies[seat.index].regiments};
    regiment.type = type;
    regiment.name = replay::read_text(fields, "name", longest_name);
    if (const auto time = fields.find("arrives_at")) regiment.arrives_at = replay::read_ticks(*time);
    regiment.history = std::make_shared<const std::vector<GivenOrder>>();
}

/// Must run before any changes are read, because one army's orders name another army's regiments.
void create_army(const JsonCursor& node, Seat seat, State& state) {
    const auto size = static_cast<int>(node["regiments"].members().size());
    state.armies[seat.index].zone = read_zone(node["zone"]);
    const auto initial_regiments = node.find("began_with");
    state.forces[seat.index].initial_regiments = initial_regiments ? initial_regiments->integer(0, size) : size;
    for (int number = 1; number <= size; ++number)
        add_regiment(node["regiments"][RegimentId{seat, number}.text()], seat, state);
}

/// Adds the regiments that edits have spawned since the last frame. This too must run before the changes are read.
void add_spawned_regiments(const JsonCursor& armies, Seat seat, State& state) {
    const auto army = armies.find(seat.colour());
    const auto regiments = army ? army->find("regiments") : std::nullopt;
    while (regiments && state.armies[seat.index].regiments < max_regiments_per_army) {
        const auto fields = regiments->find(RegimentId{seat, state.armies[seat.index].regiments + 1}.text());
        if (!fields) return;
        add_regiment(*fields, seat, state);
    }
}

void read_army(const JsonCursor& node, Seat seat, State& state) {
    RecordedArmy& army = state.forces[seat.index];
    for (const auto& [key, value] : node.members()) {
        if (key == "broken") state.armies[seat.index].broken = value.flag();
        if (key == "auto_advance_at")
            army.auto_advance_at = value.is_null() ? std::nullopt : std::optional(replay::read_ticks(value));
        if (key != "regiments") continue;
        for (const auto& [name, fields] : value.members()) {
            const auto id = RegimentId::parse(name);
            if (!id || id->seat != seat || std::cmp_greater(id->number, army.regiments.size()))
                fields.fail("is no regiment of this army");
            read_regiment(fields, state, army.regiments[static_cast<std::size_t>(id->number - 1)]);
        }
    }
}

void read_goal_progress(const JsonCursor& list, std::vector<GoalStatus>& goals) {
    for (auto goal = goals.begin(); const JsonCursor& node : list.items(goals.size(), goals.size())) {
        goal->state = static_cast<GoalState>(node["state"].choice(goal_state_names));
        goal++->held_for = replay::read_ticks(node["held_for"]);
    }
}

void read_changes(const JsonCursor& node, State& state) {
    if (const auto stage = node.find("stage")) state.stage = static_cast<BattleStage>(stage->choice(recorded_stages));
    if (const auto ending = node.find("ending")) {
        state.outcome = {replay::read_seats(node["winner_seats"], state.armies.size()),
                         static_cast<EndReason>(ending->choice(ending_names))};
    }
    if (const auto goals = node.find("goals")) read_goal_progress(*goals, state.goals);
    const auto armies = node.find("armies");
    for (Seat seat; armies && seat.index < state.armies.size(); ++seat.index)
        add_spawned_regiments(*armies, seat, state);
    for (Seat seat; armies && seat.index < state.armies.size(); ++seat.index) {
        if (const auto army = armies->find(seat.colour())) read_army(*army, seat, state);
    }
    if (const auto effects = node.find("effects")) {
        state.effects.clear();
        for (const JsonCursor& effect : effects->items(0, longest_list))
            state.effects.push_back(read_effect(effect, *state.rules));
    }
}

Frame frame_of(const State& state) {
    const auto countdown_to = [&](Ticks end) { return std::max(end - state.time, 0_s); };
    Frame frame{
        static_cast<const PublicFacts&>(state), {}, state.effects, std::vector<ArmyMemory>(state.armies.size())};
    for (std::size_t seat = 0; seat < state.armies.size(); ++seat) {
        const RecordedArmy& army = state.forces[seat];
        frame.facts.armies[seat].regiments = army.initial_regiments;
        if (army.auto_advance_at) frame.memories[seat].auto_advance_in = countdown_to(*army.auto_advance_at);
        for (const RecordedRegiment& regiment : army.regiments) {
            frame.regiments.push_back({regiment.thing, regiment.seen_by});
            frame.regiments.back().thing.spell_ready_in = countdown_to(regiment.spell_ready_at);
            frame.add(regiment.blows);
            for (std::size_t observer = 0; observer < state.armies.size(); ++observer) {
                if (const auto& sighting = regiment.last_seen[observer])
                    frame.memories[observer].sightings.push_back(*sighting);
            }
        }
    }
    return frame;
}

class BattleStateDecoder final : public replay::StateDecoder {
public:
    explicit BattleStateDecoder(PublicFacts facts) : blank_{std::move(facts), {}, {}}, state_(blank_) {}

    void show(const JsonCursor& node, Ticks time, bool whole) override {
        state_.time = time;
        if (!whole) return read_changes(node, state_);
        State fresh = blank_;
        fresh.time = time;
        for (Seat seat; seat.index < fresh.armies.size(); ++seat.index)
            create_army(node["armies"][seat.colour()], seat, fresh);
        read_changes(node, fresh);
        state_ = std::move(fresh);
    }

    [[nodiscard]] std::vector<std::any> views() const override { return all_views(frame_of(state_)); }

private:
    State blank_;
    State state_;
};

}  // namespace

std::unique_ptr<replay::StateDecoder> battle_state_decoder(PublicFacts facts) {
    return std::make_unique<BattleStateDecoder>(std::move(facts));
}

}  // namespace sandtable::battle
