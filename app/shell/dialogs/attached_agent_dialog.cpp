#include "app/shell/dialogs/attached_agent_dialog.hpp"

#include <fmt/format.h>

#include "app/shell/panels/status_text.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

const match::AttachedAgent* AttachedAgentDialog::attached_agent(const MatchController& controller) const {
    const std::vector<match::AttachedAgent>& attached_agents = controller.status().attached;
    const auto found = std::ranges::find(attached_agents, id_, &match::AttachedAgent::id);
    return found == attached_agents.end() ? nullptr : &*found;
}

MenuChoice AttachedAgentDialog::draw(MatchController& controller) {
    const match::AttachedAgent* attached = attached_agent(controller);
    if (attached == nullptr) return MenuChoice::close;
    const auto calls = controller.presenter().client().calls_of(*attached);
    const bool has_calls = calls && !calls->latest.empty();
    ui::Panel panel("guest", ui::window_rect().centred(has_calls ? glm::vec2(980, 600) : glm::vec2(760, 122)),
                    ui::PanelKind::dialog);
    const bool closed = panel.title_bar(fmt::format("{} · {}", attached->name, attached->title()));

    Rect row = panel.rest.cut_top(30, 12);
    const std::string_view hint = attached->by_bridge
                                      ? "Clears its items from the screen. It attaches again with its next call."
                                      : "Revokes its token, and clears its items from the screen.";
    if (controller.presenter().is_live() && controller.presenter().client().policy().may_detach(*attached) &&
        panel.button(row.cut_right(96, ui::gap), "detach", "Detach", {.hint = hint}))
        controller.send(command::DetachAgent{*attached});
    const std::string about = fmt::format(
        "Joined {}. {}", attached->by_bridge ? "on this machine, with no code" : "through a pairing code",
        calls ? fmt::format("{}. {}", call_count_text(*calls), agent_activity(*calls, controller.presenter()))
              : "It sees what your army cannot, so its calls are hidden while you play.");
    ui::test_dump::record_fact("guest.about", about);
    panel.text(row, about, ui::small_muted);
    if (calls) inspector_.draw(panel, panel.rest, *calls);
    return closed ? MenuChoice::close : MenuChoice::none;
}

MenuChoice AttachedAgentDialog::handle_key(const InputEvent& event, MatchController& controller) {
    const match::AttachedAgent* attached = attached_agent(controller);
    if (const auto calls = attached != nullptr ? controller.presenter().client().calls_of(*attached) : std::nullopt)
        inspector_.handle_key(event.key, *calls);
    return MenuChoice::none;
}

}  // namespace sandtable::app
