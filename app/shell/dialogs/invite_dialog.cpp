#include "app/shell/dialogs/invite_dialog.hpp"

#include <fmt/format.h>

#include "app/shell/panels/pairing_card.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

using match::Post;
using match::Role;

std::vector<Post> posts_on_offer(const Vantage& vantage) {
    std::vector<Post> posts;
    for (const Seat seat : vantage.seats_open_to_a_coach()) posts.push_back({vantage.room_id(), seat});
    if (vantage.host().is_sealed()) return posts;
    for (const Role role : {Role::observer, Role::dev}) posts.push_back({vantage.room_id(), spectator, role});
    return posts;
}

std::string why_some_are_missing(const Vantage& vantage) {
    std::string words;
    if (vantage.host().is_sealed()) words = "Started with --sealed, this host admits no observer, dev or bridge. ";
    if (vantage.seats_open_to_a_coach().empty()) {
        words += vantage.live_status().is_hot_seat()
                     ? "In a hot seat, each human invites their coach in their own turn."
                     : "A coach needs a human's seat.";
    }
    return words;
}

std::string_view about(Role role) {
    if (role == Role::player)
        return "A co-commander sees what that army sees. It can draw, advise, ask and give orders.";
    if (role == Role::observer) return "An observer sees every army, and can neither act nor speak.";
    return "A dev sees every army. It can commentate, and also pause, command any seat and change the world.";
}

std::string bridge_command(const Post& post, std::string_view local_url) {
    const std::string_view port = local_url.substr(local_url.rfind(':') + 1);
    return fmt::format("sandtable bridge --role {}{} --port {} --room {}", name_of(post.role),
                       post.seat ? fmt::format(" --player {}", post.seat->number()) : "",
                       port.substr(0, port.find('/')), post.room_id);
}

void bridge_line(const ui::Panel& panel, Rect line, const std::string& command) {
    constexpr std::string_view lead = "On this computer, the bridge needs no code:";
    panel.text(line.cut_left(ui::width_of(lead, ui::aside), 6), lead, ui::aside);
    panel.text(line, command, ui::small);
    ui::probe::note_fact("invite.bridge", command);
}

}  // namespace

MenuChoice InviteDialog::draw(Desk& desk, const std::string& url, const std::string& local_url) {
    const Vantage& vantage = desk.vantage();
    const std::vector<Post> posts = posts_on_offer(vantage);
    if (!chosen_ || std::ranges::count(posts, *chosen_) == 0)
        chosen_ = posts.empty() ? std::nullopt : std::optional(posts.front());
    const std::string missing = why_some_are_missing(vantage);
    const bool has_bridge = !vantage.host().is_sealed();
    const float height =
        90 + (missing.empty() ? 0.0F : 26.0F) + (chosen_ ? 304.0F : -8.0F) + (has_bridge ? 30.0F : 0.0F);
    ui::Panel panel("invite_dialog", ui::whole_window().centred({800, height}), ui::Backing::dialog);
    const MenuChoice choice =
        panel.title_bar("Invite a coach, an observer or a dev") ? MenuChoice::close : MenuChoice::none;
    ui::probe::note_fact("invite.missing", missing);
    if (!missing.empty()) panel.text(panel.rest.cut_top(18, 8), missing, ui::small.in(ui::brass));
    if (!chosen_) return choice;

    const Post shown = *chosen_;
    Rect tabs = panel.rest.cut_top(30, 6);
    for (const Post& post : posts) {
        const std::string_view name = post.seat ? post.seat->colour() : name_of(post.role);
        if (panel.button(tabs.cut_left(120, 4), fmt::format("invite.{}", name),
                         (post.seat ? "Coach for " : "") + capitalised(name), {.selected = post == shown}))
            chosen_ = post;
    }
    panel.text(panel.rest.cut_top(18, 8), about(shown.role), ui::aside);
    panel.fill(panel.rest.cut_top(1, 10), ui::seam);
    if (has_bridge) bridge_line(panel, panel.rest.cut_bottom(18, 12), bridge_command(shown, local_url));
    if (const auto code = vantage.host().credentials().unused_code(shown)) {
        adviser_card(panel, desk, shown, *code, url);
    } else if (panel.button(panel.rest.centred({220, 40}), "invite.generate_code", "Generate pairing code",
                            {.primary = true, .hint = "Each code admits one agent. Those that are attached stay."})) {
        if (const auto made = vantage.host().new_pairing_code(shown); !made) desk.tell(made.error().message);
    }
    return choice;
}

}  // namespace sandtable::app
