#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "app/players/budget.hpp"
#include "app/players/hosted_player.hpp"
#include "app/players/profiles/model_profile.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::match {
class Host;
struct Agent;
}  // namespace sandtable::match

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

    [[nodiscard]] PlayerReport report() const override;
    void resume() override;
    [[nodiscard]] bool has_left() const override;

private:
    /// Empty once the player must stop.
    [[nodiscard]] std::optional<match::RoomStatus> room_status() const;
    [[nodiscard]] bool is_out_of(const match::RoomStatus& status) const;
    [[nodiscard]] bool has_decision(const match::RoomStatus& status) const;
    /// Empty once the player must stop, or is out of the match with that number. Number 0 is any match.
    [[nodiscard]] std::optional<match::RoomStatus> wait_for_decision(int match_number) const;
    void play_match(const match::RoomStatus& first_status);
    void interrupt(Interruption interruption);
    void change_report(const std::function<void(PlayerReport&)>& change);

    match::Host* host_;
    BackendFinder find_backend_;
    std::shared_ptr<match::Agent> agent_;
    ModelProfile profile_;
    std::shared_ptr<Budget> budget_;
    mutable std::mutex mutex_;
    PlayerReport report_;
    std::stop_source stop_;
    /// Declared last, so that the thread ends before anything that it uses is destroyed.
    std::jthread thread_;
};

}  // namespace sandtable::players
