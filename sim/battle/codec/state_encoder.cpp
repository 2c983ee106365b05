#include "sim/battle/codec/state_encoder.hpp"

#include <algorithm>
#include <functional>

#include "sim/battle/codec/breakdown_codec.hpp"
#include "sim/battle/codec/order_codec.hpp"
#include "sim/battle/codec/value_codec.hpp"

namespace sandtable::battle {
namespace {

using Entry = SeenByArmies<OwnRegiment>;

/// A value, paired with its value in the previous frame if there is one.
template <class Thing>
struct Change {
    const Thing& now;
    const Thing* before;

    template <class Part>
    [[nodiscard]] bool changed(const Part& part) const {
        return before == nullptr || !(std::invoke(part, now) == std::invoke(part, *before));
    }
    template <class Part>
    [[nodiscard]] auto of(const Part& part) const {
        using Inner = std::remove_cvref_t<std::invoke_result_t<Part, const Thing&>>;
        return Change<Inner>{std::invoke(part, now), before == nullptr ? nullptr : &std::invoke(part, *before)};
    }
};

/// A countdown is stored as its end time, which stays the same from tick to tick. 0 once the countdown has run out.
Ticks end_of(Ticks countdown, const Frame& frame) {
    return countdown > 0_s ? frame.facts.time + countdown : 0_s;
}

/// Empty while the army sees the regiment: no view then shows the sighting, and it would change with every tick.
std::optional<Sighting> last_seen(const Frame& frame, const Entry& entry, Seat seat) {
    const auto& [regiment, seen_by] = entry;
    if (seen_by.has(seat)) return std::nullopt;
    const std::vector<Sighting>& sightings = frame.memories[seat.index].sightings;
    const auto found = std::ranges::find(sightings, regiment.id, &Sighting::id);
    return found == sightings.end() ? std::nullopt : std::optional(*found);
}

/// Null if an edit has spawned the regiment since `before`. Unless something was spawned, the entry is at the same
/// `index`.
const Entry* entry_in(const Frame* before, RegimentId id, std::size_t index) {
    if (before == nullptr) return nullptr;
    const std::vector<Entry>& entries = before->regiments;
    if (index < entries.size() && entries[index].thing.id == id) return &entries[index];
    const auto found = std::ranges::find(entries, id, [](const Entry& entry) { return entry.thing.id; });
    return found == entries.end() ? nullptr : &*found;
}

class StateEncoder {
public:
    StateEncoder(std::string& text, Change<Frame> frame) : out_(text), frame_(frame), rules_(*frame.now.facts.rules) {}

    void write();

private:
    void write_goal(const GoalStatus& goal);
    void write_army(Seat seat);
    void write_regiment(std::size_t index);
    void write_visible_fields(Change<OwnRegiment> regiment);
    void write_private_fields(Change<OwnRegiment> regiment);
    void write_sighting(const std::optional<Sighting>& sighting);
    void write_effect(const SeenByArmies<ProjectileEffect>& effect);

