#include "app/shell/panels/stream_captions.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/story/text_masking.hpp"
#include "app/ui/drawable_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/painter.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t most_stream_cards = 4;
constexpr float widest_stream_card = 410;
constexpr float stream_card_head_height = 32;
constexpr float stream_card_bottom_margin = 8;
constexpr float stream_line_height = 22;
constexpr std::size_t stream_card_lines = 5;
constexpr float thinking_indent = 10;
constexpr ui::TextStyle stream_text{19};
/// For cards that share the width four ways.
constexpr ui::TextStyle narrow_stream_text{17};
constexpr ui::TextStyle bot_stream_text{16};
constexpr float bot_card_head_height = 26;
constexpr float bot_card_line_height = 19;
constexpr std::size_t bot_card_lines = 3;
/// A search for a reason or a chat message looks no further back.
constexpr std::size_t most_events_searched = 200;

/// What the card of one agent or bot says.
struct StreamCard {
    OverlayAuthor author;
    bool holds_seat = false;
    std::string plan = {};
    std::string thinking = {};
    bool is_thinking = false;
    bool is_bot = false;

    [[nodiscard]] bool is_empty() const { return plan.empty() && thinking.empty() && !is_thinking; }
};

float bot_card_height(std::size_t lines) {
    return bot_card_head_height + stream_card_bottom_margin + static_cast<float>(lines) * bot_card_line_height;
}

/// The newest event up to the moment that is shown that `is_wanted` accepts, or null.
template <class Predicate>
const match::Event* latest_event(const MatchPresenter& presenter, Predicate is_wanted) {
    const match::EventLog& events = presenter.snapshot().events;
    const std::size_t oldest = std::max(events.oldest(), events.size() - std::min(events.size(), most_events_searched));
    for (std::size_t id = events.size(); id > oldest; --id) {
        const match::Event& event = events[id - 1];
        if (event.time <= presenter.client().time() && is_wanted(event)) return &event;
    }
    return nullptr;
}

/// The last words of the thinking, on one line. Only whole words can be told from secrets, so no word is cut.
std::string end_of_thinking(const match::Thoughts& thoughts) {
    constexpr std::size_t most_bytes = 1000;
    std::string_view text = thoughts.thinking;
    if (thoughts.is_thinking) text = text.substr(0, length_of_whole_words(text));
    if (text.size() > most_bytes) {
        // Counted from the start, so that the lines wrap the same way while more text streams in.
        const std::size_t from = (text.size() - most_bytes) / most_bytes * most_bytes;
        if (from > 0) text.remove_prefix(length_of_whole_words(text.substr(0, from + 1)));
    }
    std::string words(trimmed(text));
    std::ranges::replace(words, '\n', ' ');
    const auto repeats = std::ranges::unique(words, [](char a, char b) { return a == ' ' && b == ' '; });
    words.erase(repeats.begin(), repeats.end());
    return words;
}

StreamCard stream_card_of(const MatchPresenter& presenter, match::AgentKey agent, const OverlayAuthor& author) {
    StreamCard card{author, !agent.is_attached};
    const std::vector<const AuthoredThoughts*> thoughts = presenter.thoughts();
    if (const auto found = std::ranges::find(thoughts, agent, &AuthoredThoughts::agent); found != thoughts.end()) {
        const match::Thoughts& own = (*found)->thoughts;
        card = {author, card.holds_seat, own.plan, end_of_thinking(own), own.is_thinking};
    }
    const Viewer army = author.army;
    if (!army || !card.holds_seat || !presenter.may_see_all() || presenter.viewer().value_or(*army) != army)
        return card;
    // An agent that reports no thinking is thinking too, while the turn waits for it.
    card.is_thinking = card.is_thinking || (presenter.is_waiting_for_agents() && presenter.status().awaits(*army));
    const auto is_explained = [&](const match::Event& event) { return event.seat == army && !event.reason.empty(); };
    if (const match::Event* order = card.plan.empty() ? latest_event(presenter, is_explained) : nullptr)
        card.plan = order->reason;
    return card;
}

