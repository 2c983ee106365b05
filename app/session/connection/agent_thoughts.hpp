#pragma once

#include <vector>

#include "app/session/connection/agent_overlays.hpp"
#include "app/session/connection/view_policy.hpp"
#include "sim/match/thoughts.hpp"

namespace sandtable::app {

/// The thoughts of one agent or bot, with its name.
struct AuthoredThoughts {
    match::AgentKey agent;
    OverlayAuthor author;
    match::Thoughts thoughts;
    /// A bot has only a plan.
    bool is_bot = false;
};

/// The bots that own seats, in the order of the seats.
[[nodiscard]] std::vector<std::pair<match::AgentKey, OverlayAuthor>> bots_of(const match::RoomStatus& status);

/// The thoughts of a live room's agents and bots. It never holds any that the `ViewPolicy` forbids.
class AgentThoughts {
public:
    /// True if `visible` has changed. Hidden thinking does not count, or the window's redraws would give it away.
    bool refresh(const match::Host& host, const match::RoomSnapshot& room, const ViewPolicy& policy);

    /// In the order of `agents_of`, and then of `bots_of`. One with nothing to show is left out.
    [[nodiscard]] const std::vector<AuthoredThoughts>& visible() const { return visible_; }

private:
    /// Says whether an entry of `visible_` is out of date.
    struct Stamp {
        int agent_id = 0;
        int version = 0;
        std::string name;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    std::vector<Stamp> stamps_;
    /// Null while they are hidden.
    std::shared_ptr<const match::BotPlans> bot_plans_;
    std::vector<AuthoredThoughts> visible_;
};

/// The thoughts in a replay at the time of `status`, as `AgentThoughts::visible` lists them.
[[nodiscard]] std::vector<AuthoredThoughts> recorded_thoughts(const replay::DisplayLog& log,
                                                              const match::RoomStatus& status);

}  // namespace sandtable::app
