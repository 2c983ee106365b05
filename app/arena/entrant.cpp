#include "app/arena/entrant.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "app/players/player_options.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t max_entrant_name_length = 40;

Result<Entrant> read_program(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string_view name = trimmed(text.substr(0, equals));
    if (equals == std::string_view::npos || trimmed(text.substr(equals + 1)).empty())
        return refuse(error::bad_argument,
                      fmt::format("The entrant {} has no command. Write cmd:NAME=COMMAND.", in_quotes(name)));
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter == '.';
    };
    if (name.empty() || name.size() > max_entrant_name_length || !std::ranges::all_of(name, is_plain)) {
        return refuse(
            error::bad_argument,
            fmt::format("The NAME in cmd:NAME=COMMAND must be 1 to {} letters, digits, '-', '_' and '.', not {}.",
                        max_entrant_name_length, in_quotes(name)));
    }
    return Entrant{fmt::format("cmd:{}", name), {match::SeatKind::agent}, std::string(text.substr(equals + 1))};
}

Result<Entrant> read_bot_or_hosted_player(std::string_view text, const GameInfo& game) {
    if (const auto player = players::hosted_player_named_in(text))
        return Entrant{*player, {match::SeatKind::agent, "", *player}};
    std::string_view bot = text;
    if (normalize_key(bot.substr(0, 4)) == "bot:") bot.remove_prefix(4);
    const auto known = find_word(normalize_key(bot) == "bot" ? game.default_bot : bot, game.bot_names);
    if (!known) {
        return refuse(error::bad_argument, fmt::format("{} is no entrant. Each is model:NAME, client:NAME, "
                                                       "cmd:NAME=COMMAND or bot:NAME, and the bots are {}. A command "
                                                       "with a comma in it goes in --entrant.",
                                                       in_quotes(text), join_words(game.bot_names, "and")));
    }
    return Entrant{fmt::format("bot:{}", game.bot_names[*known]),
                   {match::SeatKind::bot, std::string(game.bot_names[*known])}};
}

}  // namespace

Result<Entrant> read_entrant(std::string_view text, const GameInfo& game, const MatchFactory& factory) {
    text = trimmed(text);
    if (normalize_key(text.substr(0, 4)) == "cmd:") return read_program(text.substr(4));
    const std::size_t at = text.find('@');
    auto entrant = read_bot_or_hosted_player(text.substr(0, at), game);
    if (!entrant || at == std::string_view::npos) return entrant;
    auto army = factory.read_army(text.substr(at + 1));
    if (!army) return pass_on(army);
    entrant->name += '@' + army->name;
    entrant->army = std::move(army->unit_types);
    return entrant;
}

}  // namespace sandtable::app
