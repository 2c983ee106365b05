#pragma once

#include <any>
#include <memory>
#include <string_view>
#include <vector>

#include "sim/core/json/json_cursor.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::replay {

/// Decodes a game's recorded states into its views.
class StateDecoder {
public:
    virtual ~StateDecoder() = default;

    /// Applies a state that `Game::take_state` returned. May throw a `ParseError`, after which `views` still works.
    virtual void show(const JsonCursor& state, Ticks time, bool whole) = 0;
    /// The same as `Game::views`. Valid once a whole state has been applied.
    [[nodiscard]] virtual std::vector<std::any> views() const = 0;
};

/// The interface between replays and a game. Both functions read `RecordedGameSetup::json`, and may throw a
/// `ParseError`.
struct GameFormat {
    std::string_view name;
    std::unique_ptr<StateDecoder> (*make_state_decoder)(const JsonCursor& record, std::size_t seats) = nullptr;
    /// Makes `setup` a match of this game with the recorded settings, but with this version's rules fingerprint.
    match::MatchSetup (*set_up)(match::MatchSetup setup, const JsonCursor& record) = nullptr;
};

}  // namespace sandtable::replay
