#pragma once

#include <any>
#include <memory>
#include <string_view>
#include <vector>

#include "sim/core/json/json_cursor.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::replay {

/// Turns a game's recorded states back into its views.
class Projector {
public:
    virtual ~Projector() = default;

    /// Takes what `Game::take_state` gave. Throws a `content::Fault`, and can still give views after one.
    virtual void show(const content::Node& state, Ticks time, bool whole) = 0;
    /// As `Game::views`, once a whole state has been shown.
    [[nodiscard]] virtual std::vector<std::any> views() const = 0;
};

/// What replays need to know of a game. Both functions read its `GameRecord::json`, and throw a `content::Fault`.
struct GameFormat {
    std::string_view name;
    std::unique_ptr<Projector> (*make_projector)(const content::Node& record, std::size_t seats) = nullptr;
    /// Makes `setup` a match of this game, as it was recorded but with today's fingerprint.
    match::MatchSetup (*set_up)(match::MatchSetup setup, const content::Node& record) = nullptr;
};

}  // namespace sandtable::replay
