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
            fmt::format(R"({{"rules":{},"map":{}}})", rules.source, content::map_text(map, rules))};
}

std::pair<std::shared_ptr<const Rulebook>, Map> read_record(const JsonCursor& record) {
    auto rules = std::make_shared<const Rulebook>(content::read_rules(record["rules"]));
    return {rules, content::read_map(record["map"], *rules)};
}

std::unique_ptr<replay::StateDecoder> make_state_decoder(const JsonCursor& record, std::size_t seats) {
    auto [rules, map] = read_record(record);
    return battle_state_decoder(
        rules, std::make_shared<const Battlefield>(map.name, std::move(map.terrain), rules->ground), seats);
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
    setup.record = record_of(*rules, map);
    // Built on the caller's thread, because finding the route corners of a large map would hold up the room's thread.
    auto field = std::make_shared<const Battlefield>(map.name, std::move(map.terrain), rules->ground);
    for (const bool mounted : {false, true}) field->graph(mounted).warm_up();
    setup.game = game_name;
    setup.make_game = [rules = std::move(rules), field = std::move(field), armies = std::move(map.armies)](
                          const match::MatchSetup& match) -> Result<std::unique_ptr<match::Game>> {
        if (!armies.empty() && armies.size() != match.seats.size()) {
            return refuse(error::bad_argument,
                          fmt::format("The scenario {} has {} armies, so it needs {} seats, not {}.",
                                      in_quotes(field->name()), armies.size(), armies.size(), match.seats.size()));
        }
        Roster standard;
        for (const UnitIndex type : rules->standard_army) standard.push_back({type});
        BattleSetup battle_setup{rules, field, {}, match.seed};
        for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
            battle_setup.armies.push_back({armies.empty() || armies[seat].empty() ? standard : armies[seat],
                                           match.seats[seat].kind == match::SeatKind::agent});
        }
        auto battle = create_battle(battle_setup);
        if (!battle) return pass_on(battle);
        return std::make_unique<BattleGame>(std::move(*battle), match);
    };
    return setup;
}

}  // namespace sandtable::battle
