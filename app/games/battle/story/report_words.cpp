#include "app/games/battle/story/report_words.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/story/player_names.hpp"

namespace sandtable::app {
namespace {

std::string_view ground_phrase(const battle::View& view, Point place) {
    const battle::GroundType ground = view.field->ground_type_at(battle::clamped(place, battle::marching_limit));
    if (ground.ford) return "at the ford";
    if (ground.marsh) return "in the marsh";
    if (ground.woods) return "in the woods";
    return ground.hill ? "on the hill" : "";
}

std::string destination_text(const battle::View& view, Point place) {
    const std::string_view ground = ground_phrase(view, place);
    return fmt::format("{}{}{}", battle::place_text(place), ground.empty() ? "" : " ", ground);
}

std::string order_phrase(const BattleNames& names, const battle::Order& order) {
    const battle::View& view = names.view();
    if (const auto* move = order.as<battle::MoveOrder>())
        return fmt::format("{} to {}", move->engage ? "advance" : "move", destination_text(view, move->place));
    if (const auto* attack = order.as<battle::AttackOrder>()) {
        const std::string text = "attack " + names.regiment(attack->target);
        if (!attack->side) return text;
        return fmt::format("{} in the {}", text, battle::attack_side_names[std::to_underlying(*attack->side)]);
    }
    if (const auto* defend = order.as<battle::DefendOrder>()) return "defend " + destination_text(view, defend->place);
    if (const auto* cast = order.as<battle::CastOrder>())
        return fmt::format("cast {} on {}", view.rules->spells[cast->spell].id, names.regiment(cast->target));
    return std::string(name_of(order.kind()));
}

}  // namespace

std::string regiments_text(const BattleNames& names, std::span<const battle::RegimentId> regiments) {
    std::vector<std::string> full_names;
    std::vector<std::string> parts;
    std::optional<Seat> owner;
    for (const battle::RegimentId id : regiments) {
        const std::string name = names.regiment(id);
        const bool is_repeated = std::ranges::count(full_names, name) > 0;
        full_names.push_back(name);
        std::string part = owner == id.seat ? names.regiment(id, id.seat) : name;
        const bool has_type_name = names.view().find_own(id)->name.empty();
        if (owner == id.seat && has_type_name) part = (is_repeated ? "more " : "") + part.substr(part.find(' ') + 1);
        parts.push_back(std::move(part));
        owner = has_type_name && !name.starts_with("the ") ? std::optional(id.seat) : std::nullopt;
    }
    return join_words(parts, "and");
}

std::string setting_phrase(const battle::View& view, Point place) {
    const std::string_view ground = ground_phrase(view, place);
    return ground.empty() ? "" : fmt::format("{}, ", ground);
}

std::string duration_phrase(Ticks time) {
    const int seconds = std::max((time.count + ticks_per_second / 2) / ticks_per_second, 1);
    if (seconds < 90) return fmt::format("{} s", seconds);
    return seconds % 60 == 0 ? fmt::format("{} min", seconds / 60)
                             : fmt::format("{} min {} s", seconds / 60, seconds % 60);
}

void set_order_behind(TurningPoint& point, const BattleNames& names, const RegimentState& regiment) {
    point.seat = regiment.id.seat;
    std::string order = "no order";
    if (regiment.silence) order = "no order for " + duration_phrase(*regiment.silence);
    if (regiment.order) {
        order = order_phrase(names, regiment.order->order);
        point.ordered_at = regiment.order->time;
        point.reason = regiment.order->reason;
    }
    point.order = as_sentence(fmt::format("{}: {}", names.regiment(regiment.id), order));
}

}  // namespace sandtable::app
