#include "mcp/tools/caller.hpp"

#include <algorithm>
#include <utility>

#include "sim/match/host.hpp"

namespace sandtable::mcp {

Player::Player(match::SeatHandle seat, std::shared_ptr<match::Agent> agent, match::SeatHandle::OutlookPtr outlook,
               const Connection& connection)
    : seat_(std::move(seat)), agent_(std::move(agent)), outlook_(std::move(outlook)), connection_(&connection) {
    agent_->last_call = match::wall_now();
}

void Player::look_again() {
    if (auto latest = seat_.look()) outlook_ = std::move(latest);
}

void Player::wait_for(double seconds, const std::function<bool(const match::Outlook&)>& wanted) {
    constexpr double between_checks_s = 0.25;
    const match::WallTime deadline = match::wall_now() + seconds;
    for (bool waiting = true; waiting;) {
        const match::WallTime next_check = std::min(deadline, match::wall_now() + between_checks_s);
        auto latest = seat_.wait_for(next_check, wanted);
        // A wait that ends before its time, with nothing that was wanted, was ended by the host's shutdown.
        waiting = latest && !wanted(*latest) && match::wall_now() >= next_check && next_check < deadline &&
                  !connection_->is_abandoned();
        if (latest) outlook_ = std::move(latest);
    }
    agent_->last_call = match::wall_now();
}

void Player::mark_sent(std::size_t id) const {
    std::size_t sent = agent_->events_sent;
    if (id <= sent || connection_->is_abandoned()) return;
    while (sent < id && !agent_->events_sent.compare_exchange_weak(sent, id)) {
    }
}

void Player::mark_result_read() const {
    if ((status().result || status().eliminated.has(seat_.seat())) && !connection_->is_abandoned())
        agent_->result_read_of_match = status().match_number;
}

Result<Player> Doorkeeper::identify(const std::optional<std::string>& token) const {
    const auto& offered = token                       ? token
                          : connection_->bearer_token ? connection_->bearer_token
                                                      : connection_->session_token;
    if (!offered) {
        return refuse(error::not_connected,
                      "Pass agent_token on every call. If you have none yet, call connect_to_match with the pairing "
                      "code that the host gave you.");
    }
    auto agent = host_->credentials().agent_with(*offered);
    match::SeatHandle seat(*host_, agent ? agent->address : match::SeatAddress{});
    auto outlook = agent ? seat.look() : nullptr;
    if (!outlook) {
        return refuse(error::not_connected,
                      "That agent_token is unknown: it is mistyped, or the host has restarted or made a new code for "
                      "the seat. Pass the agent_token from connect_to_match on every call, or call connect_to_match "
                      "with a new pairing_code.");
    }
    return Player(std::move(seat), std::move(agent), std::move(outlook), *connection_);
}

const match::Credentials& Doorkeeper::secrets() const {
    return host_->credentials();
}

Result<Player> Doorkeeper::pair(const std::string& code, const std::string& name) const {
    const auto agent = host_->pair(code, name);
    if (!agent) return pass_on(agent);
    return resume((*agent)->token, "");
}

Result<Player> Doorkeeper::resume(const std::optional<std::string>& token, const std::string& name) const {
    auto player = identify(token);
    if (!player) return player;
    connection_->session_token = player->token();
    if (!name.empty()) {
        host_->adjust_room(player->status().room_id, [&](match::Room& room, match::WallTime now) {
            if (host_->credentials().agent_with(player->token())) room.seat_agent(player->seat().seat(), name, now);
        });
        player->look_again();
    }
    return player;
}

}  // namespace sandtable::mcp
