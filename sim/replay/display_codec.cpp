#include "sim/replay/display_codec.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::replay {
namespace {

using namespace match;

constexpr std::array<std::string_view, 3> drawing_shape_names{"text", "circle", "path"};
constexpr std::size_t max_overlay_text_length = 240;
constexpr std::size_t max_drawing_points = 100;
constexpr double max_recorded_amount = 1e15;

template <class Members>
std::string display_line(std::string_view type, AgentKey agent, Ticks time, const Members& write_members) {
    std::string line;
    JsonWriter out(line);
    out.object([&] {
        out.key("type").text(type);
        out.key("tick").number(time);
        out.key(agent.is_attached ? "attached" : "seat").number(agent.number);
        write_members(out);
    });
    return line += '\n';
}

void write_usage(JsonWriter& out, const TokenUsage& usage) {
    out.key("input_tokens").number(usage.input_tokens);
    out.key("cached_tokens").number(usage.cached_tokens);
    out.key("output_tokens").number(usage.output_tokens);
    if (usage.cost_usd) out.key("cost_usd").raw(fmt::format("{:.6f}", *usage.cost_usd));
}

TokenUsage read_usage(const JsonCursor& node) {
    const auto count = [&](std::string_view key) {
        return static_cast<std::int64_t>(node[key].number(0, max_recorded_amount));
    };
    TokenUsage usage{count("input_tokens"), count("cached_tokens"), count("output_tokens")};
    if (const auto cost = node.find("cost_usd")) usage.cost_usd = cost->number(0, max_recorded_amount);
    return usage;
}

template <class Item>
void write_overlay_item(JsonWriter& out, std::string_view kind, const Item& item) {
    out.key("kind").text(kind);
    if (!item.id.empty()) out.key("id").text(item.id);
    if (item.expires_at) out.key("seconds").raw(fmt::format("{:.1f}", *item.expires_at - item.shown_at));
    out.key("text").text(item.text);
}

void write_drawing(JsonWriter& out, const GroundDrawing& drawing) {
    write_overlay_item(out, "drawing", drawing);
    out.key("shape").text(drawing_shape_names[std::to_underlying(drawing.shape)]);
    out.key("points").list(drawing.points, [&](Point point) { write(out, point); });
    out.key("radius").number(drawing.radius);
    out.key("colour").number(drawing.colour);
    if (drawing.filled) out.key("filled").flag(true);
    if (drawing.arrow) out.key("arrow").flag(true);
}

template <class Item>
Item read_overlay_item(const JsonCursor& record) {
    Item item;
    item.id = read_text(record, "id", max_word_length);
    item.shown_at = read_ticks(record["tick"]).amount();
    if (const auto seconds = record.find("seconds")) item.expires_at = item.shown_at + seconds->number(0, max_count);
    item.text = read_text(record, "text", max_overlay_text_length);
    return item;
}

GroundDrawing read_drawing(const JsonCursor& record) {
    auto drawing = read_overlay_item<GroundDrawing>(record);
    drawing.shape = static_cast<GroundDrawing::Shape>(record["shape"].choice(drawing_shape_names));
    const std::size_t least_points = drawing.shape == GroundDrawing::Shape::path ? 2 : 1;
    for (const JsonCursor& point : record["points"].items(least_points, max_drawing_points))
        drawing.points.push_back(read_point(point));
    read(record["radius"], drawing.radius);
    drawing.colour = static_cast<std::uint32_t>(record["colour"].integer(0, 0xFFFFFF));
    drawing.filled = read_flag(record, "filled");
    drawing.arrow = read_flag(record, "arrow");
    return drawing;
}

}  // namespace

std::string thought_line(AgentKey agent, Ticks time, const ThoughtChange& change) {
    return display_line("thought", agent, time, [&](JsonWriter& out) {
        if (change.thinking) out.key("thinking").text(*change.thinking);
        if (change.plan) out.key("plan").text(*change.plan);
        if (change.usage) out.key("usage").object([&] { write_usage(out, *change.usage); });
    });
}

ThoughtChange read_thought(const JsonCursor& record) {
    ThoughtChange change;
    if (const auto thinking = record.find("thinking")) {
        // `JsonCursor::text` would join the lines.
        if (!thinking->json().is_string()) thinking->fail("is not text");
        change.thinking =
            lines_without_controls(last_bytes(thinking->json().get_ref<const std::string&>(), max_thinking_bytes));
    }
    if (const auto plan = record.find("plan")) change.plan = plan->text(max_plan_length);
    if (const auto usage = record.find("usage")) change.usage = read_usage(*usage);
    return change;
}

std::string overlay_line(AgentKey agent, Ticks time, const OverlayChange& change) {
    return display_line("overlay", agent, time, [&](JsonWriter& out) {
        if (const auto* drawing = std::get_if<GroundDrawing>(&change)) write_drawing(out, *drawing);
        if (const auto* toast = std::get_if<Toast>(&change)) write_overlay_item(out, "toast", *toast);
        if (const auto* bubble = std::get_if<SpeechBubble>(&change)) write_overlay_item(out, "bubble", *bubble);
        if (const auto* erasure = std::get_if<DrawingErasure>(&change)) {
            out.key("kind").text("erase");
            if (erasure->id) out.key("id").text(*erasure->id);
        }
    });
}

std::optional<OverlayChange> read_overlay(const JsonCursor& record) {
    const std::string kind = record["kind"].text(max_word_length);
    if (kind == "drawing") return read_drawing(record);
    if (kind == "toast") return read_overlay_item<Toast>(record);
    if (kind == "bubble") return read_overlay_item<SpeechBubble>(record);
    if (kind != "erase") return std::nullopt;
    const auto id = record.find("id");
    return DrawingErasure{id ? std::optional(id->text(max_word_length)) : std::nullopt};
}

AgentKey read_agent_key(const JsonCursor& record, std::size_t seats) {
    if (const auto id = record.find("attached")) return {true, id->integer(1, max_count)};
    return {false, read_seat(record["seat"], seats).number()};
}

}  // namespace sandtable::replay
