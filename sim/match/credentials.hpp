#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "sim/core/seat.hpp"
#include "sim/match/call_log.hpp"
#include "sim/match/wall_time.hpp"

namespace sandtable::match {

struct SeatAddress {
    std::string room_id;
    Seat seat;

    friend bool operator==(const SeatAddress&, const SeatAddress&) = default;
};

/// An agent that has paired. What it has been told is kept here, with its token, and so outlives any connection.
struct Agent {
    SeatAddress address;
    std::string token;
    /// The id of the last event that it was sent.
    std::atomic<std::size_t> events_sent = 0;
    /// The last match whose result it has read, and when it last called.
    std::atomic<int> result_read_of_match = 0;
    std::atomic<WallTime> last_call = 0;
    CallLog calls;
};

/// Pairing codes and the tokens that they buy. Safe to use from any thread.
class Credentials {
public:
    /// A code of the form `WH-XXXX-XXXX-XXXX-XXXX`. It voids the seat's earlier code and token.
    std::string issue_code(const SeatAddress& address);
    void revoke(const SeatAddress& address);

    /// Null unless the code is unused. Neither codes nor tokens mind letter case or separators.
    [[nodiscard]] std::shared_ptr<Agent> redeem(std::string_view code);
    [[nodiscard]] std::shared_ptr<Agent> agent_with(std::string_view token) const;

    [[nodiscard]] std::optional<std::string> unused_code(const SeatAddress& address) const;
    [[nodiscard]] std::shared_ptr<const Agent> agent_at(const SeatAddress& address) const;

    /// Puts `***` for every code and token, whoever's it is and even if it is void. For all text that others will read.
    [[nodiscard]] std::string blanked(std::string text) const;

private:
    struct Entry {
        SeatAddress address;
        std::string code;
        /// Null until the code is used.
        std::shared_ptr<Agent> agent;
    };

    void remember(std::string_view secret);

    mutable std::mutex mutex_;
    std::vector<Entry> entries_;
    std::unordered_set<std::string> secrets_;
};

/// Letters and digits that cannot be mistaken for each other, from the system's random source: 4.9 bits each.
[[nodiscard]] std::string random_characters(std::size_t count);
/// Small enough to survive JSON's floating point, and to be typed.
[[nodiscard]] std::uint64_t random_seed();

}  // namespace sandtable::match
