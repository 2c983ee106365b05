#pragma once

#include <map>
#include <vector>

#include "sim/match/agent_key.hpp"
#include "sim/match/overlay.hpp"
#include "sim/match/room_status.hpp"
#include "sim/match/thoughts.hpp"

namespace sandtable::replay {

/// What each agent showed on the screen during a recorded match. It knows nothing of who may see what.
class DisplayLog {
public:
    void add(match::AgentKey agent, Ticks time, match::ThoughtChange change);
    /// The item's times are game seconds.
    void add(match::AgentKey agent, Ticks time, match::OverlayChange change);

    // Both answer for the time of `status`. A resumed match starts with a clear screen, as it did live.
    [[nodiscard]] match::Thoughts thoughts_at(match::AgentKey agent, const match::RoomStatus& status) const;
    [[nodiscard]] match::Overlay::Contents overlay_at(match::AgentKey agent, const match::RoomStatus& status) const;

private:
    template <class Change>
    struct Entry {
        Ticks time;
        Change change;
    };

    std::map<match::AgentKey, std::vector<Entry<match::ThoughtChange>>> thoughts_;
    std::map<match::AgentKey, std::vector<Entry<match::OverlayChange>>> overlays_;
};

}  // namespace sandtable::replay
