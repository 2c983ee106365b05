#include "mcp/tools/common/event_selection.hpp"

#include <algorithm>
#include <cstdint>

#include <nlohmann/json.hpp>

#include "mcp/tools/common/event_pages.hpp"
#include "mcp/tools/common/game_adapter.hpp"

namespace sandtable::mcp {
namespace {

/// An older alarm takes its turn, so that an agent who has been away for minutes gets them a page at a time.
constexpr Ticks recent = 30_s;

enum class EventPriority : std::uint8_t { urgent, urgent_but_in_state, ordinary, public_chat };

EventPriority priority_of(const match::Event& event, const match::RoomStatus& status) {
    if (event.kind == "chat" && !event.alarm) return EventPriority::public_chat;
    const bool is_recent = status.time - event.time <= std::max(recent, status.clock.turn_length);
    if (!event.alarm || event.routine || !is_recent) return EventPriority::ordinary;
    return adapter_for(status.game).state_shows(event) ? EventPriority::urgent_but_in_state : EventPriority::urgent;
}

}  // namespace

EventSelection select_events(const match::PlayerSnapshot& snapshot, std::span<const std::size_t> unread,
                             EventBudget budget) {
    const auto priority_at = [&](std::size_t index) { return priority_of(snapshot.events[index], snapshot.status); };
    EventSelection selection;
    std::size_t bytes = event_fields_bytes;
    const auto add_up_to = [&](std::size_t limit, EventPriority priority) {
        bool is_full = false;
        for (const std::size_t index : unread) {
            if (priority_at(index) != priority) continue;
            const std::size_t size = is_full ? 0 : to_text(event_json(snapshot.events, index, false)).size() + 1;
            // Every reply has an event, so that the agent always moves on.
            is_full = is_full || (bytes + size > limit && !selection.sent.empty());
            (is_full ? selection.postponed : selection.sent).push_back(index);
            bytes += is_full ? 0 : size;
        }
    };
    for (const EventPriority priority : {EventPriority::urgent, EventPriority::urgent_but_in_state})
        add_up_to(budget.alarms_may_overflow ? SIZE_MAX : budget.in_all, priority);
    add_up_to(budget.in_all, EventPriority::ordinary);
    add_up_to(std::min(budget.in_all, bytes + budget.for_chat), EventPriority::public_chat);

    // A client may cut a longer list short, so that one keeps the urgent events first.
    if (bytes <= target_reply_bytes) std::ranges::sort(selection.sent);
    std::ranges::sort(selection.postponed);
    return selection;
}

}  // namespace sandtable::mcp
