#pragma once

#include <memory>

#include "app/players/api/conversation.hpp"
#include "app/players/http_client.hpp"
#include "app/players/result_trimmer.hpp"
#include "mcp/protocol/backend.hpp"

namespace sandtable::players {

/// The MCP tools as a built-in model has them: its token and the turn are filled in, and never shown to it. Every call
/// goes through the backend of an MCP endpoint, so the model has an outside agent's rights, limits and fog.
class ModelTools {
public:
    ModelTools(mcp::Backend& backend, const match::Agent& agent, const match::RoomStatus& status,
               CancelCheck is_abandoned);

    [[nodiscard]] std::vector<ToolSpec> specs() const;

    /// The results of one reply's calls.
    struct Outcome {
        std::vector<CallResult> results;
        /// A call named no tool, or its arguments could not be read.
        bool has_mistake = false;
        /// A call waited, and brought the state.
        bool has_waited = false;
    };
    /// Makes the calls in order. They all count for the turn that the model last saw.
    [[nodiscard]] Outcome run(std::span<const ModelCall> calls);

    /// The present state and the new events, with no wait. Unless `is_whole`, only what has changed.
    [[nodiscard]] std::string read_state(bool is_whole);
    /// What a player reads in order to deploy. Empty for a game with no such tool.
    [[nodiscard]] std::string read_setup();
    /// Does what an agent that gives no orders would: ends the turn, takes the suggested deployment, or waits.
    [[nodiscard]] std::string pass_turn(const match::RoomStatus& status);

    /// The turn of the last state that asked the model to act.
    [[nodiscard]] std::optional<int> turn_seen() const { return turn_seen_; }

private:
    [[nodiscard]] CallResult call(const mcp::Tool& tool, Json arguments, std::optional<int> turn, Outcome& outcome);
    [[nodiscard]] std::string call_for_text(std::string_view tool, Json arguments, std::optional<int> turn);
    [[nodiscard]] CallResult run_one(const ModelCall& model_call, std::optional<int> turn, Outcome& outcome);

    mcp::Backend* backend_;
    std::string game_;
    bool holds_seat_;
    bool is_lockstep_;
    bool has_allies_;
    ResultTrimmer trimmer_;
    mcp::Connection connection_;
    std::vector<const mcp::Tool*> offered_;
    std::optional<int> turn_seen_;
};

}  // namespace sandtable::players
