#include <algorithm>
#include <cmath>
#include <deque>

#include <fmt/format.h>

#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/shell/panels/bot_plans_panel.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/ui/drawable_text.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/core/number_text.hpp"

namespace sandtable::app {
namespace {

constexpr float thought_head_height = 26;
constexpr float thought_line_height = 16;
constexpr float thought_usage_height = 15;
constexpr float thought_bottom_margin = 6;
constexpr float space_after_plan = 4;
constexpr float plan_label_width = 36;
constexpr std::size_t most_thought_lines = 14;
/// The feed keeps this share of the column, unless that leaves a panel lower than `least_useful_thought_height`.
constexpr float feed_share = 0.27F;
constexpr float least_useful_thought_height = 83;
/// Stands for the bots' panel among the folded ones. No seat has this number.
constexpr match::AgentKey all_bots{false, 0};

/// One agent's panel, before it is drawn.
struct ThoughtCard {
    const AuthoredThoughts* source = nullptr;
    bool is_folded = false;
    /// The lines of the plan.
    std::vector<std::string_view> plan = {};
    std::string_view whole_plan = {};
    float height = 0;

    /// A model's panel keeps its size whatever the text, so that nothing jumps while it streams.
    [[nodiscard]] bool has_thinking() const { return !source->thoughts.thinking.empty(); }
    [[nodiscard]] float frame_height() const {
        const float between = has_thinking() && !plan.empty() ? space_after_plan : 0;
        return thought_head_height + between + thought_bottom_margin +
               (source->thoughts.usage ? thought_usage_height : 0);
    }
    [[nodiscard]] float wanted_height() const {
        if (is_folded) return thought_head_height;
        const std::size_t lines = has_thinking() ? most_thought_lines : plan.size();
        if (lines == 0 && !source->thoughts.usage) return thought_head_height;
        return frame_height() + static_cast<float>(lines) * thought_line_height;
    }
    [[nodiscard]] std::size_t lines() const {
        return static_cast<std::size_t>(std::max(height - frame_height(), 0.0F) / thought_line_height);
    }
};

/// Each card gets what it wants or an equal share, whichever is less. False if a card is left too low to be useful.
bool share_height(std::vector<ThoughtCard>& cards, float height) {
    std::vector<ThoughtCard*> by_need;
    by_need.reserve(cards.size());
    for (ThoughtCard& card : cards) by_need.push_back(&card);
    std::ranges::sort(by_need, {}, &ThoughtCard::wanted_height);
    bool is_useful = true;
    auto waiting = static_cast<float>(cards.size());
    for (ThoughtCard* card : by_need) {
        const float share = std::floor(height / waiting--) - ui::narrow_gap;
        card->height = std::min(card->wanted_height(), share);
        is_useful = is_useful && card->height >= std::min(card->wanted_height(), least_useful_thought_height);
        const float whole_lines = static_cast<float>(card->lines()) * thought_line_height;
        card->height = card->height < card->frame_height() ? thought_head_height : card->frame_height() + whole_lines;
        height -= card->height + ui::narrow_gap;
    }
    return is_useful;
}

/// The lines that each bot's plan gets in `height`. The agents' cards come first: they keep most of it, and never
/// become too low to be useful.
std::size_t lines_for_bot_plans(std::size_t bots, std::vector<ThoughtCard> cards, float height) {
    constexpr float most_share_beside_agents = 0.4F;
    const float most = cards.empty() ? height : height * most_share_beside_agents;
    for (std::size_t lines = bots > 2 || !cards.empty() ? 2 : 3; lines > 0; --lines) {
        const float wanted = bot_plans_height(bots, lines) + ui::narrow_gap;
        if (wanted <= most && share_height(cards, height - wanted)) return lines;
    }
    return 0;
}

std::string token_count_text(std::int64_t tokens) {
    const auto count = static_cast<double>(tokens);
    if (count < 1e3) return fmt::format("{}", tokens);
    return count < 999'950 ? fmt::format("{:.1f}k", count / 1e3) : fmt::format("{:.2f}M", count / 1e6);
}

void draw_usage(const ui::Panel& panel, Rect line, const std::string& name, const match::TokenUsage& usage) {
    const std::string hint =
        fmt::format("{} input tokens, of which {} were cached, and {} output tokens", with_commas(usage.input_tokens),
                    with_commas(usage.cached_tokens), with_commas(usage.output_tokens));
    [[maybe_unused]] const ui::WidgetState widget = panel.hit_area(line, name + ".usage", hint);
    const std::string tokens = token_count_text(usage.total_tokens()) + " tokens";
    panel.text(line, tokens, ui::footnote);
    ui::test_dump::record_fact(name + ".tokens", tokens);
    if (!usage.cost_usd) return;
    const std::string cost = dollars_text(*usage.cost_usd);
    panel.text(line, cost, ui::tiny.right_aligned());
    ui::test_dump::record_fact(name + ".cost", cost);
}

/// Draws the first `lines` lines of the plan, and cuts their space off the top of `rest`.
void draw_plan(const ui::Panel& panel, Rect& rest, const std::string& name, const ThoughtCard& card,
               std::size_t lines) {
    if (lines == 0) return;
    const std::string_view plan = card.whole_plan;
    Rect box = rest.cut_top(static_cast<float>(lines) * thought_line_height, space_after_plan);
    [[maybe_unused]] const ui::WidgetState widget =
        panel.hit_area(box, name + ".plan", lines < card.plan.size() ? plan : "");
    panel.text(box.cut_left(plan_label_width).cut_top(thought_line_height), "PLAN", ui::caption);
    for (std::size_t index = 0; index < lines; ++index) {
        Rect line = box.cut_top(thought_line_height);
        const bool is_cut = index + 1 == lines && lines < card.plan.size();
        // A comma may hang over the edge. A line that is cut is given the rest of the plan, to end in an ellipsis.
        if (!is_cut) line.high.x += ui::small.size;
        panel.text(line, is_cut ? std::string_view(card.plan[index].begin(), plan.end()) : card.plan[index], ui::small);
    }
    ui::test_dump::record_fact(name + ".plan", plan);
}

/// Draws the last `most_lines` lines of the thinking.
void draw_thinking(const ui::Panel& panel, Rect rest, const std::string& name, std::string_view thinking,
                   std::size_t most_lines) {
    std::vector<std::string_view> lines = ui::wrap_lines(thinking, ui::small, rest.size().x);
    std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
    const std::size_t first = lines.size() - std::min(lines.size(), most_lines);
    rest.high.x += ui::small.size;
    std::string shown;
    for (std::size_t index = first; index < lines.size(); ++index) {
        // A faint first line says that there is more above.
        const bool is_faint = index == first && first > 0 && most_lines > 2;
        panel.text(rest.cut_top(thought_line_height), lines[index],
                   ui::small.coloured(ui::muted.mixed(ui::foreground, 0.25F).faded(is_faint ? 0.5F : 1)));
        shown.append(shown.empty() ? "" : " ").append(lines[index]);
    }
    if (!shown.empty()) ui::test_dump::record_fact(name + ".thinking", shown);
}

/// Returns true when it is clicked.
bool draw_thought_head(const ui::Panel& panel, const Rect& box, const std::string& name, const ThoughtCard& card) {
    const ui::WidgetState widget =
        panel.hit_area(box, name + ".fold", card.is_folded ? "Click to unfold" : "Click to fold");
    if (widget.hovered) panel.fill(box.grown(-2), ui::raised_surface, 4);
    Rect line = box.grown(-ui::padding, 0);
    draw_fold_arrow(panel, line.cut_right(8, ui::gap).centre(), card.is_folded);
    if (card.source->thoughts.is_thinking) {
        constexpr std::string_view sign = "thinking…";
        panel.text(line.cut_right(ui::text_width(sign, ui::tiny), ui::narrow_gap), sign, ui::tiny.coloured(ui::accent));
    }
    draw_author(panel, line, card.source->author);
    ui::test_dump::record_fact(name, card.source->author.name);
    ui::test_dump::record_number(name + ".is_thinking", card.source->thoughts.is_thinking ? 1 : 0);
    return widget.clicked;
}

/// Returns true when its head is clicked.
bool draw_thought_card(Rect box, const std::string& name, const ThoughtCard& card) {
    const ui::Panel panel(name.c_str(), box);
    const bool clicked = draw_thought_head(panel, box.cut_top(thought_head_height), name, card);
    if (card.height <= thought_head_height) return clicked;
    const match::Thoughts& thoughts = card.source->thoughts;
    Rect rest = box.grown(-ui::padding, 0);
    rest.cut_bottom(thought_bottom_margin - 1);
    if (thoughts.usage) draw_usage(panel, rest.cut_bottom(thought_usage_height), name, *thoughts.usage);
    const std::size_t lines = card.lines();
    const std::size_t plan_lines = std::min(card.plan.size(), card.has_thinking() ? (lines + 1) / 3 : lines);
    draw_plan(panel, rest, name, card, plan_lines);
    draw_thinking(panel, rest, name, ui::drawable_text(thoughts.thinking), lines - plan_lines);
    return clicked;
}

}  // namespace

void draw_thought_panels(Rect& column, float most_height, MatchController& controller) {
    std::vector<match::AgentKey>& folded = controller.folded_thoughts();
    const auto toggle_fold = [&](match::AgentKey key) {
        if (std::erase(folded, key) == 0) folded.push_back(key);
    };
    const float plan_width = column.size().x - 2 * ui::padding - plan_label_width;
    std::vector<ThoughtCard> cards;
    // The cards point into these, and a deque does not move them as it grows.
    std::deque<std::string> plans;
    std::vector<const AuthoredThoughts*> bots;
    for (const AuthoredThoughts* source : controller.presenter().thoughts()) {
        if (source->is_bot) {
            bots.push_back(source);
            continue;
        }
        const std::string& plan = plans.emplace_back(ui::drawable_text(source->thoughts.plan));
        cards.push_back(
            {source, std::ranges::count(folded, source->agent) > 0, ui::wrap_lines(plan, ui::small, plan_width), plan});
    }
    if (cards.empty() && bots.empty()) return;
    const float room = std::max(most_height, 0.0F);
    cards.resize(std::min(cards.size(), static_cast<std::size_t>(room / (thought_head_height + ui::narrow_gap))));
    const float beside_feed = room * (1 - feed_share);
    const bool are_bots_folded = std::ranges::count(folded, all_bots) > 0;
    const std::size_t bot_lines = are_bots_folded ? 0 : lines_for_bot_plans(bots.size(), cards, beside_feed);
    const float bots_height = bot_plans_height(bots.size(), bot_lines);
    const float beside_bots = beside_feed - bots_height - ui::narrow_gap;
    const bool shows_bots =
        !bots.empty() && (are_bots_folded || bot_lines > 0) && beside_bots >= 0 && share_height(cards, beside_bots);
    if (!shows_bots && !share_height(cards, beside_feed)) share_height(cards, room);

    for (const ThoughtCard& card : cards) {
        const match::AgentKey agent = card.source->agent;
        const std::string name = agent.is_attached ? fmt::format("thoughts.attached.{}", agent.number)
                                                   : fmt::format("thoughts.{}", card.source->author.army->colour());
        if (draw_thought_card(column.cut_top(card.height, ui::narrow_gap), name, card)) toggle_fold(agent);
    }
    if (shows_bots && draw_bot_plans(column.cut_top(bots_height, ui::narrow_gap), bots, bot_lines))
        toggle_fold(all_bots);
    column.cut_top(ui::gap - ui::narrow_gap);
}

}  // namespace sandtable::app
