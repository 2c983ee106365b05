#include "app/story/player_names.hpp"

#include <algorithm>
#include <vector>

#include "sim/core/text.hpp"

namespace sandtable::app {

bool has_own_name(const match::RoomStatus& status, Seat seat) {
    const match::Participant& player = status.participants[seat.index];
    if (player.owner != match::SeatKind::agent) return false;
    // An agent that called itself "Blue" or "You" would pass for another player.
    const std::string key = normalize_key(player.name);
    if (key.empty() || key == "agent" || key == "you" || find_word(key, seat_colours)) return false;
    return std::ranges::count_if(status.participants, [&](const match::Participant& other) {
               return other.owner == match::SeatKind::agent && normalize_key(other.name) == key;
           }) == 1;
}

std::string player_name(const match::RoomStatus& status, Seat seat) {
    return as_sentence(has_own_name(status, seat) ? status.participants[seat.index].name : seat.colour());
}

std::string team_name(const match::RoomStatus& status, Seat seat) {
    std::vector<std::string> names;
    for (const Seat member : status.teams.members_of(seat)) names.push_back(player_name(status, member));
    return join_words(names, "and");
}

bool is_the_reader(const match::PlayerSnapshot& snapshot, Seat seat) {
    return snapshot.viewer == seat && snapshot.status.participants[seat.index].kind == match::SeatKind::human;
}

std::string player_name(const match::PlayerSnapshot& snapshot, Seat seat) {
    return is_the_reader(snapshot, seat) ? "you" : player_name(snapshot.status, seat);
}

std::string as_sentence(std::string_view text) {
    const auto is_small_letter = [](char each) { return each >= 'a' && each <= 'z'; };
    const bool is_plain_word = std::ranges::all_of(text.substr(0, text.find_first_of(" '")), is_small_letter);
    return is_plain_word ? capitalised(text) : std::string(text);
}

}  // namespace sandtable::app
