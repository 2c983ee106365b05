#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/common/overlay_arguments.hpp"
#include "sim/battle/model/order_validation.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::size_t max_bubble_length = 120;

Result<Json> say(const Arguments& arguments, Caller& caller) {
    const auto words = text_in(arguments, "text", max_bubble_length);
    if (!words) return pass_on(words);
    const auto speaker = own_regiment(battle_view(caller), arguments.text("regiment_id").value_or(""));
    if (!speaker) return pass_on(speaker);
    match::SpeechBubble bubble{overlay_item_in(arguments, reading_time(*words)), *words};
    bubble.id = (*speaker)->id.text();
    if (!(*speaker)->on_field())
        return refuse(error::bad_argument,
                      fmt::format("{} {}. Let another regiment speak.", bubble.id,
                                  (*speaker)->is_destroyed() ? "is destroyed" : "has not arrived"));
    caller.agent()->overlay.add(bubble);
    record_overlay(caller, bubble);
    Json reply = shown_json(bubble);
    reply["regiment_id"] = bubble.id;
    return caller.has_window() ? reply : with_audience_note(std::move(reply), caller);
}

}  // namespace

Tool say_tool() {
    return {"say",
            "Let a regiment speak",
            ToolEffect::displays,
            {Permission::act, SeatArgument::optional, battle::game_name},
            "Puts a speech bubble over a regiment, which follows it and replaces its last one. Everyone who sees the "
            "regiment sees the bubble, enemies too, so keep plans for show_toast. A player speaks through its own "
            "regiments, and a dev through any.",
            {{"regiment_id", ParameterType::string, "Such as red-1.", true},
             text_parameter("text", max_bubble_length),
             display_time_parameter()},
            say};
}

}  // namespace sandtable::mcp
