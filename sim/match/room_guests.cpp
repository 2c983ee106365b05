// A room's dealings with attached agents, and what is said in it.

#include <algorithm>

#include <fmt/format.h>

#include "sim/core/text.hpp"
#include "sim/match/room.hpp"

namespace sandtable::match {

void Room::attach(Attachment guest) {
    const auto known = std::ranges::find(status_.attached, guest.id, &Attachment::id);
    if (known == status_.attached.end()) {
        announce({.kind = "attached", .text = fmt::format("{} joins as {}", guest.name, guest.title())}, SeatSet());
        status_.attached.push_back(std::move(guest));
    } else {
        *known = std::move(guest);
    }
    record();
}

void Room::detach(int id) {
    const auto guest = std::ranges::find(status_.attached, id, &Attachment::id);
    if (guest == status_.attached.end()) return;
    announce({.kind = "detached", .text = fmt::format("{} ({}) leaves", guest->name, guest->title())}, SeatSet());
    status_.attached.erase(guest);
    record();
}

void Room::chat(const Speaker& speaker, std::string_view words, std::optional<Seat> only_to) {
    const std::string name = speaker.seat ? fmt::format("{} ({})", speaker.name, speaker.seat->colour()) : speaker.name;
    const std::string aside = only_to ? fmt::format(" to {}'s side", only_to->colour()) : "";
    // Only words within an army end a wait, or an enemy could keep an agent from ever resting.
    announce({.kind = "chat",
              .text = fmt::format("{} says{}: {}", name, aside, printable(words, longest_chat)),
              .alarm = only_to.has_value(),
              .seat = speaker.seat,
              .subjects = {{"from", speaker.name}},
              .speaker = speaker.agent_id},
             only_to ? SeatSet(*only_to) : SeatSet::everyone());
    record();
}

void Room::click(const Agent& owner, const Button& button, Viewer clicker) {
    SeatSet audience;
    if (owner.post.seat) audience.add(*owner.post.seat);
    if (clicker && owner.post.role == Role::dev) audience.add(*clicker);
    announce({.kind = "ui_click",
              .text = fmt::format("The button \"{}\" was clicked", button.label),
              .alarm = true,
              .routine = true,
              .subjects = {{"button_id", button.id}}},
             audience);
    record();
}

}  // namespace sandtable::match