/// Adds the bots in the order of the seats, as far as the agents' cards leave room.
void add_bot_cards(std::vector<StreamCard>& cards, const MatchPresenter& presenter) {
    const std::vector<const AuthoredThoughts*> thoughts = presenter.thoughts();
    if (std::ranges::none_of(thoughts, &AuthoredThoughts::is_bot)) return;
    for (const auto& [key, author] : bots_of(presenter.status())) {
        if (cards.size() >= most_stream_cards) return;
        StreamCard card{.author = author, .holds_seat = true, .is_bot = true};
        if (const auto found = std::ranges::find(thoughts, key, &AuthoredThoughts::agent); found != thoughts.end())
            card.plan = (*found)->thoughts.plan;
        const auto is_later = [&](const StreamCard& other) {
            return other.holds_seat &&
                   other.author.army.value_or(Seat{}).index > card.author.army.value_or(Seat{}).index;
        };
        const auto place = std::ranges::find_if(cards, is_later);
        cards.insert(place, std::move(card));
    }
}

/// From left to right. A seat's agent keeps its place even while its card is empty, and the others go in the middle.
std::vector<StreamCard> stream_cards_of(const MatchPresenter& presenter) {
    std::vector<StreamCard> cards;
    for (const auto& [agent, author] : agents_of(presenter.status())) {
        StreamCard card = stream_card_of(presenter, agent, author);
        if (card.holds_seat) {
            cards.push_back(std::move(card));
        } else if (!card.is_empty() && cards.size() < most_stream_cards) {
            cards.insert(cards.begin() + (std::ssize(cards) + 1) / 2, std::move(card));
        }
    }
    add_bot_cards(cards, presenter);
    return cards;
}

void draw_stream_card_head(const ui::Painter& painter, Rect line, const StreamCard& card, Colour colour) {
    if (const Viewer army = card.author.army) ui::draw_emblem(painter, line.cut_left(14, ui::gap), *army, colour);
    if (card.is_thinking) {
        constexpr std::string_view sign = "thinking…";
        painter.text(line.cut_right(ui::text_width(sign, ui::strong), ui::gap), sign, ui::strong.coloured(ui::accent));
    }
    painter.text(line, card.author.name, ui::heading.coloured(colour));
}

/// Draws the card at the bottom of `space`, as high as its text needs.
void draw_stream_card(Rect space, const StreamCard& card, const std::string& name) {
    const ui::TextStyle style = space.size().x < 360 ? narrow_stream_text : stream_text;
    const float width = space.size().x - 2 * ui::padding;
    const std::string plan = ui::drawable_text(card.plan);
    const std::string thinking = ui::drawable_text(card.thinking);
    const std::vector<std::string_view> plan_lines = ui::wrap_lines(plan, style, width);
    const std::vector<std::string_view> thinking_lines = ui::wrap_lines(thinking, style, width - thinking_indent);
    // The thinking has the larger part while it streams, and the plan afterwards.
    const std::size_t kept_for_thinking = std::min<std::size_t>(thinking_lines.size(), card.is_thinking ? 3 : 2);
    const std::size_t of_plan = std::min(plan_lines.size(), stream_card_lines - kept_for_thinking);
    const std::size_t of_thinking = std::min(thinking_lines.size(), stream_card_lines - of_plan);

    const Rect box = space.cut_bottom(stream_card_head_height + stream_card_bottom_margin +
                                      static_cast<float>(of_plan + of_thinking) * stream_line_height);
    const ui::Painter painter = ui::Painter::under_panels();
    const Colour colour = card.author.army ? ui::seat_text_colour(*card.author.army) : ui::accent;
    painter.fill(box, ui::background.faded(0.8F), ui::rounding);
    painter.fill(Rect(box).cut_top(3), colour, 1.5F);
    Rect rest = box.grown(-ui::padding, 0);
    rest.cut_top(3);
    draw_stream_card_head(painter, rest.cut_top(stream_card_head_height - 3), card, colour);
    // A comma may hang over the edge.
    rest.high.x += ui::gap;
    for (std::size_t index = 0; index < of_plan; ++index) {
        // A line that is cut is given the rest of the plan, to end in an ellipsis.
        const std::string_view rest_of_plan =
            std::string_view(plan).substr(static_cast<std::size_t>(plan_lines[index].data() - plan.data()));
        painter.text(rest.cut_top(stream_line_height), index + 1 == of_plan ? rest_of_plan : plan_lines[index], style);
    }
    // A bar sets the thinking off from the plan, since it starts in the middle of a sentence.
    const Rect bar =
        rest.cut_left(2, thinking_indent - 2).cut_top(static_cast<float>(of_thinking) * stream_line_height);
    if (of_thinking > 0) painter.fill(bar.grown(0, -3), colour.faded(0.6F));
    for (const std::string_view line : std::span(thinking_lines).last(of_thinking))
        painter.text(rest.cut_top(stream_line_height), line,
                     style.coloured(ui::muted.mixed(colour, 0.3F).mixed(white, 0.25F)));
    ui::test_dump::record_widget(name, box);
}

