#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/scene/scene.hpp"
#include "sim/match/credentials.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

struct Author {
    std::shared_ptr<match::Agent> agent;
    std::string name;

    /// The army that it is on the side of. A dev is on none.
    [[nodiscard]] std::optional<Seat> army() const {
        return agent->assignment.role == match::Role::player ? agent->assignment.seat : std::nullopt;
    }
};

template <class Item>
struct AuthoredItem {
    const Author* author = nullptr;
    const Item* item = nullptr;
    /// Below 1 while it fades in or out.
    float opacity = 1;

    const Item* operator->() const { return item; }
};

/// What one reader is shown, oldest first. It points into its `AgentOverlays`, until that is next refreshed.
struct VisibleOverlays {
    std::vector<AuthoredItem<match::GroundDrawing>> drawings;
    std::vector<AuthoredItem<match::SpeechBubble>> bubbles;
    std::vector<AuthoredItem<match::Toast>> toasts;
    std::vector<AuthoredItem<match::OverlayButton>> buttons;
    std::vector<AuthoredItem<match::OverlayQuestion>> questions;
    /// Empty in a still picture, which shows no countdown.
    std::optional<match::WallTime> now;
};

/// Who is looking, beyond whose eyes they look through.
enum class Reader : std::uint8_t {
    /// An agent that plays that army. A dev has seen everything, so nothing of a dev's may reach it.
    player_agent,
    seated_human,
    /// May look through any eyes, and so gets every question.
    onlooker,
};

/// All that a room's agents have on the screen, and the one place that says who sees which of it.
class AgentOverlays {
public:
    /// True if anything has come, gone or faded since the last time, or a countdown has moved on.
    bool refresh(const match::Credentials& credentials, const match::RoomStatus& status, match::WallTime now);
    [[nodiscard]] bool is_fading() const { return fading_; }

    [[nodiscard]] VisibleOverlays shown_to(Reader reader, const Scene& scene) const;
    /// With nothing faded and no countdown, so that it does not depend on the clock.
    [[nodiscard]] VisibleOverlays still_for(Reader reader, const Scene& scene) const;

private:
    struct Sheet {
        Author author;
        int version = -1;
        match::Overlay::Contents contents = {};
    };

    [[nodiscard]] VisibleOverlays gather(Reader reader, const Scene& scene, std::optional<match::WallTime> now) const;

    std::vector<Sheet> sheets_;
    match::WallTime now_ = 0;
    bool fading_ = false;
};

}  // namespace sandtable::app
