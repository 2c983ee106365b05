#include "app/panels/call_inspector.hpp"

#include <ranges>

#include <fmt/format.h>

#include "app/platform/window.hpp"
#include "app/ui/probe.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr float row_height = 22;

void list_calls(const ui::Panel& panel, const Rect& box, const match::CallLog::Contents& log, const match::Call& shown,
                std::optional<int>& inspected) {
    panel.fill(box, ui::night, 4);
    const Rect window = box.grown(-4);
    Rect rest = window;
    rest.low.y -=
        std::round(panel.scroll("calls", window, row_height * static_cast<float>(log.latest.size())) / row_height) *
        row_height;
    for (const auto& logged : std::views::reverse(log.latest)) {
        const match::Call& call = *logged;
        const Rect row = rest.cut_top(row_height);
        if (row.low.y < window.low.y || row.high.y > window.high.y) continue;
        const ui::Touch touch = panel.touch(row, fmt::format("call.{}", call.number));
        if (touch.clicked) inspected = call.number;
        if (touch.hovered || &call == &shown)
            panel.fill(row, &call == &shown ? ui::raised.mixed(ui::brass, 0.2F) : ui::raised, 3);
        Rect line = row.grown(-6, 0);
        panel.text(line.cut_left(40), clock_text(call.time.amount()), ui::aside);
        panel.text(line.cut_right(50), fmt::format("{:.1f} s", call.thought_s), ui::aside.to_right());
        panel.text(line, call.tool, ui::small.in(call.refusals.empty() ? ui::chalk : ui::alarming));
    }
}

void show_call(const ui::Panel& panel, const Rect& box, const match::Call& call) {
    panel.fill(box, ui::night, 4);
    Rect window = box.grown(-10, -8);
    Rect head = window.cut_top(24, 6);
    if (panel.button(head.cut_right(90), "call.copy", "Copy reply", {.enabled = !call.reply.empty()}))
        copy_to_clipboard(call.reply);
    panel.text(head, fmt::format("Call {}: {}, after {:.1f} s of thought", call.number, call.tool, call.thought_s),
               ui::strong);
    ui::probe::note_fact("call.arguments", call.arguments);
    ui::probe::note_fact("call.reply", call.reply);

    const std::string reply_caption =
        call.reply.empty() ? "STILL WAITING FOR ITS REPLY" : fmt::format("REPLY, {} BYTES", call.reply.size());
    const std::array<std::pair<std::string_view, ui::Lettering>, 4> parts{{{"ARGUMENTS", ui::caption},
                                                                           {call.arguments, ui::small},
                                                                           {reply_caption, ui::caption},
                                                                           {call.reply, ui::small}}};
    constexpr float spacing = 6;
    float height = 0;
    for (const auto& [words, lettering] : parts) height += ui::height_of(words, lettering, window.size().x) + spacing;
    Rect rest = window;
    rest.low.y -= panel.scroll(fmt::format("call.{}.text", call.number), window, height);
    panel.clip(window.grown(6, 0));
    for (const auto& [words, lettering] : parts) panel.paragraph(rest, words, lettering, spacing);
    panel.unclip();
}

}  // namespace

void call_inspector(const ui::Panel& panel, Rect box, const match::CallLog::Contents& log,
                    std::optional<int>& inspected) {
    if (log.latest.empty()) return;
    const auto chosen = std::ranges::find_if(log.latest, [&](const auto& call) { return call->number == inspected; });
    const match::Call& shown = chosen == log.latest.end() ? *log.latest.back() : **chosen;
    list_calls(panel, box.cut_left(236, ui::gap), log, shown, inspected);
    show_call(panel, box, shown);
}

}  // namespace sandtable::app
