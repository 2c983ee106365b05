#include "mcp/prompts/prompts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "mcp/tools/common/game_adapter.hpp"

namespace sandtable::mcp {
namespace {

using match::Role;

std::string_view task_of(Role role) {
    if (role == Role::player) {
        return "You are my coach and co-commander: I play one side at the window. Advise me with show_toast and by "
               "drawing on the field with call_api's canvas methods, and put choices to me with ask_player. Give "
               "orders only if I agree to it.";
    }
    if (role == Role::observer)
        return "You are its observer, and see every army. Tell me here how the match turns, and why.";
    return "You are its dev, and may see and do everything. Unless I ask for something else, commentate: use "
           "show_toast, say and call_api's canvas methods, and change nothing.";
}

std::string_view permissions_text(Role role) {
    if (role == Role::observer)
        return "You are an observer: you read everything, through no fog, and take screenshots. You cannot give "
               "orders, draw or speak.";
    if (role == Role::player) {
        return R"(You are a player: you see what one seat sees, may command it, and may use the screen.
If the seat is yours, deploy with deploy_army, then make the call that each reply names in `next`, with your orders in it, until status is eliminated or finished.
If it is a human's, you are their coach and co-commander: deploy, give orders or end turns only if they want you to. Then use issue_orders, which answers at once, and tell them when your orders are in. They write to you in chat events.)";
    }
    return R"(You are a dev: you see everything and may do anything, naming `seat` where a tool needs one. To coach a human fairly, pass their seat when you read, so that you see only what they see, and give orders only if they want you to. To test, call_api pauses, steps and changes the world, and run_script does so in Lua.)";
}

constexpr std::string_view screen_tools =
    "\nTo reach the person at the window: show_toast for advice or commentary, call_api with canvas.circle, "
    "canvas.path or canvas.text to draw on the field, say for a regiment's speech bubble, ask_player for a choice, and "
    "call_api with ui.button for a button. They are busy, so be brief. They know places by sight and not by number, so "
    "draw what you mean. take_screenshot shows how it looks.";

Words parts_of_every_game(std::string_view GamePrompts::* part) {
    Words parts;
    for (const GameAdapter* game : all_games()) parts.push_back(game->prompts().*part);
    return parts;
}

}  // namespace

std::string_view instructions() {
    static const std::string text =
        fmt::format("{}", fmt::join(parts_of_every_game(&GamePrompts::instructions), "\n\n"));
    return text;
}

std::string play_prompt(std::string_view game, std::string_view pairing_code, std::string_view url) {
    constexpr GamePrompts any_game{
        {}, {}, "a match", "", "your orders or action filled in and a short reason for each"};
    const GameAdapter* const adapter = find_adapter(game);
    const GamePrompts wording = adapter == nullptr ? any_game : adapter->prompts();
    return fmt::format(
        "Play {} in Sandtable, with the tools of the MCP server \"sandtable\"{}. Call connect_to_match with {} "
        "and your name, and pass the agent_token that it gives on every later call. {}From then on, make the call "
        "that each reply names in \"next\", with {}. Play to win, and keep playing, without stopping to ask me, until "
        "status is eliminated or finished. Then tell me the result.",
        wording.match_name, url.empty() ? "" : fmt::format(" ({})", url),
        pairing_code.empty() ? "the pairing code that I give you" : fmt::format("the pairing code {}", pairing_code),
        wording.first_step, wording.move_contents);
}

std::string play_prompt(const match::PlayerSnapshot& snapshot, std::string_view pairing_code, std::string_view url) {
    const std::string prompt = play_prompt(snapshot.status.game, pairing_code, url);
    const std::string scenario = adapter_for(snapshot.status.game).scenario_prompt(snapshot);
    return scenario.empty() ? prompt : prompt + " " + scenario;
}

std::string adviser_prompt(Role role, std::string_view pairing_code, std::string_view url) {
    return fmt::format(
        "Join a match in Sandtable, with the tools of the MCP server \"sandtable\"{}. Call connect_to_match with the "
        "pairing code {} and your name, and pass the agent_token that it gives on every later call. {} Begin with "
        "get_overview, then follow the match with wait_for_events until status is finished.",
        url.empty() ? "" : fmt::format(" ({})", url), pairing_code, task_of(role));
}

std::string bridge_instructions(Role role) {
    return fmt::format(
        R"(These tools reach Sandtable, a regiment battle with fog of war that runs on this computer. You need no pairing code and no agent_token.
{}

Begin with get_overview. list_units gives positions, get_my_army the terrain, and wait_for_events waits for news and brings the state: call it again and again to follow the battle, which does not wait for an adviser, even in lockstep.{}

{})",
        permissions_text(role), role == Role::observer ? "" : screen_tools,
        fmt::join(parts_of_every_game(&GamePrompts::bridge_instructions), " "));
}

std::string adviser_instructions(Role role) {
    return fmt::format("{}\n\n{}", bridge_instructions(role), task_of(role));
}

}  // namespace sandtable::mcp
