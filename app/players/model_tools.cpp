#include "app/players/model_tools.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/players/api/json_path.hpp"
#include "mcp/tools/common/game_adapter.hpp"

namespace sandtable::players {
namespace {

/// No reply is ever lost inside the program, so a model needs no cursors either.
constexpr std::array<std::string_view, 4> hidden_arguments{"agent_token", "turn", "since_event_id", "last_reply"};
/// More would be a model that repeats itself, and each call may wait for 25 s.
constexpr std::size_t max_calls_per_reply = 16;

bool is_offered(const mcp::Tool& tool, const match::Agent& agent, std::string_view game) {
    return std::holds_alternative<mcp::Tool::CallerHandler>(tool.handler) &&
           tool.access.permission != match::Permission::control &&
           has_permission(agent.assignment.role, tool.access.permission) &&
           (tool.access.game.empty() || tool.access.game == game);
}

void erase_hidden_arguments(Json& arguments) {
    for (const std::string_view name : hidden_arguments) arguments.erase(std::string(name));
}

/// The endpoint describes every argument, but one word adds nothing to a name.
void erase_one_word_descriptions(Json& schema) {
    if (!text_at(schema, "description").contains(' ')) schema.erase("description");
    if (schema.contains("items")) erase_one_word_descriptions(schema["items"]);
    if (!schema.contains("properties")) return;
    for (Json& property : schema["properties"]) erase_one_word_descriptions(property);
}

CallResult mistake_result(const ModelCall& call, std::string message) {
    return {call, to_text(mcp::refusal_json({error::bad_argument, std::move(message)})), true};
}

}  // namespace

ModelTools::ModelTools(mcp::Backend& backend, const match::Agent& agent, const match::RoomStatus& status,
                       CancelCheck is_abandoned)
    : backend_(&backend),
      game_(status.game),
      holds_seat_(agent.holds_seat),
      is_lockstep_(status.clock.kind == match::ClockKind::lockstep),
      has_allies_(status.teams.has_allies()),
      trimmer_(mcp::adapter_for(status.game).player_listing().events_in_state),
      connection_{agent.token, std::nullopt, std::move(is_abandoned)} {
    for (const mcp::Tool& tool : backend.tools()) {
        const bool suits_clock = is_lockstep_ || tool.name != "end_turn";
        if (suits_clock && is_offered(tool, agent, game_)) offered_.push_back(&tool);
    }
}

std::vector<ToolSpec> ModelTools::specs() const {
    std::vector<ToolSpec> specs;
    for (const mcp::Tool* tool : offered_) {
        std::vector<mcp::Parameter> parameters = tool->parameters;
        std::erase_if(parameters, [](const mcp::Parameter& each) { return find_word(each.name, hidden_arguments); });
        std::erase_if(parameters, [&](const mcp::Parameter& each) { return each.name == "to_allies" && !has_allies_; });
        if (holds_seat_) {
            // A model that is offered the whole state asks for it every turn, which doubles what a match costs.
            std::erase_if(parameters, [](const mcp::Parameter& each) { return each.name == "detail"; });
            // In lockstep the player does the waiting itself.
            if (is_lockstep_ && tool->name == "wait_for_events") parameters.clear();
        }
        Json schema = mcp::schema_of(parameters);
        erase_one_word_descriptions(schema);
        const bool only_waits = parameters.empty() && tool->name == "wait_for_events";
        specs.push_back(
            {std::string(tool->name), only_waits ? "Waits for your turn." : tool->description, to_text(schema)});
    }
    return specs;
}

ModelTools::Outcome ModelTools::run(std::span<const ModelCall> calls) {
    Outcome outcome;
    const std::optional<int> turn = turn_seen_;
    for (const ModelCall& model_call : calls) {
        outcome.results.push_back(
            outcome.results.size() < max_calls_per_reply
                ? run_one(model_call, turn, outcome)
                : mistake_result(model_call, fmt::format("Not made: a reply may hold {} calls.", max_calls_per_reply)));
    }
    return outcome;
}

CallResult ModelTools::run_one(const ModelCall& model_call, std::optional<int> turn, Outcome& outcome) {
    // A tool that is not listed can still be called, as on the endpoint.
    const mcp::Tool* const tool = mcp::find_tool(model_call.name);
    auto arguments = parse_call_arguments(model_call.arguments);
    if (tool == nullptr || !std::holds_alternative<mcp::Tool::CallerHandler>(tool->handler)) {
        outcome.has_mistake = true;
        Words names;
        for (const mcp::Tool* each : offered_) names.push_back(each->name);
        return mistake_result(
            model_call, fmt::format("You have no tool {}. Call {}.", in_quotes(model_call.name), join_words(names)));
    }
    if (!arguments) {
        outcome.has_mistake = true;
        return mistake_result(model_call, fmt::format("The arguments must be one JSON object, but {}. Call it again.",
                                                      arguments.error().message));
    }
    if (holds_seat_ && turn != turn_seen_ && tool->effect == mcp::ToolEffect::changes)
        return mistake_result(model_call,
                              "Not made: an earlier call of this reply ended the turn. Read its result first.");
    CallResult result = call(*tool, std::move(*arguments), turn, outcome);
    result.call = model_call;
    return result;
}

CallResult ModelTools::call(const mcp::Tool& tool, Json arguments, std::optional<int> turn, Outcome& outcome) {
    erase_hidden_arguments(arguments);
    const auto parameter = std::ranges::find(tool.parameters, "turn", &mcp::Parameter::name);
    // In real time the tool that ends a turn is then refused for its clock, and not for a missing argument.
    if (parameter != tool.parameters.end() && (turn || parameter->required)) arguments["turn"] = turn.value_or(1);

    const Json result = backend_->run(tool, arguments, connection_).value_or(Json());
    const std::string text = text_at(result, "content/0/text");
    Json reply = parse_json(text).value_or(Json());
    if (!reply.is_object()) return {{}, text, true};
    if (json_at(reply, "next/arguments").is_object()) erase_hidden_arguments(reply["next"]["arguments"]);
    outcome.has_mistake = outcome.has_mistake || text_at(reply, "error") == error::bad_argument;
    if (reply.contains("state") && reply.contains("next")) {
        outcome.has_waited = true;
        if (reply.contains("turn") && (!holds_seat_ || text_at(reply, "status") == "your_turn"))
            turn_seen_ = reply["turn"].is_number() ? std::optional(reply["turn"].get<int>()) : std::nullopt;
    }
    if (holds_seat_) trimmer_.trim(reply);
    return {{}, to_text(reply), json_at(result, "isError") == true};
}

std::string ModelTools::call_for_text(std::string_view tool, Json arguments, std::optional<int> turn) {
    Outcome ignored;
    return call(*mcp::find_tool(tool), std::move(arguments), turn, ignored).text;
}

std::string ModelTools::read_state(bool is_whole) {
    Json arguments{{"timeout_s", 0}};
    if (is_whole) {
        arguments["detail"] = "summary";
        trimmer_.forget();
    }
    return call_for_text("wait_for_events", std::move(arguments), std::nullopt);
}

std::string ModelTools::read_setup() {
    const std::string_view tool = mcp::adapter_for(game_).names().setup_tool;
    return tool.empty() ? "" : call_for_text(tool, Json::object(), std::nullopt);
}

std::string ModelTools::pass_turn(const match::RoomStatus& status) {
    if (!holds_seat_) return call_for_text("wait_for_events", {{"timeout_s", 25}}, std::nullopt);
    if (status.turn) return call_for_text("end_turn", Json::object(), turn_seen_);
    const Json move = mcp::adapter_for(game_).move_call(status, true);
    return call_for_text(text_at(move, "tool"), json_at(move, "arguments"), std::nullopt);
}

}  // namespace sandtable::players
