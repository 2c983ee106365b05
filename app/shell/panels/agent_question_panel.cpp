#include <fmt/format.h>

#include "app/input/key_names.hpp"
#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float widest_card = 210;
constexpr float narrowest_question = 460;
constexpr float card_margin = 10;
constexpr float card_footer_height = 18;

/// The larger text style, if every card then has at most three lines.
ui::TextStyle card_text_style(const match::OverlayQuestion& question, float width) {
    const auto is_short = [&](const std::string& words) { return ui::text_height(words, ui::strong, width) < 60; };
    return (std::ranges::all_of(question.options, is_short) ? ui::strong : ui::small).centred();
}

bool draw_answer_card(const ui::Panel& panel, const Rect& box, std::size_t index, const std::string& words,
                      const ui::TextStyle& text_style) {
    const std::string name = fmt::format("question.card.{}", index);
    const ui::WidgetState widget = panel.hit_area(box, name);
    ui::test_dump::record_fact(name, words);
    panel.fill(box, ui::raised_surface.mixed(ui::accent, widget.held ? 0.12F : (widget.hovered ? 0.24F : 0.04F)),
               ui::rounding);
    panel.stroke_rect(box, ui::accent.faded(widget.hovered ? 1 : 0.45F), ui::rounding);
    Rect rest = box.grown(-card_margin);
    panel.text(rest.cut_bottom(card_footer_height - 6, 6), name_keys(fmt::format("<Alt+{}>", index + 1)),
               ui::caption.centred());
    rest.low.y += std::floor((rest.size().y - ui::text_height(words, text_style, rest.size().x)) / 2);
    panel.paragraph(rest, words, text_style);
    return widget.clicked;
}

/// Draws who is asking and the time left. True if the user dismissed the question.
bool draw_question_header(ui::Panel& panel, const VisibleOverlays& overlays) {
    const AuthoredItem<match::OverlayQuestion>& question = overlays.questions.front();
    Rect head = panel.rest.cut_top(22, 6);
    const bool dismissed = panel.button(head.cut_right(70, 10), "question.dismiss", "Dismiss",
                                        {.hint = name_keys("Leave it unanswered (<Alt+0>)")});
    if (const auto end = question->expires_at; end && overlays.now) {
        const double left = std::max(std::ceil(*end - *overlays.now), 0.0);
        const Colour colour = left <= 5 ? ui::danger : ui::accent;
        panel.text(head.cut_right(36, 4), fmt::format("{:.0f} s", left), ui::label.coloured(colour).right_aligned());
        panel.progress_bar(head.cut_right(64, ui::gap).centred({64, 5}),
                           static_cast<float>(left / std::max(*end - question->shown_at, 1.0)), colour);
        ui::test_dump::record_number("question.seconds", left);
    }
    draw_author(panel, head.cut_left(author_width(*question.author), 4), *question.author);
    const std::size_t waiting = overlays.questions.size() - 1;
    panel.text(head, waiting == 0 ? "asks" : fmt::format("asks · {} more to come", waiting), ui::small_muted);
    ui::test_dump::record_number("question.waiting", static_cast<double>(waiting));
    ui::test_dump::record_fact("question.from", question.author->name);
    return dismissed;
}

}  // namespace

std::optional<QuestionAnswer> draw_question_panel(Rect& safe_area, const VisibleOverlays& overlays) {
    if (overlays.questions.empty()) return std::nullopt;
    const match::OverlayQuestion& question = *overlays.questions.front().item;
    const auto count = static_cast<float>(question.options.size());
    const float pitch = std::floor(std::min((safe_area.size().x - 2 * ui::padding + ui::gap) / count, widest_card));
    const float row_width = pitch * count - ui::gap;
    const float width = std::max(row_width, narrowest_question);
    const float words_width = pitch - ui::gap - 2 * card_margin;
    const ui::TextStyle text_style = card_text_style(question, words_width);
    float card_height = 28;
    for (const std::string& option : question.options)
        card_height = std::max(card_height, ui::text_height(option, text_style, words_width));
    card_height += 2 * card_margin + card_footer_height;
    const ui::TextStyle asking =
        (ui::text_width(question.text, ui::heading) < width ? ui::heading : ui::strong).centred();
    const float height = 28 + ui::text_height(question.text, asking, width) + 10 + card_height + 2 * ui::padding;

    const Rect box = safe_area.cut_top(height, ui::gap).centred({width + 2 * ui::padding, height});
    ui::Panel panel("question", box);
    panel.stroke_rect(box, ui::accent, ui::rounding);
    std::optional<QuestionAnswer> answer;
    if (draw_question_header(panel, overlays)) answer = QuestionAnswer{};
    panel.paragraph(panel.rest, question.text, asking, 10);
    ui::test_dump::record_fact("question", question.text);
    Rect row = panel.rest.centred({row_width, card_height});
    for (std::size_t index = 0; index < question.options.size(); ++index) {
        if (draw_answer_card(panel, row.cut_left(pitch - ui::gap, ui::gap), index, question.options[index], text_style))
            answer = QuestionAnswer{index};
    }
    return answer;
}

}  // namespace sandtable::app
