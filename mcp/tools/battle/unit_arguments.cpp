#include "mcp/tools/battle/unit_arguments.hpp"

#include <fmt/format.h>

#include "sim/battle/model/order_validation.hpp"

namespace sandtable::mcp {

using namespace battle;

namespace {

std::unexpected<Refusal> unknown_to_a_spectator(const View& view, std::string_view name) {
    std::vector<std::string> ranges;
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        const RegimentId last{seat, view.armies[seat.index].regiments};
        ranges.push_back(last.number == 1 ? last.text() : fmt::format("{}-1 to {}", seat.colour(), last.text()));
    }
    return refuse(error::unknown_regiment,
                  fmt::format("There is no regiment {}. There are {}.", in_quotes(name), join_words(ranges, "and")));
}

}  // namespace

Result<UnitIndex> unit_type_in(const Arguments& arguments, const Rulebook& rules) {
    const std::string word = arguments.text("unit_type").value_or("");
    const Words known = rules.unit_ids();
    if (const auto type = find_word(word, known)) return *type;
    return refuse(error::bad_argument,
                  fmt::format("unit_type must be {}, not {}.", join_words(known), in_quotes(word)));
}

Result<const VisibleRegiment*> regiment_in(const Arguments& arguments, const View& view, std::string_view argument) {
    const std::string name = arguments.text(argument).value_or("");
    const RegimentId id = RegimentId::parse(name).value_or(RegimentId{});
    const VisibleRegiment* regiment = view.find_friend(id);
    if (regiment == nullptr) regiment = view.find_seen(id);
    if (regiment != nullptr && regiment->on_field()) return regiment;

    if (regiment != nullptr && !regiment->is_destroyed())
        return refuse(error::bad_argument,
                      fmt::format("{} has not arrived. Name one that is on the field.", id.text()));
    const Sighting* last = view.find_remembered(id);
    if (regiment != nullptr || (last != nullptr && last->destroyed))
        return refuse(error::bad_argument, fmt::format("{} is destroyed. Name one that is on the field.", id.text()));
    if (last != nullptr) {
        return refuse(error::bad_argument,
                      fmt::format("{} is out of sight, and was last seen at {}. Name one that you see, or a place.",
                                  id.text(), place_text(last->pose.position)));
    }
    if (!view.viewer) return unknown_to_a_spectator(view, name);
    return std::unexpected(unknown_regiment(view, argument));
}

}  // namespace sandtable::mcp
