#include "app/shell/panels/chat_box.hpp"

#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"
#include "app/ui/text_field.hpp"
#include "sim/match/room.hpp"

namespace sandtable::app {
namespace {

constexpr float closed_height = 28;
constexpr float open_height = 80;

bool has_listeners(const match::RoomStatus& status) {
    return !status.attached.empty() || status.is_hot_seat() ||
           std::ranges::count(status.participants, match::SeatKind::agent, &match::Participant::owner) > 0;
}

}  // namespace

ChatBox::ChatBox() : line_(match::longest_chat) {}

void ChatBox::open(const Desk& desk) {
    open_ = desk.vantage().is_live() && !desk.vantage().is_curtained();
    // Whoever has a coach most likely means it, and plans must not slip out to the enemy.
    to_own_army_ = std::ranges::any_of(desk.status().attached, [&](const match::Attachment& guest) {
        return guest.role != match::Role::observer && (guest.role == match::Role::dev || guest.seat == desk.own_army());
    });
}

void ChatBox::close() {
    open_ = false;
    line_.clear();
}

void ChatBox::handle(const InputEvent& event, Desk& desk) {
    edit(line_, event);
    if (event.key == key::tab) to_own_army_ = !to_own_army_;
    if (event.key == key::enter) send(desk);
    if (event.key == key::escape) close();
}

void ChatBox::send(Desk& desk) {
    desk.chat(line_.text(), to_own_army_);
    close();
}

float ChatBox::height(const Desk& desk) const {
    if (open_) return open_height;
    return desk.vantage().is_live() && has_listeners(desk.status()) ? closed_height : 0;
}

void ChatBox::draw(Rect column, Desk& desk) {
    if (height(desk) == 0) return;
    const Rect box = column.cut_top(height(desk));
    ui::Panel panel("chat", box);
    if (!open_) {
        const ui::Touch touch = panel.touch(box, "chat.open");
        panel.text(box.grown(-ui::padding, 0), "Say something", ui::aside.in(touch.hovered ? ui::chalk : ui::dusty));
        panel.text(box.grown(-ui::padding, 0), "Y", ui::caption.to_right());
        if (touch.clicked) open(desk);
        return;
    }
    panel.rest = panel.rest.grown(4);
    const bool is_private = to_own_army_ && desk.own_army();
    draw_text_field(panel, panel.rest.cut_top(32, ui::gap), line_, is_private ? "To your army alone" : "To everyone");
    ui::probe::note_fact("chat.draft", line_.text());
    const bool sent = panel.button(panel.rest.cut_right(52, ui::gap), "chat.send", "Send",
                                   {.primary = true, .hint = "Enter sends it, and Esc forgets it"});
    if (desk.own_army()) {
        if (panel.button(panel.rest.cut_left(80, 4), "chat.to_army", "My army",
                         {.selected = is_private, .hint = "Your coach, and whoever sees every army (Tab)"}))
            to_own_army_ = true;
        if (panel.button(panel.rest.cut_left(80), "chat.to_all", "Everyone",
                         {.selected = !is_private, .hint = "Enemies too (Tab)"}))
            to_own_army_ = false;
    } else if (desk.would_chat_taint()) {
        panel.paragraph(panel.rest, "You see every army, so this marks the match as a playtest.", ui::footnote);
    }
    if (sent) send(desk);
}

}  // namespace sandtable::app
