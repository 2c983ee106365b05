#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/common_tools.hpp"
#include "mcp/tools/common/long_poll_permit.hpp"
#include "mcp/tools/common/overlay_arguments.hpp"
#include "sim/match/room.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::size_t max_toast_length = 240;
constexpr std::size_t max_question_length = 240;
constexpr std::size_t max_option_length = 120;
constexpr std::size_t min_options = 2;
constexpr std::size_t max_options = 6;
constexpr double default_answer_time_s = 25;
constexpr double max_answer_time_s = 120;

Result<Json> show_toast(const Arguments& arguments, Caller& caller) {
    const auto words = text_in(arguments, "text", max_toast_length);
    if (!words) return pass_on(words);
    const match::Toast toast{overlay_item_in(arguments, reading_time(*words)), *words};
    caller.agent()->overlay.add(toast);
    record_overlay(caller, toast);
    return with_audience_note(shown_json(toast), caller);
}

Result<match::OverlayQuestion> question_in(const Arguments& arguments) {
    const auto words = text_in(arguments, "question", max_question_length);
    if (!words) return pass_on(words);
    const double timeout =
        std::clamp(arguments.number("timeout_s").value_or(default_answer_time_s), 0.0, max_answer_time_s);
    match::OverlayQuestion question{overlay_item_in(arguments, timeout), *words};
    for (const std::string& given : arguments.texts("options")) {
        const auto option = text_within("Each of options", given, max_option_length);
        if (!option) return pass_on(option);
        question.options.push_back(*option);
    }
    if (question.options.size() < min_options || question.options.size() > max_options) {
        return refuse(error::bad_argument, fmt::format("options must have {} to {} entries, not {}.", min_options,
                                                       max_options, question.options.size()));
    }
    return question;
}

/// Pauses the match and returns its number. Empty if this call did not pause it.
std::optional<int> pause(Caller& caller) {
    const auto paused = caller.control([](match::Room& room, match::WallTime now) -> Result<> {
        if (room.status().paused) return refuse(error::wrong_phase, "It is paused already.");
        room.set_paused(true, now);
        return {};
    });
    return paused ? std::optional(caller.status().match_number) : std::nullopt;
}

void resume(Caller& caller, int match_number) {
    // Refused only by a host that has stopped.
    [[maybe_unused]] const auto resumed = caller.control([&](match::Room& room, match::WallTime now) {
        if (room.status().match_number == match_number && room.status().paused) room.set_paused(false, now);
        return Result<>();
    });
}

Result<Json> ask_player(const Arguments& arguments, Caller& caller) {
    const auto question = question_in(arguments);
    if (!question) return pass_on(question);
    if (const auto cause = why_nobody_sees(caller))
        return refuse(error::unavailable, *cause + " There is nobody to ask: decide for yourself.");
    const LongPollPermit permit(caller.token());
    if (!permit.granted()) return pass_on(permit.granted());
    match::Overlay& overlay = caller.agent()->overlay;
    const auto id = overlay.ask(*question);
    if (!id) return pass_on(id);

    const auto paused_match = arguments.flag("pause") ? pause(caller) : std::nullopt;
    caller.release_work_lock();
    constexpr double check_interval_s = 0.1;
    const match::WallTime deadline = question->expires_at.value_or(0);
    while (match::wall_now() < deadline && !caller.is_abandoned() &&
           !overlay.wait_until_settled(*id, std::min(deadline, match::wall_now() + check_interval_s))) {
    }
    const auto picked = overlay.close_question(*id);
    if (paused_match) resume(caller, *paused_match);
    if (picked) return Json{{"picked", *picked}, {"option", question->options[*picked]}};
    return Json{{"picked", nullptr},
                {"option", nullptr},
                {"note", match::wall_now() >= deadline ? "Nobody picked a card in time."
                                                       : "The question was closed unanswered."}};
}

Result<Png> take_screenshot(const Arguments& arguments, Caller& caller) {
    const LongPollPermit permit(caller.token());
    if (!permit.granted()) return pass_on(permit.granted());
    auto bytes = caller.render_screenshot(arguments.number("scale").value_or(1));
    if (!bytes) return pass_on(bytes);
    return Png{std::move(*bytes)};
}

}  // namespace

Tool show_toast_tool() {
    return {
        "show_toast",
        "Show a notice",
        ToolEffect::displays,
        {Permission::act},
        fmt::format("Shows the person at the window a short notice above the field, which fades by itself: advice, a "
                    "warning or a line of commentary. Your latest {} show at once. A player's are seen by its own "
                    "seat and by spectators, never by an enemy. To point at a place, draw on the field with "
                    "call_api's canvas methods; for an answer, use ask_player.",
                    match::Overlay::max_toasts),
        {text_parameter("text", max_toast_length), display_time_parameter()},
        show_toast};
}

Tool ask_player_tool() {
    return {
        "ask_player",
        "Ask the player",
        ToolEffect::changes,
        {Permission::act},
        "Shows a question with 2 to 6 cards over the field, and waits for the person at the window to click one. "
        "The reply is {picked, option}: the card's number, counted from 0, and its text; both are null if time runs "
        "out or they dismiss it. The battle goes on meanwhile, and so can your other calls. One question at a time. It "
        "is refused "
        "at once if the game has no window, or if the person there plays against you.",
        {text_parameter("question", max_question_length),
         {"options", ParameterType::array,
          fmt::format("The text of each card, up to {} characters.", max_option_length), true},
         {"timeout_s", ParameterType::number,
          "The longest to wait: 25 unless given, and never more than 120. Many clients give up on a call after 60."},
         {.name = "pause",
          .type = ParameterType::boolean,
          .description = "Dev only: stop the battle until the answer.",
          .permission = Permission::control}},
        ask_player};
}

Tool take_screenshot_tool() {
    return {
        "take_screenshot",
        "Take a screenshot",
        ToolEffect::reads,
        {Permission::read, SeatArgument::optional},
        "Takes a PNG picture of the whole field as your role may see it, north at the top, with your drawings, "
        "bubbles, buttons and cards. A player gets its own seat's fog, whatever the window shows. It works with the "
        "window covered or absent, and disturbs nobody. Use it to check what you have drawn; get_overview and "
        "list_units give exact figures for far fewer tokens.",
        {{.name = "scale",
          .type = ParameterType::number,
          .description = "Of the full size, which is the default.",
          .bounds = NumberRange{0.1, 1}}},
        take_screenshot};
}

}  // namespace sandtable::mcp
