#pragma once

#include <string>
#include <vector>

#include "sim/core/json/json.hpp"
#include "sim/match/agent_key.hpp"
#include "sim/replay/replay.hpp"

namespace sandtable::app {

/// The texts beside the field in a page: the players' thoughts and plans, orders with their reasons, and events.
class Commentary {
public:
    /// At this level of `json`, next to nothing is left.
    static constexpr int briefest_level = 24;

    explicit Commentary(const replay::Replay& replay);

    /// Level 0 is the fullest. Each level above it halves the length of long thoughts or, once those are short, the
    /// number of texts.
    [[nodiscard]] Json json(int level) const;

private:
    struct TimedText {
        Ticks time;
        std::string text;
    };
    struct TimedUsage {
        Ticks time;
        match::TokenUsage usage;
    };
    struct AgentLog {
        match::AgentKey key;
        std::string name;
        std::optional<Seat> army;
        bool is_bot = false;
        std::vector<TimedText> thinking = {};
        std::vector<TimedText> plans = {};
        std::vector<TimedUsage> usage = {};
    };
    struct CommentLine {
        Ticks time;
        std::optional<Seat> seat;
        SeatSet audience;
        std::string text;
        std::string reason;
        /// The regiments that one order went to.
        std::vector<std::string> units = {};
    };

    void add_thoughts(const replay::DisplayLog& log, const match::RoomStatus& status);
    void add_event(const match::Announcement& announcement);

    std::vector<AgentLog> agents_;
    /// What players wrote: orders and chat.
    std::vector<CommentLine> messages_;
    std::vector<CommentLine> events_;
};

}  // namespace sandtable::app
