#include <algorithm>
#include <cctype>

#include <nlohmann/json.hpp>

#include "mcp/tools/common/api_method.hpp"
#include "mcp/tools/common/common_tools.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::size_t max_query_length = 200;

std::vector<std::string> words_of(std::string_view query) {
    std::vector<std::string> words(1);
    for (const char letter : query.substr(0, max_query_length)) {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_') {
            words.back() += letter;
        } else {
            words.emplace_back();
        }
    }
    std::ranges::transform(words, words.begin(), normalize_key);
    std::erase_if(words, [](const std::string& word) { return word.size() < 2; });
    return words;
}

/// A match in the name scores more than a match in the doc, where short words occur by chance.
int relevance(const ApiMethod& method, const std::vector<std::string>& words) {
    int score = 0;
    for (const std::string& word : words) {
        if (normalize_key(method.name).contains(word)) score += 3;
        if (word.size() > 3 && normalize_key(method.doc).contains(word)) ++score;
    }
    return score;
}

Json method_json(const ApiMethod& method, bool with_arguments) {
    Json json{{"name", method.name}, {"signature", method.signature()}, {"doc", method.doc}};
    if (!with_arguments) return json;
    for (const Parameter& parameter : method.parameters)
        json["arguments"][std::string(parameter.name)] = parameter.description;
    return json;
}

Result<Json> search_api(const Arguments& arguments, Caller& caller) {
    constexpr std::size_t max_explained_in_full = 6;
    const auto words = words_of(arguments.text("query").value_or(""));
    std::vector<std::pair<int, const ApiMethod*>> found;
    for (const ApiMethod& method : all_methods()) {
        const bool fits = method.access.game.empty() || method.access.game == caller.status().game;
        if (fits && has_permission(caller.role(), method.access.permission))
            found.emplace_back(-relevance(method, words), &method);
    }
    std::ranges::sort(found);
    if (!words.empty()) std::erase_if(found, [](const auto& entry) { return entry.first == 0; });

    Json reply{{"methods", Json::array()}};
    for (const auto& [rank, method] : found)
        reply["methods"].push_back(method_json(*method, found.size() <= max_explained_in_full));
    if (found.empty()) reply["note"] = "No method that is open to you matches. With no query you get them all.";
    return reply;
}

Result<Json> call_api(const Arguments& arguments, Caller& caller) {
    return call_method(arguments.text("method").value_or(""), arguments.object("args"), caller);
}

}  // namespace

Tool search_api_tool() {
    return {
        "search_api",
        "Search the API",
        ToolEffect::reads,
        {Permission::read},
        "Finds the methods that call_api can call for your role, best match first, each with its signature and what "
        "it does. They give orders, query the terrain, draw on the field (canvas), add buttons (ui) and chat; a dev "
        "also runs the clock (match) and changes the world. With no query it lists them all.",
        {{"query", ParameterType::string, "A few words, such as: draw circle."}},
        search_api};
}

Tool call_api_tool() {
    return {"call_api",
            "Call an API method",
            ToolEffect::changes,
            {Permission::read, SeatArgument::optional},
            "Calls one API method, such as {method: \"canvas.circle\", args: {x: 10, y: -20, radius: 8, text: \"Hold "
            "here\"}}. Places are in metres, x east and y north, from -80 to 80; in HexWar x and y are q and r. "
            "search_api gives each signature.\n"
            "- Any role: terrain.at, terrain.line_of_sight, terrain.route.\n"
            "- Player and dev: the orders move, attack_move, attack, hold, defend, retreat and cast; canvas.text, "
            "canvas.circle, canvas.path {points: [{x, y}]} and canvas.clear, to draw on the field; ui.button {label}, "
            "whose click arrives in wait_for_events as a ui_click event, and ui.remove; chat.send {text, to}.\n"
            "- Dev: match.pause, match.resume, match.step, match.set_speed, match.end; world.spawn, world.move, "
            "world.set, world.remove.",
            {{"method", ParameterType::string, "Its name, such as canvas.circle.", true},
             {"args", ParameterType::object, "The method's arguments, by name."}},
            call_api};
}

}  // namespace sandtable::mcp
