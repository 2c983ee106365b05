#include "app/session/bot_ladder.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable::app {

std::string BotLevel::word() const {
    return capitalised(difficulty_names[std::to_underlying(difficulty)]);
}

std::string BotLevel::label() const {
    return fmt::format("{}: {}", word(), bot);
}

const BotLevel& BotLadder::of(std::string_view bot) const {
    const auto found = std::ranges::find(bots, bot, &BotLevel::bot);
    return found == bots.end() ? bots.front() : *found;
}

const BotLevel& BotLadder::nearest(Difficulty difficulty) const {
    return *std::ranges::min_element(bots, {}, [&](const BotLevel& level) {
        return std::pair(level.is_dummy(),
                         std::abs(std::to_underlying(level.difficulty) - std::to_underlying(difficulty)));
    });
}

const BotLevel* BotLadder::above(std::string_view bot) const {
    const auto next = std::ranges::upper_bound(bots, of(bot).difficulty, {}, &BotLevel::difficulty);
    return next == bots.end() ? nullptr : &*next;
}

const BotLevel& BotLadder::beside(std::string_view bot, int step) const {
    const auto index = static_cast<std::size_t>(&of(bot) - bots.data());
    return bots[(index + (step < 0 ? bots.size() - 1 : 1)) % bots.size()];
}

}  // namespace sandtable::app
