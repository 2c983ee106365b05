#include "mcp/tools/common/overlay_arguments.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/match/recorder.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::size_t max_id_length = 48;
constexpr double max_display_s = 120;

template <class Item>
void redact_overlay_change(const Caller& caller, Item& item) {
    item.id = caller.redacted(std::move(item.id));
    item.text = caller.redacted(std::move(item.text));
}

void redact_overlay_change(const Caller& caller, match::DrawingErasure& erasure) {
    if (erasure.id) erasure.id = caller.redacted(std::move(*erasure.id));
}

}  // namespace

match::OverlayItem overlay_item_in(const Arguments& arguments, std::optional<double> default_seconds) {
    match::OverlayItem item{printable(arguments.text("id").value_or(""), max_id_length), match::wall_now()};
    if (const auto seconds = arguments.has("seconds") ? arguments.number("seconds") : default_seconds)
        item.expires_at = item.shown_at + *seconds;
    return item;
}

Result<std::string> text_within(std::string_view name, std::string_view words, std::size_t max_characters) {
    std::string shown = printable(words, max_characters);
    if (shown == printable(words, max_characters + 1)) return shown;
    return refuse(error::bad_argument,
                  fmt::format("{} may have {} characters at most. Say it in fewer words.", name, max_characters));
}

Result<std::string> text_in(const Arguments& arguments, std::string_view name, std::size_t max_characters) {
    return text_within(name, arguments.text(name).value_or(""), max_characters);
}

std::optional<std::string> why_nobody_sees(const Caller& caller) {
    if (!caller.has_window()) return "The game is running with no window, so no person sees the screen.";
    const auto& players = caller.status().participants;
    const auto is_human = [](const match::Participant& player) { return player.owner == match::SeatKind::human; };
    if (caller.role() == match::Role::player && !is_human(players[caller.viewer()->index]) &&
        std::ranges::any_of(players, is_human))
        return "The person at the window plays against you, and sees only your chat and the bubbles of regiments in "
               "sight.";
    return std::nullopt;
}

Json with_audience_note(Json reply, const Caller& caller) {
    if (const auto cause = why_nobody_sees(caller)) reply["note"] = *cause + " It shows in your screenshots.";
    return reply;
}

Parameter item_id_parameter(std::string description) {
    return {"id", ParameterType::string, std::move(description)};
}

Parameter seconds_parameter(std::string description, double most) {
    return {.name = "seconds",
            .type = ParameterType::number,
            .description = std::move(description),
            .bounds = NumberRange{0.1, most}};
}

Parameter text_parameter(std::string_view name, std::size_t max_characters) {
    return {name, ParameterType::string, fmt::format("Plain text, up to {} characters.", max_characters), true};
}

Parameter display_time_parameter() {
    return seconds_parameter("Real seconds that it stays. Long enough to read, unless given.", max_display_s);
}

double reading_time(const std::string& words) {
    return std::min(4 + static_cast<double>(words.size()) / 20, 15.0);
}

Json shown_json(const match::OverlayItem& item) {
    return {{"shown", true}, {"seconds", rounded(item.expires_at.value_or(item.shown_at) - item.shown_at)}};
}

void record_overlay(const Caller& caller, match::OverlayChange change) {
    const auto recorder = caller.recorder();
    if (!recorder) return;
    std::visit([&](auto& held) { redact_overlay_change(caller, held); }, change);
    recorder->record_overlay(caller.agent()->key(), caller.status().time, change);
}

}  // namespace sandtable::mcp
