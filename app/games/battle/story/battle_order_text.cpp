#include "app/games/battle/story/battle_order_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "app/games/battle/story/battle_event_text.hpp"
#include "app/input/coordinates.hpp"
#include "app/story/player_names.hpp"

namespace sandtable::app {

namespace {

/// From where the regiment stood to the place that the text gives as "(x, y)". Zero if it gives none.
glm::vec2 way_of_order(const match::Event& order) {
    const Words parts = split(order.text, '(');
    const Words numbers = split(parts.back().substr(0, parts.back().find(')')), ',');
    if (parts.size() != 2 || numbers.size() != 2 || !order.place) return {};
    const glm::vec2 goal(parse_number(numbers[0]).value_or(0), parse_number(trimmed(numbers[1])).value_or(0));
    return goal - to_metres(*order.place);
}

/// With a space before it. Empty for a way too short to have a direction.
std::string_view compass_text(glm::vec2 way) {
    constexpr std::array<std::string_view, 8> names{" east", " north-east", " north", " north-west",
                                                    " west", " south-west", " south", " south-east"};
    if (!(std::abs(way.x) + std::abs(way.y) > 2)) return "";
    return names[static_cast<std::size_t>(std::lround(std::atan2(way.y, way.x) / (pi / 4)) + 8) % names.size()];
}

std::string ordered_regiments_text(std::span<const match::Event* const> orders, const BattleNames& names) {
    std::vector<battle::RegimentId> ids;
    for (const match::Event* order : orders) {
        if (const battle::RegimentId id = facts_of(*order).actor; !std::ranges::count(ids, id)) ids.push_back(id);
    }
    std::string first = names.regiment(ids.front(), ids.front().seat);
    const std::string last = names.regiment(ids.back(), ids.back().seat);
    if (ids.size() == 1) return first;
    return ids.size() == 2 && first != last ? first + " and " + last : fmt::format("{} regiments", ids.size());
}

}  // namespace

std::string order_gist(const match::Event& order) {
    const std::size_t colon = order.text.find(": ");
    std::string gist = order.text.substr(colon == std::string::npos ? 0 : colon + 2);
    if (const auto facing = gist.find(" facing "); facing != std::string::npos)
        gist.erase(facing, gist.find_first_of(" ,", facing + std::string_view(" facing ").size()) - facing);
    // All between the verb and the end of the coordinates says where: " to (3, 4)", or " 18 m round (3, 4)".
    const std::size_t verb_end = gist.find(' ', gist.starts_with("then ") ? std::string_view("then ").size() : 0);
    if (const auto place_end = gist.find(')', verb_end); place_end != std::string::npos)
        gist.erase(verb_end, place_end + 1 - verb_end);
    return gist;
}

std::string plain_order_text(std::span<const match::Event* const> orders, const BattleNames& names) {
    const Seat seat = orders.front()->seat.value_or(Seat{});
    std::string gist = order_gist(*orders.front());
    const bool is_queued = gist.starts_with("then ");
    if (is_queued) gist.erase(0, std::string_view("then ").size());
    glm::vec2 way{};
    for (const match::Event* order : orders) way += way_of_order(*order) / static_cast<float>(orders.size());
    const std::size_t verb_end = std::min(gist.find_first_of(" ,"), gist.size());
    if (gist.starts_with("defend")) {
        gist.insert(verb_end, " a position");
    } else {
        // A queued order starts from where the one before it ends, which the event does not say.
        gist.insert(verb_end, is_queued ? "" : compass_text(way));
    }
    return as_sentence(fmt::format("{} {}ordered {} to {}", names.army(seat), is_queued ? "then " : "",
                                   ordered_regiments_text(orders, names), names.with_names(gist, seat)));
}

}  // namespace sandtable::app
