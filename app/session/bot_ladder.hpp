#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sandtable::app {

/// How hard a bot is to beat. A `practice` bot is a dummy, and no level.
enum class Difficulty : std::uint8_t { practice, beginner, easy, medium, hard, expert };
inline constexpr std::array<std::string_view, 6> difficulty_names{"practice", "beginner", "easy",
                                                                  "medium",   "hard",     "expert"};
/// The level that someone meets who has never chosen one.
inline constexpr Difficulty newcomer_difficulty = Difficulty::easy;

/// A bot as it is offered to a player.
struct BotLevel {
    std::string_view bot;
    Difficulty difficulty = Difficulty::practice;
    /// One short line on how it plays.
    std::string_view style = {};
    /// Its fixed rating on the ladder's scale. A dummy has none.
    std::optional<double> rating = std::nullopt;

    [[nodiscard]] bool is_dummy() const { return difficulty == Difficulty::practice; }
    /// "Easy".
    [[nodiscard]] std::string word() const;
    /// "Easy: recruit".
    [[nodiscard]] std::string label() const;
};

/// A game's bots as levels of difficulty, and as a fixed scale of ratings.
struct BotLadder {
    /// Every bot of the game: the dummies, and then the levels from the easiest.
    std::span<const BotLevel> bots = {};
    /// The rules that the ratings were measured under.
    std::string_view rules_fingerprint = {};
    /// The oldest release whose bots play as these do.
    std::string_view first_release = {};

    /// The first bot, for a name that the game does not have.
    [[nodiscard]] const BotLevel& of(std::string_view bot) const;
    /// The level that is nearest to `difficulty`, and the easier of two. Never a dummy.
    [[nodiscard]] const BotLevel& nearest(Difficulty difficulty) const;
    /// The easiest level that is harder than the bot. Null for the hardest.
    [[nodiscard]] const BotLevel* above(std::string_view bot) const;
    /// The bot before or after this one in `bots`, going round at the ends.
    [[nodiscard]] const BotLevel& beside(std::string_view bot, int step) const;
};

}  // namespace sandtable::app
