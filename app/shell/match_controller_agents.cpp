// The part of `Desk` that answers agents and talks to them.

#include "app/shell/match_controller.hpp"
#include "sim/core/text.hpp"
#include "sim/match/room.hpp"

namespace sandtable::app {

bool Desk::answer(std::optional<std::size_t> option) {
    const Pins pins = vantage_.pins(vantage_.scene());
    if (pins.questions.empty()) return false;
    const Pinned<match::Question>& question = pins.questions.front();
    match::Overlay& overlay = question.author->agent->overlay;
    if (option) return overlay.answer(question->id, *option);
    overlay.close_question(question->id);
    return true;
}

void Desk::click(const Pinned<match::Button>& button) {
    vantage_.host().adjust_room(vantage_.room_id(),
                                [owner = button.author->agent, item = *button.item, clicker = own_army()](
                                    match::Room& room, match::WallTime) { room.click(*owner, item, clicker); });
}

std::optional<Seat> Desk::own_army() const {
    const Viewer seat = vantage_.viewer();
    return seat && status().participants[seat->index].kind == match::SeatKind::human ? seat : std::nullopt;
}

bool Desk::would_chat_taint() const {
    const auto is_agent = [](const match::Participant& player) { return player.kind == match::SeatKind::agent; };
    return vantage_.may_see_all() && !status().playtest && has_stakes(status()) &&
           std::ranges::any_of(status().participants, is_agent);
}

void Desk::chat(std::string_view words, bool to_own_army) {
    if (trimmed(words).empty() || !vantage_.is_live() || vantage_.is_curtained()) return;
    const auto army = own_army();
    const match::Speaker speaker{army ? "The player" : "A spectator", army};
    const std::string text = vantage_.host().credentials().blanked(std::string(trimmed(words)));
    const bool taints = would_chat_taint();
    vantage_.host().adjust_room(vantage_.room_id(), [=](match::Room& room, match::WallTime) {
        if (taints) room.begin_playtest();
        room.chat(speaker, text, to_own_army ? army : std::nullopt);
    });
}

void Desk::detach(const match::Attachment& guest) {
    if (!vantage_.may_detach(guest)) return;
    vantage_.host().detach(vantage_.room_id(), [id = guest.id](const match::Agent& agent) { return agent.id == id; });
}

}  // namespace sandtable::app
