// The part of `MatchController` that answers agents and talks to them.

#include "app/shell/match_controller.hpp"
#include "sim/core/text.hpp"
#include "sim/match/room.hpp"

namespace sandtable::app {

bool MatchController::answer(std::optional<std::size_t> option) {
    const VisibleOverlays overlays = presenter_.overlays(presenter_.scene());
    if (overlays.questions.empty()) return false;
    const AuthoredItem<match::OverlayQuestion>& question = overlays.questions.front();
    match::Overlay& overlay = question.author->agent->overlay;
    if (option) return overlay.answer(question->id, *option);
    overlay.close_question(question->id);
    return true;
}

void MatchController::click(const AuthoredItem<match::OverlayButton>& button) {
    presenter_.host().adjust_room(presenter_.room_id(),
                                  [owner = button.author->agent, item = *button.item, clicker = own_army()](
                                      match::Room& room, match::WallTime) { room.click(*owner, item, clicker); });
}

std::optional<Seat> MatchController::own_army() const {
    const Viewer seat = presenter_.viewer();
    return seat && status().participants[seat->index].kind == match::SeatKind::human ? seat : std::nullopt;
}

bool MatchController::would_chat_taint() const {
    const auto is_agent = [](const match::Participant& player) { return player.kind == match::SeatKind::agent; };
    return presenter_.may_see_all() && !status().playtest && has_stakes(status()) &&
           std::ranges::any_of(status().participants, is_agent);
}

void MatchController::chat(std::string_view words, bool to_own_army) {
    if (trimmed(words).empty() || !presenter_.is_live() || presenter_.is_curtained()) return;
    const auto army = own_army();
    const match::ChatSpeaker speaker{army ? "The player" : "A spectator", army};
    const std::string text = presenter_.host().credentials().redacted(std::string(trimmed(words)));
    const bool taints = would_chat_taint();
    presenter_.host().adjust_room(presenter_.room_id(), [=](match::Room& room, match::WallTime) {
        if (taints) room.begin_playtest();
        room.chat(speaker, text, to_own_army ? army : std::nullopt);
    });
}

void MatchController::detach(const match::AttachedAgent& attached_agent) {
    if (!presenter_.may_detach(attached_agent)) return;
    presenter_.host().detach(presenter_.room_id(),
                             [id = attached_agent.id](const match::Agent& agent) { return agent.id == id; });
}

}  // namespace sandtable::app
