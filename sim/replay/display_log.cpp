#include "sim/replay/display_log.hpp"

#include <algorithm>
#include <utility>

namespace sandtable::replay {
namespace {

using namespace match;

template <class Tracks, class Visit>
void visit_changes_so_far(const Tracks& tracks, AgentKey agent, const RoomStatus& status, const Visit& visit) {
    const auto track = tracks.find(agent);
    if (track == tracks.end()) return;
    for (const auto& [time, change] : track->second) {
        if (time <= status.time && time >= status.resumed_at.value_or(0_ticks)) visit(change);
    }
}

/// The items of one kind that are on the screen at `now`. It holds pointers, since most items are soon replaced.
template <class Item>
struct ShownItems {
    double now = 0;
    std::size_t limit = 0;
    std::vector<const Item*> items = {};

    void erase(const std::optional<std::string>& id) {
        std::erase_if(items, [&](const Item* item) { return !id || item->id == *id; });
    }

    void take(const OverlayChange& change) {
        const Item* item = std::get_if<Item>(&change);
        if (item == nullptr) return;
        if (!item->id.empty()) erase(item->id);
        if (item->expires_at && *item->expires_at <= now) return;
        if (items.size() == limit) items.erase(items.begin());
        items.push_back(item);
    }

    [[nodiscard]] std::vector<Item> copies() const {
        std::vector<Item> all;
        all.reserve(items.size());
        for (const Item* item : items) all.push_back(*item);
        return all;
    }
};

}  // namespace

void DisplayLog::add(AgentKey agent, Ticks time, ThoughtChange change) {
    thoughts_[agent].push_back({time, std::move(change)});
}

void DisplayLog::add(AgentKey agent, Ticks time, OverlayChange change) {
    overlays_[agent].push_back({time, std::move(change)});
}

Thoughts DisplayLog::thoughts_at(AgentKey agent, const RoomStatus& status) const {
    std::string_view thinking;
    std::string_view plan;
    std::optional<TokenUsage> usage;
    visit_changes_so_far(thoughts_, agent, status, [&](const ThoughtChange& change) {
        if (change.thinking) thinking = *change.thinking;
        if (change.plan) plan = *change.plan;
        if (change.usage) usage = change.usage;
    });
    return {std::string(thinking), std::string(plan), usage};
}

Overlay::Contents DisplayLog::overlay_at(AgentKey agent, const RoomStatus& status) const {
    const double now = status.time.amount();
    ShownItems<GroundDrawing> drawings{now, Overlay::max_drawings};
    ShownItems<Toast> toasts{now, Overlay::max_toasts};
    ShownItems<SpeechBubble> bubbles{now, Overlay::max_bubbles};
    visit_changes_so_far(overlays_, agent, status, [&](const OverlayChange& change) {
        drawings.take(change);
        toasts.take(change);
        bubbles.take(change);
        if (const auto* erasure = std::get_if<DrawingErasure>(&change)) drawings.erase(erasure->id);
    });
    return {drawings.copies(), {}, toasts.copies(), bubbles.copies(), std::nullopt};
}

}  // namespace sandtable::replay
