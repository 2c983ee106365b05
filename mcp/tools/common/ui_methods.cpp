#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/chat.hpp"
#include "mcp/tools/common/common_tools.hpp"
#include "mcp/tools/common/overlay_arguments.hpp"
#include "sim/match/room.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::size_t max_label_length = 32;

Result<Json> add_button(const Arguments& arguments, Caller& caller) {
    const auto label = text_in(arguments, "label", max_label_length);
    if (!label) return pass_on(label);
    const auto id = caller.agent()->overlay.add(match::OverlayButton{overlay_item_in(arguments), *label});
    if (!id) return pass_on(id);
    return with_audience_note({{"id", *id}}, caller);
}

Result<Json> remove_buttons(const Arguments& arguments, Caller& caller) {
    const auto id = arguments.has("id") ? std::optional(overlay_item_in(arguments).id) : std::nullopt;
    const std::size_t removed = caller.agent()->overlay.remove_buttons(id);
    if (id && removed == 0) {
        return refuse(error::bad_argument,
                      fmt::format("You have no button {}: it has expired, or is not yours. With no id all of yours go.",
                                  in_quotes(*id)));
    }
    return Json{{"removed", removed}};
}

Result<Json> send_chat(const Arguments& arguments, Caller& caller) {
    const auto words = text_in(arguments, "text", match::max_chat_length);
    if (!words) return pass_on(words);
    std::optional<Seat> only_to;
    if (arguments.text("to").value_or("all") != "all") {
        const auto army = caller.resolve_seat(arguments);
        if (!army) return pass_on(army);
        only_to = army->seat();
    }
    if (const auto sent = send_limited_chat(caller, *words, only_to); !sent) return pass_on(sent);
    return Json{{"sent", true}, {"to", only_to ? caller.status().teams.name_of(*only_to) : "all"}};
}

}  // namespace

std::vector<ApiMethod> ui_methods() {
    const Access access{match::Permission::act};
    return {{"ui.button",
             access,
             fmt::format("Adds a button over the field, and gives its id. Each click arrives in wait_for_events as a "
                         "ui_click event with that button_id. You may have {}.",
                         match::Overlay::max_buttons),
             {{"label", ParameterType::string, fmt::format("Up to {} characters.", max_label_length), true},
              item_id_parameter("Your name for it. Adding one with the same id again replaces it."),
              seconds_parameter("Real seconds that it stays. Until it is removed, unless given.", 3600)},
             add_button},
            {"ui.remove",
             access,
             "Removes one of your buttons, or all of them. Those of others stay.",
             {item_id_parameter("The button to remove. All of yours, unless given.")},
             remove_buttons},
            {"chat.send",
             {match::Permission::act, SeatArgument::optional},
             "Sends a message to the feed and, as a chat event, to other agents. Enemies read it too unless to is army "
             "or team.",
             {{"text", ParameterType::string, fmt::format("Up to {} characters.", match::max_chat_length), true},
              {.name = "to",
               .description = "all (the default), or army or team for your own side, its allies and spectators.",
               .choices = {"all", "army", "team"}}},
             send_chat}};
}

}  // namespace sandtable::mcp
