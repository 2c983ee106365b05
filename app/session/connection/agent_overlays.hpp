#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "sim/match/agent_key.hpp"
#include "sim/match/overlay.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::match {
class Host;
}

namespace sandtable::replay {
class DisplayLog;
}

namespace sandtable::app {

/// The agent that put an item on the screen.
struct OverlayAuthor {
    int agent_id = 0;
    std::string name = {};
    /// The army that it plays or coaches. A dev has none.
    std::optional<Seat> army = std::nullopt;
};

/// The agents that `status` lists: the seats' holders, and then the attached agents. A holder's `agent_id` is 0.
[[nodiscard]] std::vector<std::pair<match::AgentKey, OverlayAuthor>> agents_of(const match::RoomStatus& status);

/// An overlay item with its author.
template <class Item>
struct AuthoredItem {
    const OverlayAuthor* author = nullptr;
    const Item* item = nullptr;
    /// Below 1 while it fades in or out.
    float opacity = 1;

    const Item* operator->() const { return item; }
};

/// The overlay items that one audience is shown, oldest first. Valid until its `AgentOverlays` is next refreshed.
struct VisibleOverlays {
    std::vector<AuthoredItem<match::GroundDrawing>> drawings;
    std::vector<AuthoredItem<match::SpeechBubble>> bubbles;
    std::vector<AuthoredItem<match::Toast>> toasts;
    std::vector<AuthoredItem<match::OverlayButton>> buttons;
    std::vector<AuthoredItem<match::OverlayQuestion>> questions;
    /// Empty in a screenshot, which shows no countdown.
    std::optional<match::WallTime> now;
};

/// Who is looking at the overlays.
enum class OverlayAudience : std::uint8_t {
    /// An agent that plays the viewed army. A dev has seen everything, so nothing of a dev's may reach it.
    player_agent,
    seated_human,
    /// Someone who may use any view, and so gets every question.
    onlooker,
};

/// Selects the overlay items for one audience and one view.
struct OverlayFilter {
    OverlayAudience audience = OverlayAudience::seated_human;
    Viewer viewer;
    /// Whether the unit with that id is in sight. Only such a unit gets a speech bubble.
    std::function<bool(std::string_view)> shows_unit;
};

/// Everything that a room's agents have on the screen, and the one place that decides who sees which item.
class AgentOverlays {
public:
    /// True if an item has come, gone or faded since the last call, or a countdown has moved on.
    bool refresh(const match::Host& host, const match::RoomStatus& status, match::WallTime now);
    /// Takes what a replay shows at the time of `status`. Read it with `still`.
    void load(const replay::DisplayLog& log, const match::RoomStatus& status);

    [[nodiscard]] bool is_fading() const { return fading_; }
    [[nodiscard]] VisibleOverlays visible(const OverlayFilter& filter) const { return gather(filter, now_); }
    /// With no fading and no countdown, so that a screenshot does not depend on the clock.
    [[nodiscard]] VisibleOverlays still(const OverlayFilter& filter) const { return gather(filter, std::nullopt); }

private:
    /// One agent's items.
    struct Layer {
        OverlayAuthor author;
        int version = -1;
        match::Overlay::Contents contents = {};
    };

    [[nodiscard]] VisibleOverlays gather(const OverlayFilter& filter, std::optional<match::WallTime> now) const;

    std::vector<Layer> layers_;
    match::WallTime now_ = 0;
    bool fading_ = false;
};

}  // namespace sandtable::app
