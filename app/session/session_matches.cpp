// The part of `Session` that turns a choice into a room's match.

#include "app/session/game_setup.hpp"
#include "app/session/session.hpp"
#include "app/session/terminal.hpp"
#include "mcp/protocol/host_backend.hpp"
#include "sim/battle/bots/bot.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/match/room.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::app {

Result<battle::Map> Session::map_for(const MatchConfig& choice, std::uint64_t seed) {
    if (choice.trial) return choice.trial->map;
    if (choice.has_random_map()) return content::generate_map(seed, choice.seats.size());
    return library_.load_map(choice.map_source());
}

Result<Session::Prepared> Session::prepare(MatchConfig& choice, std::uint64_t fresh_seed) {
    auto map = game_named(choice.game).has_map ? map_for(choice, choice.seed.value_or(fresh_seed)) : battle::Map{};
    if (!map) return pass_on(map);
    const bool is_scenario = !map->armies.empty();
    if (choice.seats_are_default && is_scenario)
        choice.seats.resize(map->armies.size(), {match::SeatKind::bot, std::string(battle::default_bot)});
    MatchOrigin origin{choice, is_scenario && !choice.trial ? map->description : ""};
    const std::uint64_t seed = choice.seed.value_or(map->seed.value_or(fresh_seed));
    return Prepared{setup_of(choice, seed, choice.trial ? choice.trial->rules : library_.rules(), std::move(*map)),
                    std::move(origin)};
}

void Session::note_origin(const std::string& room_id, MatchOrigin origin) {
    origins_.insert_or_assign(room_id, std::move(origin));
    backend_->revise(mcp::rule_resources(*library_.rules()));
}

Result<std::string> Session::add_room(MatchConfig& choice) {
    auto prepared = prepare(choice, os::random_seed());
    auto room_id = prepared ? add_room(std::move(prepared->setup)) : pass_on(prepared);
    if (room_id) note_origin(*room_id, std::move(prepared->origin));
    return room_id;
}

Result<> Session::set_up(const std::string& room_id, MatchConfig& choice, std::uint64_t fresh_seed) {
    auto prepared = prepare(choice, fresh_seed);
    auto done = prepared ? host_.set_up(room_id, std::move(prepared->setup)) : pass_on(prepared);
    if (done) note_origin(room_id, std::move(prepared->origin));
    return done;
}

Result<> Session::rematch(const std::string& room_id) {
    const std::uint64_t seed = os::random_seed();
    std::optional<match::MatchSetup> again;
    if (const auto origin = origins_.find(room_id); origin != origins_.end()) {
        MatchConfig choice = origin->second.choice;
        choice.seed = seed;
        auto prepared = prepare(choice, seed);
        if (!prepared) return pass_on(prepared);
        again = std::move(prepared->setup);
        note_origin(room_id, std::move(prepared->origin));
    }
    return host_.change_room(room_id, [&](match::Room& room, match::WallTime now) {
        // One that was played on from a replay keeps that replay's map and rules.
        match::MatchSetup setup = again.value_or(room.setup());
        setup.seed = seed;
        setup.clock = room.setup().clock;
        auto done = room.set_up(std::move(setup));
        if (done) room.start(now);
        return done;
    });
}

std::string_view Session::briefing(const std::string& room_id) const {
    const auto origin = origins_.find(room_id);
    return origin == origins_.end() ? std::string_view() : origin->second.briefing;
}

std::vector<ReloadReport> Session::reload_files() {
    std::vector<ReloadReport> news = library_.refresh();
    for (const ReloadReport& reload : news) log(reload.text);
    return news;
}

}  // namespace sandtable::app
