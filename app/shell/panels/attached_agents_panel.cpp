#include <fmt/format.h>

#include "app/shell/panels/panels.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float agent_row_height = 20;
constexpr std::size_t most_rows = 4;

void draw_attached_agent(const ui::Panel& panel, Rect row, const match::AttachedAgent& attached_agent) {
    const Rect mark = row.cut_left(10, 6);
    if (attached_agent.role == match::Role::player && attached_agent.seat) {
        ui::draw_emblem(panel, mark, *attached_agent.seat, colour_of(*attached_agent.seat));
    } else {
        panel.stroke_circle(mark.centre(), 4, attached_agent.role == match::Role::dev ? ui::accent : ui::muted, 1.6F);
    }
    const std::string title = attached_agent.title();
    panel.text(row.cut_right(ui::text_width(title, ui::footnote), 6), title, ui::footnote);
    panel.text(row, attached_agent.name, ui::label);
}

}  // namespace

std::optional<int> draw_attached_agents_panel(Rect& column, const MatchController& controller) {
    const std::vector<match::AttachedAgent>& attached_agents = controller.status().attached;
    if (attached_agents.empty()) return std::nullopt;
    const std::size_t rows = std::min(attached_agents.size(), most_rows);
    ui::Panel panel("attached", column.cut_top(static_cast<float>(rows) * agent_row_height + 32, ui::gap));
    panel.rest = panel.rest.grown(0, 5);
    panel.text(panel.rest.cut_top(16, 2),
               attached_agents.size() > rows ? fmt::format("{} ATTACHED", attached_agents.size()) : "ATTACHED",
               ui::caption);
    std::optional<int> clicked;
    const std::size_t first =
        panel.scroll_rows("attached", panel.rest, agent_row_height, attached_agents.size(), std::nullopt);
    for (std::size_t index = first; index < std::min(first + rows, attached_agents.size()); ++index) {
        const match::AttachedAgent& attached_agent = attached_agents[index];
        const Rect row = panel.rest.cut_top(agent_row_height);
        const std::string name = fmt::format("attached.{}", index);
        const ui::WidgetState widget =
            panel.hit_area(row, name,
                           controller.presenter().client().policy().may_read_calls_of(attached_agent)
                               ? "Click for its calls and their replies"
                               : "");
        if (widget.hovered) panel.fill(row.grown(4, 0), ui::raised_surface, 4);
        if (widget.clicked) clicked = attached_agent.id;
        draw_attached_agent(panel, row, attached_agent);
        ui::test_dump::record_fact(name, fmt::format("{}, {}", attached_agent.name, attached_agent.title()));
    }
    return clicked;
}

}  // namespace sandtable::app
