#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/core/text.hpp"
#include "sim/match/model_usage.hpp"

namespace sandtable::players {

/// What one run of a client is to do.
struct ClientTask {
    std::string url;
    /// The agent's token. It must stay off the command line, which every user of the machine can read.
    std::string token;
    std::string prompt;
    std::optional<double> max_dollars;
};

/// How to start a client on a task. Every client takes `--model` besides.
struct ClientLaunch {
    std::vector<std::string> arguments;
    /// The texts to write first, by their paths in the client's working folder.
    std::map<std::string, std::string> files = {};
    std::map<std::string, std::string> environment = {};
};

/// What one line of a client's output says. Any part may be empty.
struct ClientEvent {
    /// A piece of its thinking or of its text.
    std::string text = {};
    bool ends_reply = false;
    /// What it has used since its last event.
    std::optional<match::TokenUsage> used = std::nullopt;
    /// What it has used since it was started.
    std::optional<match::TokenUsage> total = std::nullopt;
    std::string model = {};
    std::string error = {};
};

/// A coding client that can play with no terminal.
struct CodingClient {
    /// The name of its program, which is also what follows `client:`.
    std::string_view name;
    std::string_view title;
    std::string_view npm_package;
    /// The variables from which it may take its own key.
    Words login_variables;
    bool reports_cost = false;
    ClientLaunch (*launch)(const ClientTask& task) = nullptr;
    ClientEvent (*read_event)(const Json& line) = nullptr;
};

[[nodiscard]] CodingClient claude_code_client();
[[nodiscard]] CodingClient codex_client();
[[nodiscard]] CodingClient gemini_cli_client();
[[nodiscard]] std::span<const CodingClient> all_coding_clients();

/// A client that is installed, and the model to ask it for.
struct InstalledClient {
    const CodingClient* kind = nullptr;
    std::filesystem::path program;
    /// Empty for the client's default.
    std::string model;
};

/// What follows `client:` in a seat or an entrant. Empty if `text` names no client.
[[nodiscard]] std::optional<std::string> client_named_in(std::string_view text);
/// Looks for `NAME` or `NAME/MODEL` on the PATH, and starts nothing.
[[nodiscard]] Result<InstalledClient> find_client(std::string_view name);

}  // namespace sandtable::players
