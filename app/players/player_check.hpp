#pragma once

#include <atomic>
#include <future>

#include "app/players/hosted_players.hpp"

namespace sandtable::players {

/// Prepares the hosted players of some seats, and asks their servers on other threads so that a window goes on drawing.
class PlayerCheck {
public:
    /// The first seat whose player cannot play.
    struct Failure {
        Seat seat;
        std::string message;
    };

    PlayerCheck(HostedPlayers& players, std::vector<match::SeatSetup> seats);
    ~PlayerCheck() { is_cancelled_ = true; }
    PlayerCheck(const PlayerCheck&) = delete;
    PlayerCheck& operator=(const PlayerCheck&) = delete;

    [[nodiscard]] bool is_done() const;
    /// Call it once, when the check is done. Unless it fails, every player is ready to be seated.
    [[nodiscard]] std::optional<Failure> finish();

private:
    HostedPlayers* players_;
    std::vector<match::SeatSetup> seats_;
    /// Declared before the futures, whose destructors wait for threads that read it.
    std::atomic<bool> is_cancelled_ = false;
    /// By `SeatSetup::player`.
    std::map<std::string, std::future<Result<ModelProfile>>> checks_;
};

}  // namespace sandtable::players
