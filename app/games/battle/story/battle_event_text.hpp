#pragma once

#include <optional>
#include <string>

#include "app/games/battle/story/battle_names.hpp"
#include "sim/battle/model/event.hpp"

namespace sandtable::app {

/// What a battle's event reports, read back from its kind, text and subjects, which are all that a replay keeps.
struct EventFacts {
    /// Empty for an event of the room, and for one that the window has no words of its own for.
    std::optional<battle::EventKind> kind = std::nullopt;
    /// The number is 0 for an event about a whole army.
    battle::RegimentId actor = {};
    std::optional<battle::RegimentId> target = std::nullopt;
    /// For a clash: the side of the target that was struck, and whether by a charge.
    battle::Arc arc = battle::Arc::front;
    bool charged = false;
    /// A spell's id. It points into the event's text.
    std::string_view spell = {};

    friend bool operator==(const EventFacts&, const EventFacts&) = default;
};

[[nodiscard]] EventFacts facts_of(const match::Event& event);

/// Whether a regiment is blocked, or is late because others held it up.
[[nodiscard]] bool reports_a_block(const match::Event& event);

/// The event as a plain sentence with no ids or coordinates: "Claude's knights hit the archers in the rear".
[[nodiscard]] std::string plain_event_text(const match::Event& event, const BattleNames& names);

}  // namespace sandtable::app
