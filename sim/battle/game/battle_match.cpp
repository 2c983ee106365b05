#include "sim/battle/game/battle_match.hpp"

#include <fmt/format.h>

#include "sim/battle/codec/state_decoder.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/rules_file.hpp"
#include "sim/battle/game/battle_game.hpp"
#include "sim/battle/rules/deployment.hpp"
#include "sim/battle/rules/step.hpp"
#include "sim/core/hash.hpp"
#include "sim/replay/line_codec.hpp"

namespace sandtable::battle {

namespace {

match::RecordedGameSetup record_of(const Rulebook& rules, const Map& map) {
    Hasher fingerprint;
    fingerprint.add(rules_revision, content::hash_of(rules));
    return {map.name, replay::hash_text(fingerprint.value()),
            fmt::format(R"({{"rules":{},"map":{}}})", rules.source, content::map_text(map, rules)),
            content::format_of(map)};
}

std::pair<std::shared_ptr<const Rulebook>, Map> read_record(const JsonCursor& record) {
    auto rules = std::make_shared<const Rulebook>(content::read_rules(record["rules"]));
    return {rules, content::read_map(record["map"], *rules)};
}

std::unique_ptr<replay::StateDecoder> make_state_decoder(const JsonCursor& record, std::size_t seats) {
    auto [rules, map] = read_record(record);
    if (!map.armies.empty() && map.armies.size() != seats)
        record["map"]["armies"].fail("must have an army for each seat");
    auto field = std::make_shared<const Battlefield>(map.name, std::move(map.terrain), rules->ground);
    return battle_state_decoder(facts_from_map(map, seats, std::move(rules), std::move(field)));
}

match::MatchSetup set_up_as_recorded(match::MatchSetup setup, const JsonCursor& record) {
    auto [rules, map] = read_record(record);
    return battle_match(std::move(setup), std::move(rules), std::move(map));
}

}  // namespace

replay::GameFormat battle_format() {
    return {game_name, make_state_decoder, set_up_as_recorded};
}

match::MatchSetup battle_match(match::MatchSetup setup, std::shared_ptr<const Rulebook> rules, Map map) {
    // The replay stores the merged rules, so its map must not change them again.
    rules = map.rules_or(std::move(rules));
    map.own_rules.reset();
    setup.record = record_of(*rules, map);
    // Built on the caller's thread, because finding the route corners of a large map would hold up the room's thread.
    auto field = std::make_shared<const Battlefield>(map.name, std::exchange(map.terrain, {}), rules->ground);
    field->graph(false).warm_up();
    field->graph(true).warm_up(&field->graph(false));
    setup.game = game_name;
    setup.make_game = [rules = std::move(rules), field = std::move(field),
                       map = std::move(map)](const match::MatchSetup& match) -> Result<std::unique_ptr<match::Game>> {
        const std::size_t armies = map.armies.size();
        if (armies > 0 && armies != match.seats.size()) {
            return refuse(error::bad_argument,
                          fmt::format("The scenario {} has {} armies, so it needs {} seats, not {}.",
                                      in_quotes(field->name()), armies, armies, match.seats.size()));
        }
        for (const Goal& goal : map.goals) {
            if (goal.seat.index < match.seats.size()) continue;
            return refuse(error::bad_argument,
                          fmt::format("The map {} has a goal for seat {}, but the match has {} seats.",
                                      in_quotes(field->name()), goal.seat.number(), match.seats.size()));
        }
        BattleSetup battle_setup = setup_from_map(map, match.seats.size(), rules, field);
        battle_setup.seed = match.seed;
        for (std::size_t seat = 0; seat < match.seats.size(); ++seat)
            battle_setup.armies[seat].auto_advances = match.seats[seat].kind == match::SeatKind::agent;
        auto battle = create_battle(battle_setup);
        if (!battle) return pass_on(battle);
        return std::make_unique<BattleGame>(std::move(*battle), match);
    };
    return setup;
}

}  // namespace sandtable::battle
