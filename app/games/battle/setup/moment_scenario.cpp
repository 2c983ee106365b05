#include "app/games/battle/setup/moment_scenario.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/editor/view_conversion.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/model/line_of_sight.hpp"
#include "sim/core/json/json_cursor.hpp"
#include "sim/replay/value_codec.hpp"

namespace sandtable::app {
namespace {

using namespace battle;

/// A frame says which spells are in force but not until when, so the time comes from the event of the cast.
std::optional<Ticks> time_of_last_cast(const match::EventLog& events, Ticks now, RegimentId target,
                                       const Spell& spell) {
    const std::string words = fmt::format(" casts {} on ", spell.id);
    const std::pair<std::string, std::string> subject{"target_regiment_id", target.text()};
    Ticks later = now;
    for (std::size_t index = events.size(); index > events.oldest(); --index) {
        const match::Event& event = events[index - 1];
        // A room's log goes on through a rematch, where its times start again.
        if (event.time > later || event.time + spell.duration < now) break;
        later = event.time;
        if (event.kind == "spell" && event.text.contains(words) && std::ranges::count(event.subjects, subject) > 0)
            return event.time;
    }
    return std::nullopt;
}

/// `first` is the regiment as the battle began, or null if it came later or the map did not list it.
Ticks spell_end(const View& view, const match::EventLog& events, RegimentId id, SpellIndex index,
                const RegimentSpec* first) {
    const Spell& spell = view.rules->spells[index];
    if (const auto cast = time_of_last_cast(events, view.time, id, spell)) return *cast + spell.duration;
    if (first != nullptr) {
        const auto found = std::ranges::find(first->spells, index, &SpellInForce::spell);
        if (found != first->spells.end()) return found->time_left;
    }
    // Only a damaged replay lacks both.
    return view.time + spell.duration;
}

/// A bot with a stance leaves a regiment alone until its first orders are done, so it would never get back one to
/// which it had itself given an order that has no end. A defender that has left its post keeps the order that leads
/// back.
void hand_back_to_bot(const OwnRegiment& regiment, const RegimentSpec* first, BotStance stance, RegimentSpec& spec) {
    const std::size_t scenarios_orders = first == nullptr ? 0 : first->queued.size() + (first->first_order ? 1 : 0);
    if (stance == BotStance::attack || !regiment.history || regiment.history->size() <= scenarios_orders) return;
    spec.drop_orders_if([&](const Order& order) {
        if (const auto* defend = order.as<DefendOrder>())
            return stance != BotStance::defend || within(defend->place, regiment.pose.position, 2_m);
        const auto* cast = order.as<CastOrder>();
        return order.kind() == OrderKind::hold || (cast != nullptr && cast->repeat);
    });
}

/// Whether the regiment came on after the start, and some enemy does not know of it yet.
bool is_unannounced(const MomentScenario& moment, const OwnRegiment& regiment, const Map& start) {
    const Seat seat = regiment.id.seat;
    const bool is_listed = seat.index < start.armies.size() && !start.armies[seat.index].regiments.empty();
    const std::size_t began_with =
        is_listed ? start.armies[seat.index].regiments.size() : moment.view->rules->standard_army.size();
    const bool came_later = regiment.arrives_at || std::cmp_greater(regiment.id.number, began_with);
    if (!came_later || regiment.activity == Activity::not_arrived) return false;
    return std::ranges::any_of(moment.armies, [&](const auto& army) {
        return army->find_friend(regiment.id) == nullptr && army->find_seen(regiment.id) == nullptr &&
               army->find_remembered(regiment.id) == nullptr;
    });
}

bool would_see(const Map& map, const Battlefield& field, Seat seat, Point target) {
    for (const Seat member : map.teams().members_of(seat)) {
        for (const RegimentSpec& spec : map.armies[member.index].regiments) {
            if (!spec.position || spec.arrives_at) continue;
            std::size_t wood = 0;
            if (sight_line(field, *spec.position, field.ground_type_at(*spec.position).hill, target, wood) ==
                SightLine::clear)
                return true;
        }
    }
    return false;
}

}  // namespace

Result<MomentScenario> scenario_of_moment(const match::RoomSnapshot& room, const replay::ReplayHeader* header,
                                          SeatSet bots) {
    const match::PlayerSnapshot& everything = room.for_viewer(spectator);
    MomentScenario moment{{}, everything.view_as<View>(), {}};
    const View& view = *moment.view;
    for (Seat seat; seat.index < view.armies.size(); ++seat.index)
        moment.armies.push_back(room.for_viewer(seat).view_as<View>());
    moment.map = scenario_from_view(view, room.seed, moment.armies);

    Map start = moment.map;
    const auto read_start = [&](const JsonCursor& record) { start = content::read_map(record["map"], *view.rules); };
    if (const auto read = header != nullptr ? replay::read_line(header->record.json, read_start) : Result<>(); !read)
        return pass_on(read);
    for (std::size_t seat = 0; seat < std::min(start.armies.size(), moment.map.armies.size()); ++seat) {
        moment.map.armies[seat].stance = start.armies[seat].stance;
        moment.map.armies[seat].bot = start.armies[seat].bot;
    }
    for (const OwnRegiment& regiment : view.own) {
        RegimentSpec& spec = moment.spec_of(regiment.id);
        const RegimentSpec* first = start.find_regiment(regiment.id);
        for (const SpellIndex spell : regiment.enchantments) {
            const Ticks end = spell_end(view, everything.events, regiment.id, spell, first);
            if (end > view.time) spec.spells.push_back({spell, end - view.time});
        }
        spec.is_unannounced = is_unannounced(moment, regiment, start);
        if (bots.has(regiment.id.seat))
            hand_back_to_bot(regiment, first, moment.map.armies[regiment.id.seat.index].stance, spec);
    }
    return moment;
}

void remember_hidden_enemies(MomentScenario& moment, const Battlefield& field) {
    for (Seat seat; seat.index < moment.armies.size(); ++seat.index) {
        for (const VisibleRegiment& enemy : moment.armies[seat.index]->seen) {
            RegimentSpec& spec = moment.spec_of(enemy.id);
            if (!spec.position || would_see(moment.map, field, seat, *spec.position)) continue;
            // Where the army saw it, which is not where it stands if the new terrain has moved it.
            spec.sightings.push_back({seat,
                                      {clamped(enemy.pose.position, field_half_size), enemy.pose.facing},
                                      enemy.models,
                                      0_s,
                                      !enemy.steady()});
        }
    }
}

}  // namespace sandtable::app
