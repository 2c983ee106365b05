#pragma once

#include <future>
#include <set>

#include "app/players/clients/coding_client.hpp"
#include "app/players/hosted_player.hpp"

namespace sandtable::players {

class ClientProcess;

/// Keeps a coding client playing. On a thread of its own, it starts the client whenever its agent has a decision to
/// make and the client is not running.
class ClientPlayer final : public HostedPlayer {
public:
    struct Setup {
        InstalledClient client;
        /// The MCP endpoint, which is known only once the session listens.
        std::shared_future<std::string> url;
        /// The variables that hold the keys of other players.
        std::set<std::string> key_variables;
        std::shared_ptr<Budget> budget;
    };

    ClientPlayer(match::Host& host, std::shared_ptr<match::Agent> agent, Setup setup);

private:
    /// What the report and the budget have of one run of the client.
    struct RunUsage {
        /// Held until the client reports its cost.
        std::optional<Budget::Share> share;
        match::TokenUsage counted = {};
    };

    /// Empty if the budget allows no other run.
    [[nodiscard]] std::optional<RunUsage> begin_run() const;
    void end_run(const RunUsage& usage) const;
    void play_match(const match::RoomStatus& first_status);
    /// Runs the client once, and returns why it ended.
    [[nodiscard]] std::string run_client(const match::RoomStatus& status, const std::string& prompt, RunUsage& usage);
    void follow(ClientProcess& process, int match_number, RunUsage& usage);
    /// Asks the client to stop, and counts what it still reports.
    void stop(ClientProcess& process, RunUsage& usage);
    void count_usage(const ClientEvent& event, RunUsage& usage);

    Setup setup_;
    std::jthread thread_;
};

}  // namespace sandtable::players