/// As `draw_stream_card`, but smaller: a bot has only a short plan.
void draw_bot_card(Rect space, const StreamCard& card, const std::string& name) {
    const std::string plan = ui::drawable_text(card.plan);
    const std::vector<std::string_view> lines = ui::wrap_lines(plan, bot_stream_text, space.size().x - 2 * ui::padding);
    const std::size_t shown = std::min(lines.size(), bot_card_lines);
    const Rect box = space.cut_bottom(bot_card_height(shown));
    const ui::Painter painter = ui::Painter::under_panels();
    const Seat seat = card.author.army.value_or(Seat{});
    painter.fill(box, ui::background.faded(0.72F), ui::rounding);
    Rect rest = box.grown(-ui::padding, 0);
    rest.cut_top(3);
    Rect head = rest.cut_top(bot_card_head_height - 3);
    ui::draw_emblem(painter, head.cut_left(12, 6), seat, ui::seat_text_colour(seat));
    painter.text(head, card.author.name, ui::strong.coloured(ui::seat_text_colour(seat)));
    // A comma may hang over the edge.
    rest.high.x += ui::gap;
    for (std::size_t index = 0; index < shown; ++index) {
        const std::string_view rest_of_plan(lines[index].begin(), std::string_view(plan).end());
        painter.text(rest.cut_top(bot_card_line_height), index + 1 == shown ? rest_of_plan : lines[index],
                     bot_stream_text);
    }
    ui::test_dump::record_widget(name, box);
}

/// Empty once it has had the time to be read.
std::string subtitle_of(const MatchPresenter& presenter) {
    constexpr Ticks chat_stays_for = 10_s;
    if (const VisibleOverlays overlays = presenter.overlays(presenter.scene()); !overlays.toasts.empty())
        return fmt::format("{}: {}", overlays.toasts.back().author->name, overlays.toasts.back()->text);
    const match::Event* chat = latest_event(presenter, [](const match::Event& event) { return event.kind == "chat"; });
    return chat != nullptr && presenter.client().time() - chat->time <= chat_stays_for ? chat->text : "";
}

}  // namespace

float thought_cards_height(const match::RoomStatus& status) {
    if (agents_of(status).empty()) return 0;
    return stream_card_head_height + stream_card_bottom_margin + stream_card_lines * stream_line_height;
}

Rect draw_thought_cards(Rect area, const MatchController& controller) {
    const std::vector<StreamCard> cards = stream_cards_of(controller.presenter());
    if (std::ranges::all_of(cards, &StreamCard::is_empty)) return area;
    const Rect strip =
        area.cut_bottom(std::max(thought_cards_height(controller.status()), bot_card_height(bot_card_lines)), ui::gap);
    const auto places = static_cast<float>(std::max<std::size_t>(cards.size(), 2));
    const float width = std::min(std::floor((strip.size().x + ui::gap) / places) - ui::gap, widest_stream_card);
    for (std::size_t index = 0; index < cards.size(); ++index) {
        if (cards[index].is_empty()) continue;
        const float left = std::round(static_cast<float>(index) * (strip.size().x - width) / (places - 1));
        const auto draw = cards[index].is_bot ? draw_bot_card : draw_stream_card;
        draw(Rect::at(strip.low + glm::vec2(left, 0), {width, strip.size().y}), cards[index],
             fmt::format("stream_card.{}", index));
    }
    const Rect between = strip.grown(-width - ui::gap, 0);
    return cards.size() <= 2 && between.size().x >= widest_stream_card ? between : area;
}

void draw_subtitle(Rect area, const MatchController& controller) {
    constexpr float widest_subtitle = 860;
    const std::string words = subtitle_of(controller.presenter());
    if (words.empty()) return;
    const float width = std::min({ui::text_width(words, stream_text), widest_subtitle, area.size().x - 32});
    const glm::vec2 size(width + 32, ui::text_height(words, stream_text, width) + 16);
    const Rect box = area.cut_bottom(size.y).centred(size);
    const ui::Painter painter = ui::Painter::under_panels();
    painter.fill(box, ui::background.faded(0.8F), ui::rounding);
    Rect rest = box.grown(-16, -8);
    painter.paragraph(rest, words, stream_text);
    ui::test_dump::record_widget("subtitle", box);
}

}  // namespace sandtable::app
