// A room's dealings with attached agents, and what is said in it.

#include <algorithm>

#include <fmt/format.h>

#include "sim/core/text.hpp"
#include "sim/match/room.hpp"

namespace sandtable::match {

void Room::attach(AttachedAgent attached_agent) {
    const auto known = std::ranges::find(status_.attached, attached_agent.id, &AttachedAgent::id);
    if (known == status_.attached.end()) {
        announce(
            {.kind = "attached", .text = fmt::format("{} joins as {}", attached_agent.name, attached_agent.title())},
            SeatSet());
        status_.attached.push_back(std::move(attached_agent));
    } else {
        *known = std::move(attached_agent);
    }
    record();
}

void Room::detach(int id) {
    const auto attached_agent = std::ranges::find(status_.attached, id, &AttachedAgent::id);
    if (attached_agent == status_.attached.end()) return;
    announce({.kind = "detached", .text = fmt::format("{} ({}) leaves", attached_agent->name, attached_agent->title())},
             SeatSet());
    status_.attached.erase(attached_agent);
    record();
}

void Room::chat(const ChatSpeaker& speaker, std::string_view words, std::optional<Seat> only_to) {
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

void Room::click(const Agent& owner, const OverlayButton& button, Viewer clicker) {
    SeatSet audience;
    if (owner.assignment.seat) audience.add(*owner.assignment.seat);
    if (clicker && owner.assignment.role == Role::dev) audience.add(*clicker);
    announce({.kind = "ui_click",
              .text = fmt::format("The button \"{}\" was clicked", button.label),
              .alarm = true,
              .routine = true,
              .subjects = {{"button_id", button.id}}},
             audience);
    record();
}

}  // namespace sandtable::match
