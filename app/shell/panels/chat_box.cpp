#include "app/shell/panels/chat_box.hpp"

#include "app/shell/match_keys.hpp"
#include "app/shell/replies_to_agents.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {
namespace {

constexpr float closed_height = 28;
constexpr float open_height = 80;

bool has_listeners(const match::RoomStatus& status) {
    return !status.attached.empty() || status.is_hot_seat() ||
           std::ranges::count(status.participants, match::SeatKind::agent, &match::Participant::owner) > 0;
}

bool has_allies(const MatchController& controller) {
    const auto army = controller.presenter().own_army();
    return army && controller.status().teams.team_of(*army) != SeatSet(*army);
}

}  // namespace

ChatBox::ChatBox() : field_(match::max_chat_length) {
    field_.focus();
}

void ChatBox::open(const MatchController& controller) {
    open_ = controller.presenter().takes_commands() && !controller.presenter().is_curtained();
    // A player with a coach or an ally is most likely writing to them, and plans must not reach the enemy by accident.
    to_own_army_ = std::ranges::any_of(controller.status().attached,
                                       [&](const match::AttachedAgent& attached_agent) {
                                           return attached_agent.role != match::Role::observer &&
                                                  (attached_agent.role == match::Role::dev ||
                                                   attached_agent.seat == controller.presenter().own_army());
                                       }) ||
                   has_allies(controller);
}

void ChatBox::close() {
    open_ = false;
    field_.set_text("");
}

void ChatBox::handle(const InputEvent& event, MatchController& controller) {
    if (event.key == key::tab) to_own_army_ = !to_own_army_;
    if (event.key == key::enter) send(controller);
    if (event.key == key::escape) close();
}

void ChatBox::send(MatchController& controller) {
    send_chat(controller, field_.text(), to_own_army_);
    close();
}

float ChatBox::height(const MatchController& controller) const {
    if (open_) return open_height;
    return controller.presenter().takes_commands() && has_listeners(controller.status()) ? closed_height : 0;
}

void ChatBox::draw(Rect column, MatchController& controller) {
    if (height(controller) == 0) return;
    const Rect box = column.cut_top(height(controller));
    ui::Panel panel("chat", box);
    if (!open_) {
        const ui::WidgetState widget = panel.hit_area(box, "chat.open");
        panel.text(box.grown(-ui::padding, 0), "Say something",
                   ui::small_muted.coloured(widget.hovered ? ui::foreground : ui::muted));
        panel.text(box.grown(-ui::padding, 0), controller.keys().name_of(match_key::chat), ui::caption.right_aligned());
        if (widget.clicked) open(controller);
        return;
    }
    panel.rest = panel.rest.grown(4);
    const bool is_private = to_own_army_ && controller.presenter().own_army();
    const bool is_team = has_allies(controller);
    const std::string_view private_hint = is_team ? "To your team alone" : "To your army alone";
    field_.draw(panel, panel.rest.cut_top(32, ui::gap), "chat.draft", is_private ? private_hint : "To everyone");
    const bool sent = panel.button(panel.rest.cut_right(52, ui::gap), "chat.send", "Send",
                                   {.primary = true, .hint = "Enter sends, and Esc cancels"});
    if (controller.presenter().own_army()) {
        if (panel.button(panel.rest.cut_left(80, 4), "chat.to_army", is_team ? "My team" : "My army",
                         {.selected = is_private,
                          .hint = is_team ? "Your allies, your coach, and whoever sees every army (Tab)"
                                          : "Your coach, and whoever sees every army (Tab)"}))
            to_own_army_ = true;
        if (panel.button(panel.rest.cut_left(80), "chat.to_all", "Everyone",
                         {.selected = !is_private, .hint = "Enemies too (Tab)"}))
            to_own_army_ = false;
    } else if (controller.presenter().room().policy().chat_begins_playtest()) {
        panel.paragraph(panel.rest, "You see every army, so this marks the match as a playtest.", ui::footnote);
    }
    if (sent) send(controller);
}

}  // namespace sandtable::app
