#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "app/players/budget.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::match {
class Host;
struct Agent;
}  // namespace sandtable::match

namespace sandtable::players {

/// Why a hosted player cannot go on. It has paused its room.
struct Interruption {
    enum class Cause : std::uint8_t { budget, failure };

    Cause cause = Cause::failure;
    /// In whole sentences, with the remedy.
    std::string message;
};

/// How a hosted player stands in its room's present match.
struct PlayerReport {
    match::ModelUsage usage;
    /// It may still add to `usage`.
    bool is_busy = false;
    std::optional<Interruption> interruption = std::nullopt;
};

/// An agent that this program runs itself, for one seat or role in one room, through every match there. Destroying it
/// stops it.
class HostedPlayer {
public:
    virtual ~HostedPlayer() = default;

    [[nodiscard]] PlayerReport report() const;
    /// Goes on after an interruption.
    void resume();
    /// True once its token has been revoked.
    [[nodiscard]] bool has_left() const;

protected:
    /// Each match's report begins as `no_usage`.
    HostedPlayer(match::Host& host, std::shared_ptr<match::Agent> agent, match::ModelUsage no_usage);

    /// Starts the thread that calls `play_match` at the player's first decision in each match. Keep it in the last
    /// member, so that it ends before anything that it uses is destroyed.
    [[nodiscard]] std::jthread start_thread(std::function<void(const match::RoomStatus&)> play_match);
    [[nodiscard]] bool must_stop() const { return must_stop_; }

    /// Empty once the player must stop, or the room has left the match with that number.
    [[nodiscard]] std::optional<match::RoomStatus> room_status(int match_number) const;
    [[nodiscard]] bool is_out_of(const match::RoomStatus& status) const;
    /// Waits until the agent may act and `is_ready`. Empty as `room_status` is, and once it is out of that match.
    [[nodiscard]] std::optional<match::RoomStatus> wait_for_decision(int match_number,
                                                                     const std::function<bool()>& is_ready = {}) const;

    void interrupt(Interruption interruption);
    void interrupt_at(const Budget& budget);
    void change_report(const std::function<void(PlayerReport&)>& change);

    match::Host* const host_;
    const std::shared_ptr<match::Agent> agent_;

private:
    static constexpr int any_match = 0;

    match::ModelUsage no_usage_;
    mutable std::mutex mutex_;
    PlayerReport report_;
    std::atomic<bool> must_stop_ = false;
};

}  // namespace sandtable::players