    JsonWriter out_;
    Change<Frame> frame_;
    const Rulebook& rules_;
};

void StateEncoder::write() {
    const auto facts = frame_.of(&Frame::facts);
    out_.object([&] {
        if (facts.changed(&PublicFacts::stage)) {
            out_.key("stage").text(recorded_stages[std::to_underlying(facts.now.stage)]);
            if (const auto& outcome = facts.now.outcome) {
                replay::write(out_.key("winner_seats"), outcome->winners);
                out_.key("ending").text(name_of(outcome->ending));
            }
        }
        out_.object_if_any("armies", [&] {
            for (Seat seat; seat.index < facts.now.armies.size(); ++seat.index)
                out_.object_if_any(seat.colour(), [&] { write_army(seat); });
        });
        if (!facts.now.goals.empty() && facts.changed(&PublicFacts::goals))
            out_.key("goals").list(facts.now.goals, [&](const GoalStatus& goal) { write_goal(goal); });
        if (frame_.changed(&Frame::effects))
            out_.key("effects").list(frame_.now.effects, [&](const auto& effect) { write_effect(effect); });
    });
}

void StateEncoder::write_goal(const GoalStatus& goal) {
    out_.object([&] {
        out_.key("state").text(name_of(goal.state));
        out_.key("held_for").number(goal.held_for);
    });
}

void StateEncoder::write_army(Seat seat) {
    const auto army = frame_.of([&](const Frame& frame) -> auto& { return frame.facts.armies[seat.index]; });
    if (army.before == nullptr) {
        const Zone& zone = army.now.zone;
        out_.key("zone").object([&] {
            write_pose(out_, {zone.area.centre, zone.facing});
            replay::write(out_.key("forward"), Point{{zone.area.forward.x}, {zone.area.forward.y}});
            out_.key("half_width").number(zone.area.half_width);
            out_.key("half_depth").number(zone.area.half_depth);
        });
        out_.key("began_with").number(army.now.regiments);
    }
    if (army.changed(&PublicArmy::broken)) out_.key("broken").flag(army.now.broken);
    const auto auto_advance_at = [&](const Frame& frame) {
        const auto& countdown = frame.memories[seat.index].auto_advance_in;
        return countdown ? std::optional(end_of(*countdown, frame)) : std::nullopt;
    };
    if (frame_.changed(auto_advance_at)) {
        const auto time = auto_advance_at(frame_.now);
        out_.key("auto_advance_at");
        time ? out_.number(*time) : out_.null();
    }
    out_.object_if_any("regiments", [&] {
        for (std::size_t index = 0; index < frame_.now.regiments.size(); ++index) {
            const RegimentId id = frame_.now.regiments[index].thing.id;
            if (id.seat == seat) out_.object_if_any(id.text(), [&] { write_regiment(index); });
        }
    });
}

void StateEncoder::write_regiment(std::size_t index) {
    const Entry& now = frame_.now.regiments[index];
    const Change<Entry> entry{now, entry_in(frame_.before, now.thing.id, index)};
    write_visible_fields(entry.of(&Entry::thing));
    write_private_fields(entry.of(&Entry::thing));
    const Ticks ready_at = end_of(now.thing.spell_ready_in, frame_.now);
    if (entry.before == nullptr || ready_at != end_of(entry.before->thing.spell_ready_in, *frame_.before))
        out_.key("spell_ready_at").number(ready_at);

    out_.object_if_any("blows", [&] { write_blows(out_, now.thing.id, frame_.now, frame_.before); });
    for (const auto& [key, member] : recorded_ledgers) {
        const auto ledger = entry.of(&Entry::thing).of(member);
        out_.object_if_any(key, [&] { write_ledger(out_, ledger.now, ledger.before); });
    }

    if (entry.changed(&Entry::seen_by)) replay::write(out_.key("seen_by"), entry.now.seen_by);
    out_.object_if_any("last_seen", [&] {
        for (Seat seat; seat.index < frame_.now.memories.size(); ++seat.index) {
            const auto sighting = last_seen(frame_.now, now, seat);
            if (sighting == (entry.before == nullptr ? std::nullopt : last_seen(*frame_.before, *entry.before, seat)))
                continue;
            out_.key(seat.colour());
            write_sighting(sighting);
        }
    });
}

void StateEncoder::write_visible_fields(Change<OwnRegiment> regiment) {
    const OwnRegiment& now = regiment.now;
    if (regiment.changed(&VisibleRegiment::type)) out_.key("unit_type").text(rules_.units[now.type].id);
    if (!now.name.empty() && regiment.changed(&VisibleRegiment::name)) out_.key("name").text(now.name);
    const auto pose = regiment.of(&VisibleRegiment::pose);
    if (pose.of(&Pose::position).changed(&Point::x)) out_.key("x").number(now.pose.position.x);
    if (pose.of(&Pose::position).changed(&Point::y)) out_.key("y").number(now.pose.position.y);
    if (pose.changed(&Pose::facing)) out_.key("facing").number(now.pose.facing.raw);
    if (regiment.changed(&VisibleRegiment::models)) out_.key("models").number(now.models);
    if (regiment.changed(&VisibleRegiment::health)) out_.key("health").number(now.health);
    if (regiment.changed(&VisibleRegiment::morale)) out_.key("morale").number(now.morale);
    if (regiment.changed(&VisibleRegiment::activity))
        out_.key("activity").text(recorded_activities[std::to_underlying(now.activity)]);
    if (regiment.changed(&VisibleRegiment::opponent)) {
        out_.key("opponent");
        now.opponent ? out_.text(now.opponent->text()) : out_.null();
    }
    if (regiment.changed(&VisibleRegiment::braced)) out_.key("braced").flag(now.braced);
    if (regiment.changed(&VisibleRegiment::enchantments))
        out_.key("enchantments").list(now.enchantments, [&](SpellIndex spell) { out_.text(rules_.spells[spell].id); });
}

void StateEncoder::write_private_fields(Change<OwnRegiment> regiment) {
    const OwnRegiment& now = regiment.now;
    for (const auto& [key, flag] : recorded_flags) {
        if (regiment.changed(flag)) out_.key(key).flag(now.*flag);
    }
    if (regiment.changed(&OwnRegiment::suggested_pose))
        out_.key("suggested").object([&] { write_pose(out_, now.suggested_pose); });
    if (now.arrives_at && regiment.changed(&OwnRegiment::arrives_at)) out_.key("arrives_at").number(*now.arrives_at);
    if (regiment.changed(&OwnRegiment::pace)) out_.key("pace").number(now.pace);
    if (regiment.changed(&OwnRegiment::order)) {
        out_.key("order");
        now.order ? write_order(out_, *now.order, rules_) : out_.null();
    }
    if (regiment.changed(&OwnRegiment::queued))
        out_.key("queued").list(now.queued, [&](const Order& order) { write_order(out_, order, rules_); });
    if (regiment.changed(&OwnRegiment::route))
        out_.key("route").list(now.route, [&](Point point) { replay::write(out_, point); });
    if (!regiment.changed(&OwnRegiment::history)) return;
    out_.key("history").list(*now.history, [&](const GivenOrder& given) {
        out_.object([&] {
            out_.key("tick").number(given.time);
            write_order(out_.key("order"), given.order, rules_);
            if (!given.reason.empty()) out_.key("reason").text(given.reason);
        });
    });
}

void StateEncoder::write_sighting(const std::optional<Sighting>& sighting) {
    if (!sighting) return out_.null();
    out_.object([&] {
        out_.key("tick").number(sighting->time);
        write_pose(out_, sighting->pose);
        out_.key("models").number(sighting->models);
        out_.key("fleeing").flag(sighting->fleeing);
        out_.key("destroyed").flag(sighting->destroyed);
    });
}

void StateEncoder::write_effect(const SeenByArmies<ProjectileEffect>& effect) {
    out_.object([&] {
        out_.key("tick").number(effect.thing.time);
        if (effect.thing.spell) out_.key("spell").text(rules_.spells[*effect.thing.spell].id);
        replay::write(out_.key("from"), effect.thing.from);
        replay::write(out_.key("to"), effect.thing.to);
        out_.key("models").number(effect.thing.models);
        replay::write(out_.key("seen_by"), effect.seen_by);
    });
}

}  // namespace

std::string encode_state(const Frame& frame, const Frame* before) {
    std::string text;
    StateEncoder(text, {frame, before}).write();
    return text;
}

}  // namespace sandtable::battle
