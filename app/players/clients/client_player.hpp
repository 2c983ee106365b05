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
    [[nodiscard]] bool is_over_budget() const;
    void play_match(const match::RoomStatus& first_status);
    /// Runs the client once, and returns why it ended.
    [[nodiscard]] std::string run_client(const match::RoomStatus& status, const std::string& prompt);
    void follow(ClientProcess& process, int match_number);
    /// `counted` is the usage of this run of the client that the report and the budget already have.
    void count_usage(const ClientEvent& event, match::TokenUsage& counted);

    Setup setup_;
    std::jthread thread_;
};

}  // namespace sandtable::players
