#include "app/cli/match_flags.hpp"

#include <cmath>

#include <fmt/format.h>

#include "app/cli/flag_reader.hpp"
#include "app/games/battle/setup/battle_config.hpp"
#include "app/games/battle/setup/battle_factory.hpp"
#include "app/games/battle/setup/map_identity.hpp"
#include "app/games/registry.hpp"
#include "app/platform/paths.hpp"
#include "mcp/stdio/bridge_backend.hpp"
#include "sim/battle/content/army_composition.hpp"
#include "sim/os/paths.hpp"
#include "sim/os/system_terms.hpp"
#include "sim/replay/replay_index.hpp"

namespace sandtable::app {
namespace {

const GameInfo& read_game(FlagReader& read, std::string_view flag, std::string_view given) {
    Words names;
    for (const GameInfo& game : game_list()) names.push_back(game.name);
    return game_list()[read.choice(flag, given, names)];
}

std::vector<match::SeatSetup> read_seats(FlagReader& read, const std::string& flag, const GameInfo& game,
                                         const std::string& given) {
    std::vector<std::string> names{"human", "agent", "bot"};
    std::vector<match::SeatSetup> kinds{
        {match::SeatKind::human}, {match::SeatKind::agent}, {match::SeatKind::bot, std::string(game.default_bot)}};
    for (const std::string_view bot : game.bot_names) {
        names.push_back(fmt::format("bot:{}", bot));
        kinds.push_back({match::SeatKind::bot, std::string(bot)});
    }
    // Only for the message: such a seat is read before the others.
    names.insert(names.end(), {"model:NAME", "client:NAME"});
    std::vector<match::SeatSetup> seats;
    for (std::string_view name : split(given, ',')) {
        if (flag == "--seats" && game.has_map) name = name.substr(0, name.find('@'));
        if (auto player = players::hosted_player_named_in(name)) {
            seats.push_back({match::SeatKind::agent, "", std::move(*player)});
            continue;
        }
        seats.push_back(kinds[read.choice("Each of " + flag, name, Words(names.begin(), names.end()))]);
    }
    if (seats.size() < min_seats || seats.size() > max_seats)
        read.reject(flag, "two to four seats with commas between, such as agent,bot", given);
    return seats;
}

std::uint64_t read_seed(FlagReader& read, const std::string& given) {
    const auto seed = parse_unsigned(given);
    if (!seed) read.reject("--seed", "a whole number of 0 or more that fits 64 bits", given);
    return seed.value_or(0);
}

match::ClockSetup read_clock(FlagReader& read, const MatchFlags& flags) {
    match::ClockSetup clock;
    if (flags.clock)
        clock.kind = static_cast<match::ClockKind>(read.choice("--clock", *flags.clock, match::clock_kind_names));
    clock.speed.reset();
    if (normalize_key(flags.speed) != "max")
        clock.speed = read.number("--speed", flags.speed, match::min_speed, match::max_speed, "max or a number");
    clock.turn_length = Ticks::from(read.number("--turn-seconds", flags.turn_seconds, 0.1, 600));
    clock.turn_timeout_s = read.number("--turn-timeout", flags.turn_timeout, 0.1, 86400);
    return clock;
}

players::PlayerOptions read_player_options(FlagReader& read, const MatchFlags& flags,
                                           const std::filesystem::path& data_dir) {
    players::PlayerOptions options;
    options.sources = {flags.models ? std::filesystem::path(*flags.models) : data_dir / "models.json",
                       flags.models.has_value(), players::KeyStore(data_dir / "keys")};
    if (flags.budget)
        options.budget.dollars = read.number("--budget", flags.budget->substr(flags.budget->starts_with('$') ? 1 : 0),
                                             1e-9, 1e9, "a number of dollars");
    if (flags.token_budget)
        options.budget.tokens = static_cast<std::int64_t>(read.number("--token-budget", *flags.token_budget, 1, 1e15));
    return options;
}

/// An added room uses the first room's clock and seed.
MatchConfig read_added_room(FlagReader& read, const std::string& given, const MatchConfig& first) {
    const std::size_t equals = given.find('=');
    if (equals == std::string::npos) read.reject("--add-room", "a game and its seats, such as hexwar=agent,bot", given);
    const GameInfo& game = read_game(read, "The game of --add-room", given.substr(0, equals));
    MatchConfig choice;
    choice.game = game.name;
    choice.seats = read_seats(read, "--add-room's seats", game, given.substr(equals + 1));
    choice.clock = first.clock;
    choice.seed = first.seed;
    return choice;
}

/// The text after an @ in a seat names that seat's army.
Result<> read_armies(const std::string& seats, SessionOptions& options) {
    if (!seats.contains('@')) return {};
    if (options.branch)
        return refuse(error::bad_argument, "--from takes the armies from its replay. Leave the @ out of --seats.");
    const auto factories = open_factories(options);
    if (!factories) return pass_on(factories);
    const content::AssetCatalog& assets = battle_assets(*factories).files();
    const auto map = has_random_map(options.match) ? battle::Map{} : assets.load_map(map_source_of(options.match));
    if (map && map->has_regiments())
        return refuse(error::bad_argument, "The scenario has its own armies. Leave the @ out of --seats.");
    std::size_t seat = 0;
    for (const std::string_view name : split(seats, ',')) {
        auto army = name.contains('@')
                        ? content::read_army_composition(name.substr(name.find('@') + 1),
                                                         map ? map->rules_or(*assets.rules()) : *assets.rules())
                        : content::ArmyComposition{};
        if (!army) return pass_on(army);
        options.match.armies[seat++] = std::move(army->regiments);
    }
    return {};
}

/// Unless the seats are given, there are as many as --teams lists.
Result<> read_teams_and_goal(const MatchFlags& flags, const GameInfo& game, MatchConfig& config) {
    if (!flags.teams && !flags.evens_points && !flags.has_central_goal) return {};
    const std::string_view flag = flags.teams ? "--teams" : flags.evens_points ? "--even-points" : "--central-goal";
    if (flags.from)
        return refuse(error::bad_argument,
                      fmt::format("--from takes the teams, armies and goals from its replay. Leave out {}.", flag));
    if (!game.has_map)
        return refuse(error::bad_argument,
                      fmt::format("{} has no {}: each seat plays for itself, by fixed rules.", game.title, flag));
    config.evens_points = flags.evens_points;
    config.has_central_goal = flags.has_central_goal;
    if (!flags.teams) return {};

    auto numbers = parse_team_numbers(*flags.teams);
    if (numbers && config.seats_are_default)
        config.seats.resize(std::clamp(numbers->size(), min_seats, max_seats),
                            {match::SeatKind::bot, std::string(game.default_bot)});
    const auto teams = numbers ? check_teams(*numbers, config.seats.size()) : pass_on(numbers);
    if (!teams) return refuse(error::bad_argument, "--teams: " + teams.error().message);
    config.teams = std::move(*numbers);
    return {};
}

/// With --from, the game is the replay's, so that --seats can name that game's bots.
std::string game_of(const MatchFlags& flags) {
    if (flags.from) {
        if (const auto summary = replay::read_summary(*flags.from))
            return std::string(game_named(game_list(), summary->header.game).name);
    }
    return flags.game.value_or(std::string(game_list().front().name));
}

Result<std::optional<BranchConfig>> read_branch(const MatchFlags& flags) {
    if (!flags.from && flags.at) return refuse(error::bad_argument, "--at needs --from, the replay to play on from.");
    if (!flags.from) return std::nullopt;
    const bool is_changed = flags.map || flags.seed || flags.rules;
    if (!is_changed && flags.rooms != "1") {
        return refuse(error::bad_argument,
                      "--from alone plays the same match on, in one room. Leave out --rooms, or give --seed for the "
                      "first room's luck.");
    }
    BranchConfig branch{*flags.from, std::nullopt, !flags.clock, false, is_changed};
    if (!flags.at) return branch;
    const auto time = time_from(*flags.at);
    if (!time) return pass_on(time);
    branch.time = *time;
    return branch;
}

}  // namespace

Result<Ticks> time_from(const std::string& given, std::string_view flag) {
    constexpr double max_seconds = 100'000;
    const std::size_t colon = given.find(':');
    const auto minutes = colon == std::string::npos ? 0 : parse_number(given.substr(0, colon));
    const auto seconds = parse_number(given.substr(colon + 1));
    if (minutes && seconds && *minutes >= 0 && *seconds >= 0 && *minutes * 60 + *seconds <= max_seconds)
        return Ticks::from(*minutes * 60 + *seconds);
    return refuse(error::bad_argument,
                  fmt::format("{} must be a time in the match, such as 75.5 or 1:15, not {}.", flag, in_quotes(given)));
}

Result<SessionOptions> options_from(const MatchFlags& flags, const std::string& default_seats) {
    FlagReader read;
    SessionOptions options;
    options.games = game_list();
    const GameInfo& game = read_game(read, "--game", game_of(flags));
    if (!game.has_map && !flags.from && (flags.map || (flags.rules && flags.added_rooms.empty()))) {
        return refuse(error::bad_argument,
                      fmt::format("{} has no {}: its board follows from the number of seats, and its rules are fixed.",
                                  game.title, flags.map ? "--map" : "--rules"));
    }
    options.match.game = game.name;
    options.match.seats = read_seats(read, "--seats", game, flags.seats.value_or(default_seats));
    options.match.seats_are_default = !flags.seats;
    options.match.map = flags.map;
    options.match.clock = read_clock(read, flags);
    if (flags.seed) options.match.seed = read_seed(read, *flags.seed);
    options.rooms = read.integer("--rooms", flags.rooms, 1, most_rooms);
    for (const std::string& added : flags.added_rooms)
        options.other_matches.push_back(read_added_room(read, added, options.match));
    options.listen.port = read.integer("--port", flags.port, 0, 65535);
    options.listen.bind = flags.bind == "localhost" ? options.listen.bind : flags.bind;
    if (flags.bind.empty()) read.reject("--bind", "an address of this machine", flags.bind);
    if (flags.public_url) {
        const auto url = mcp::checked_public_url(*flags.public_url);
        if (!url) return refuse(error::bad_argument, "--public-url: " + url.error().message);
        options.listen.public_url = *url;
    }
    auto branch = read_branch(flags);
    if (!branch) return pass_on(branch);
    options.branch = std::move(*branch);
    options.rules_file = flags.rules;
    options.share_dir = share_dir();
    options.data_dir = flags.data_dir ? std::filesystem::path(*flags.data_dir) : os::user_data_folder("sandtable");
    if (options.data_dir.empty() && !flags.data_dir)
        return refuse(error::bad_argument,
                      fmt::format("There is no home folder for the program's data. Set {}, or give --data-dir.",
                                  os::terms::home_variable));
    std::error_code ignored;
    if (options.data_dir.empty() || (exists(options.data_dir, ignored) && !is_directory(options.data_dir, ignored)))
        read.reject("--data-dir", "a folder", options.data_dir.string());
    if (flags.map) warn_if_map_is_ambiguous(options.asset_paths(), *flags.map);
    options.players = read_player_options(read, flags, options.data_dir);
    options.saves_replays = !flags.no_replay;
    options.sealed = flags.sealed;
    options.json = flags.json;
    options.exit_when_done = flags.exit_when_done;
    options.repeats = flags.repeats;
    if (flags.repeats && flags.exit_when_done)
        return refuse(error::bad_argument, "With --repeat it is never done. Leave out that, or --exit-when-done.");
    if (!read.outcome()) return pass_on(read.outcome());
    if (const auto teams = read_teams_and_goal(flags, game, options.match); !teams) return pass_on(teams);
    if (flags.models) {
        if (const auto profiles = players::load_profiles(options.players.sources); !profiles) return pass_on(profiles);
    }
    if (const auto armed = read_armies(flags.seats.value_or(""), options); !armed) return pass_on(armed);
    return options;
}

Result<mcp::BridgeOptions> options_from(const BridgeFlags& flags) {
    if (flags.no_key && (flags.role || flags.player || flags.room)) {
        return refuse(error::bad_argument,
                      "With --no-key, the pairing code gives the role, the seat and the room. Leave out --role, "
                      "--player and --room.");
    }
    FlagReader read;
    const int port = read.integer("--port", flags.port, 1, 65535);
    match::RoleAssignment assignment;
    assignment.role = static_cast<match::Role>(read.choice("--role", flags.role.value_or("dev"), match::role_names));
    if (flags.player)
        assignment.seat =
            Seat{static_cast<std::size_t>(read.integer("--player", *flags.player, 1, static_cast<int>(max_seats)) - 1)};
    const std::string room = flags.room.value_or("room-1");
    // A closed room's number is never reused, so numbers can exceed the limit on open rooms.
    const std::size_t digits = room.find_first_of("0123456789");
    const std::string before = normalize_key(room.substr(0, digits));
    const auto number = digits == std::string::npos ? std::nullopt : parse_number(room.substr(digits));
    if (number && *number >= 1 && *number < 1e6 && *number == std::round(*number) &&
        (digits == 0 || before == normalize_key("room"))) {
        assignment.room_id = fmt::format("room-{}", static_cast<int>(*number));
    } else {
        read.reject("--room", "a room's id, such as room-1", room);
    }
    if (!read.outcome()) return pass_on(read.outcome());
    return mcp::BridgeOptions{port, flags.no_key ? std::nullopt : std::optional(assignment)};
}

}  // namespace sandtable::app
