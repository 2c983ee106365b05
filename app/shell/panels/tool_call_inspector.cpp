#include "app/shell/panels/tool_call_inspector.hpp"

#include <fmt/format.h>

#include "app/input/list_navigation.hpp"
#include "app/platform/clipboard.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr float call_row_height = 22;

const match::ToolCall& call_in_row(const match::CallLog::Contents& log, std::size_t row) {
    return *log.latest[log.latest.size() - 1 - row];
}

void draw_call(const ui::Panel& panel, const Rect& box, const match::ToolCall& call) {
    panel.fill(box, ui::background, 4);
    Rect window = box.grown(-10, -8);
    Rect head = window.cut_top(24, 6);
    if (panel.button(head.cut_right(90), "call.copy", "Copy reply", {.enabled = !call.reply.empty()}))
        copy_to_clipboard(call.reply);
    panel.text(head,
               fmt::format("Call {}: {}, after {:.1f} s of thought", call.number, call.tool, call.thinking_time_s),
               ui::strong);
    ui::test_dump::record_fact("call.arguments", call.arguments);
    ui::test_dump::record_fact("call.reply", call.reply);

    const std::string reply_caption =
        call.reply.empty() ? "STILL WAITING FOR ITS REPLY" : fmt::format("REPLY, {} BYTES", call.reply.size());
    const std::array<std::pair<std::string_view, ui::TextStyle>, 4> parts{{{"ARGUMENTS", ui::caption},
                                                                           {call.arguments, ui::small},
                                                                           {reply_caption, ui::caption},
                                                                           {call.reply, ui::small}}};
    constexpr float spacing = 6;
    float height = 0;
    for (const auto& [words, text_style] : parts)
        height += ui::text_height(words, text_style, window.size().x) + spacing;
    Rect rest = window;
    rest.low.y -= panel.scroll(fmt::format("call.{}.text", call.number), window, height);
    panel.clip(window.grown(6, 0));
    for (const auto& [words, text_style] : parts) panel.paragraph(rest, words, text_style, spacing);
    panel.unclip();
}

}  // namespace

void ToolCallInspector::draw(const ui::Panel& panel, Rect box, const match::CallLog::Contents& log) {
    if (log.latest.empty()) return;
    draw_call_list(panel, box.cut_left(236, ui::gap), log);
    draw_call(panel, box, call_in_row(log, inspected_row(log)));
}

void ToolCallInspector::handle_key(Key pressed, const match::CallLog::Contents& log) {
    const auto row = row_after_key(pressed, inspected_row(log), log.latest.size());
    if (!row) return;
    inspected_ = call_in_row(log, *row).number;
    scroll_to_chosen_ = true;
}

std::size_t ToolCallInspector::inspected_row(const match::CallLog::Contents& log) const {
    for (std::size_t row = 0; inspected_ && row < log.latest.size(); ++row) {
        if (call_in_row(log, row).number == inspected_) return row;
    }
    return 0;
}

void ToolCallInspector::draw_call_list(const ui::Panel& panel, const Rect& box, const match::CallLog::Contents& log) {
    panel.fill(box, ui::background, 4);
    Rect rest = box.grown(-4);
    rest.cut_right(4);
    const std::size_t inspected = inspected_row(log);
    const auto revealed = std::exchange(scroll_to_chosen_, false) ? std::optional(inspected) : std::nullopt;
    for (std::size_t index = panel.scroll_rows("calls", rest, call_row_height, log.latest.size(), revealed);
         index < log.latest.size() && rest.size().y >= call_row_height; ++index) {
        const match::ToolCall& call = call_in_row(log, index);
        const Rect row = rest.cut_top(call_row_height);
        const ui::WidgetState widget = panel.hit_area(row, fmt::format("call.{}", call.number));
        if (widget.clicked) inspected_ = call.number;
        if (widget.hovered || index == inspected)
            panel.fill(row, index == inspected ? ui::raised_surface.mixed(ui::accent, 0.2F) : ui::raised_surface, 3);
        Rect line = row.grown(-6, 0);
        panel.text(line.cut_left(40), clock_text(call.time.amount()), ui::small_muted);
        panel.text(line.cut_right(46), fmt::format("{:.1f} s", call.thinking_time_s), ui::small_muted.right_aligned());
        panel.text(line, call.tool, ui::small.coloured(call.refusals.empty() ? ui::foreground : ui::danger));
    }
}

}  // namespace sandtable::app
