#pragma once

#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <set>
#include <thread>

#include "app/players/budget.hpp"
#include "app/players/clients/coding_client.hpp"
#include "app/players/hosted_player.hpp"
#include "sim/match/wall_time.hpp"

namespace sandtable::match {
class Host;
struct Agent;
struct RoomStatus;
}  // namespace sandtable::match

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

    [[nodiscard]] PlayerReport report() const override;
    void resume() override;
    [[nodiscard]] bool has_left() const override;

private:
    /// Empty once the player must stop, or the room has left the match with that number. Number 0 is any match.
    [[nodiscard]] std::optional<match::RoomStatus> room_status(int match_number) const;
    [[nodiscard]] bool is_out_of(const match::RoomStatus& status) const;
    /// Empty as `room_status` is, and once the player is out of the match with that number.
    [[nodiscard]] std::optional<match::RoomStatus> wait_for_decision(int match_number,
                                                                     match::WallTime not_before = 0) const;
    [[nodiscard]] bool is_over_budget() const;
    void play_match(const match::RoomStatus& first_status);
    /// Runs the client once, and returns why it ended.
    [[nodiscard]] std::string run_client(const match::RoomStatus& status, const std::string& prompt);
    void follow(ClientProcess& process, int match_number);
    /// `counted` is the usage of this run of the client that the report and the budget already have.
    void count_usage(const ClientEvent& event, match::TokenUsage& counted);
    void interrupt(Interruption interruption);
    void change_report(const std::function<void(PlayerReport&)>& change);

    match::Host* host_;
    std::shared_ptr<match::Agent> agent_;
    Setup setup_;
    mutable std::mutex mutex_;
    PlayerReport report_;
    std::stop_source stop_;
    /// Declared last, so that the thread ends before anything that it uses is destroyed.
    std::jthread thread_;
};

}  // namespace sandtable::players
