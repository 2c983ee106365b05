#pragma once

#include <any>
#include <memory>
#include <string_view>
#include <vector>

#include "sim/core/json/json_cursor.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::replay {

/// Turns a game's recorded states back into its views.
class StateDecoder {
public:
    virtual ~StateDecoder() = default;

    /// Takes what `Game::take_state` gave. Throws a `content::ParseError`, and can still give views after one.
    virtual void show(const JsonCursor& state, Ticks time, bool whole) = 0;
    /// As `Game::views`, once a whole state has been shown.
    [[nodiscard]] virtual std::vector<std::any> views() const = 0;
};

/// What replays need to know of a game. Both functions read its `RecordedGameSetup::json`, and throw a
/// `content::ParseError`.
struct GameFormat {
    std::string_view name;
    std::unique_ptr<StateDecoder> (*make_state_decoder)(const JsonCursor& record, std::size_t seats) = nullptr;
    /// Makes `setup` a match of this game, as it was recorded but with today's fingerprint.
    match::MatchSetup (*set_up)(match::MatchSetup setup, const JsonCursor& record) = nullptr;
};

}  // namespace sandtable::replay
