#pragma once

#include "app/players/hosted_player.hpp"
#include "app/players/profiles/model_profile.hpp"

namespace sandtable::mcp {
class Backend;
}

namespace sandtable::players {

/// Finds the backend that an agent of a game should use: the game's own for a seat's holder, else the full one.
using BackendFinder = std::function<mcp::Backend&(std::string_view game, bool holds_seat)>;

/// The built-in model player. On a thread of its own, it asks its model whenever its agent has a decision to make.
class ModelPlayer final : public HostedPlayer {
public:
    /// `profile` has passed `check_model`.
    ModelPlayer(match::Host& host, BackendFinder find_backend, std::shared_ptr<match::Agent> agent,
                ModelProfile profile, std::shared_ptr<Budget> budget);

private:
    void play_match(const match::RoomStatus& first_status);

    BackendFinder find_backend_;
    ModelProfile profile_;
    std::shared_ptr<Budget> budget_;
    std::jthread thread_;
};

}  // namespace sandtable::players
