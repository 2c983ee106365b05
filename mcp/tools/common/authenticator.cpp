#include "mcp/tools/common/authenticator.hpp"

#include <fmt/format.h>

#include "mcp/tools/common/bridge_token.hpp"

namespace sandtable::mcp {
namespace {

std::unexpected<Refusal> unknown_token() {
    return refuse(error::not_connected,
                  "That agent_token is unknown: it is mistyped, or the host has restarted or made a new code for the "
                  "seat. Pass the agent_token from connect_to_match on every call, or call connect_to_match with a new "
                  "pairing_code.");
}

Result<std::shared_ptr<match::Agent>> agent_of(match::Host& host, BridgeToken bridge_token) {
    if (!host.credentials().is_bridge_key(bridge_token.key)) {
        return refuse(error::not_connected,
                      host.is_sealed() ? "The game was started with --sealed, so it admits no bridge. Call "
                                         "connect_to_match with a seat's pairing code."
                                       : "The bridge's key is not this game's. Ask the user to run the game and "
                                         "the bridge under one account, or for a pairing code.");
    }
    if (!host.snapshot(bridge_token.claim.assignment.room_id)) {
        return refuse(
            error::not_connected,
            fmt::format("The game has no room {}. Its rooms are room-1, room-2 and so on: see the bridge's --room.",
                        in_quotes(bridge_token.claim.assignment.room_id)));
    }
    bridge_token.claim.name = host.credentials().redacted(std::move(bridge_token.claim.name));
    return host.attach(bridge_token.claim);
}

}  // namespace

Result<std::shared_ptr<match::Agent>> Authenticator::find_agent(const std::optional<std::string>& token) const {
    const auto& offered = token                       ? token
                          : connection_->bearer_token ? connection_->bearer_token
                                                      : connection_->session_token;
    if (!offered) {
        return refuse(error::not_connected,
                      "Pass agent_token on every call. If you have none yet, call connect_to_match with the pairing "
                      "code that the host gave you.");
    }
    if (auto agent = host_->credentials().agent_with(*offered)) return agent;
    // A bridge can outlive the program that it connects to, so its model may still send a token from the previous run.
    if (auto bridge_token = BridgeToken::read(connection_->bearer_token.value_or("")))
        return agent_of(*host_, std::move(*bridge_token));
    return unknown_token();
}

Result<Caller> Authenticator::identify(const std::optional<std::string>& token) const {
    auto agent = find_agent(token);
    if (!agent) return pass_on(agent);
    auto caller = Caller::of(*host_, *screenshots_, std::move(*agent), *connection_);
    if (!caller) return unknown_token();
    return std::move(*caller);
}

const match::Credentials& Authenticator::secrets() const {
    return host_->credentials();
}

std::vector<match::RoomStatus> Authenticator::rooms() const {
    std::vector<match::RoomStatus> statuses;
    for (const std::string& room_id : host_->room_ids()) {
        if (const auto room = host_->snapshot(room_id)) statuses.push_back(room->status());
    }
    return statuses;
}

Result<Caller> Authenticator::pair(const std::string& code, const std::string& name) const {
    const auto agent = host_->pair(code, name);
    if (!agent) return pass_on(agent);
    return resume((*agent)->token, "");
}

Result<Caller> Authenticator::resume(const std::optional<std::string>& token, const std::string& name) const {
    auto caller = identify(token);
    if (!caller) return caller;
    connection_->session_token = caller->token();
    if (!name.empty() && name != caller->name()) {
        // Limited because each change adds a line to the replay.
        constexpr int max_renamings = 20;
        if (++caller->agent()->renamings > max_renamings)
            return refuse(error::bad_argument,
                          fmt::format("A name can be changed {} times. Leave out name.", max_renamings));
        host_->rename(*caller->agent(), name);
        caller->refresh_snapshot();
    }
    return caller;
}

bool Authenticator::disconnect_bridge() const {
    const auto bridge_token = BridgeToken::read(connection_->bearer_token.value_or(""));
    if (!bridge_token || !host_->credentials().is_bridge_key(bridge_token->key)) return false;
    host_->detach(bridge_token->claim.assignment.room_id,
                  [&](const match::Agent& agent) { return agent.bridge_id == bridge_token->claim.bridge_id; });
    return true;
}

}  // namespace sandtable::mcp
