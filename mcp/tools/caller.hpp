#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "sim/match/seat_handle.hpp"

namespace sandtable::mcp {

/// What the transport knows of who is calling.
struct Connection {
    std::optional<std::string> bearer_token;
    /// The token that the MCP session is signed in with. A call that connects sets it.
    std::optional<std::string> session_token;
    /// Whether the client has hung up or cancelled the call, and so will never read the reply.
    std::function<bool()> is_abandoned;
};

/// A paired agent, for the length of one call. It is all that a tool has of the match.
class Player {
public:
    Player(match::SeatHandle seat, std::shared_ptr<match::Agent> agent, match::SeatHandle::OutlookPtr outlook,
           const Connection& connection);

    [[nodiscard]] const match::SeatHandle& seat() const { return seat_; }
    [[nodiscard]] const std::shared_ptr<match::Agent>& agent() const { return agent_; }
    [[nodiscard]] const std::string& token() const { return agent_->token; }
    [[nodiscard]] const match::Outlook& outlook() const { return *outlook_; }
    [[nodiscard]] const match::RoomStatus& status() const { return outlook_->status; }

    /// Brings `outlook` up to date, after a command.
    void look_again();
    /// Ends early if the client abandons the call.
    void wait_for(double seconds, const std::function<bool(const match::Outlook&)>& wanted);

    /// The id of the last event that this token was sent.
    [[nodiscard]] std::size_t events_sent() const { return agent_->events_sent; }
    /// Counts the events up to `id` as sent, unless the client is no longer there to read them.
    void mark_sent(std::size_t id) const;
    /// Lets the host know that the agent has been told the result, or that it is out, if either is so.
    void mark_result_read() const;

private:
    match::SeatHandle seat_;
    std::shared_ptr<match::Agent> agent_;
    match::SeatHandle::OutlookPtr outlook_;
    const Connection* connection_;
};

/// Turns a pairing code or a token into a player.
class Doorkeeper {
public:
    Doorkeeper(match::Host& host, Connection& connection) : host_(&host), connection_(&connection) {}

    /// By `token` if there is one, else by the Bearer header, else by the MCP session.
    [[nodiscard]] Result<Player> identify(const std::optional<std::string>& token) const;
    /// Both also sign the MCP session in. `name` may be empty.
    [[nodiscard]] Result<Player> pair(const std::string& code, const std::string& name) const;
    [[nodiscard]] Result<Player> resume(const std::optional<std::string>& token, const std::string& name) const;

    [[nodiscard]] const match::Credentials& secrets() const;

private:
    match::Host* host_;
    Connection* connection_;
};

}  // namespace sandtable::mcp
