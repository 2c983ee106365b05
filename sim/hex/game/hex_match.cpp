#include "sim/hex/game/hex_match.hpp"

#include <fmt/format.h>

#include "sim/core/hash.hpp"
#include "sim/hex/game/hex_game.hpp"
#include "sim/hex/game/replay_codec.hpp"
#include "sim/hex/rules/rules.hpp"
#include "sim/replay/line_codec.hpp"

namespace sandtable::hex {
namespace {

constexpr double realtime_timeout_s = 30;

std::unique_ptr<replay::StateDecoder> make_state_decoder(const JsonCursor& record, std::size_t seats) {
    return hex_state_decoder(Grid::of_radius(record["radius"].integer(1, max_radius)), seats);
}

match::MatchSetup set_up_as_recorded(match::MatchSetup setup, const JsonCursor& /*record*/) {
    return hex_match(std::move(setup));
}

}  // namespace

replay::GameFormat hex_format() {
    return {game_name, make_state_decoder, set_up_as_recorded};
}

match::MatchSetup hex_match(match::MatchSetup setup) {
    Hasher fingerprint;
    fingerprint.add(rules_revision);
    setup.game = game_name;
    setup.record = {"HexWar", replay::hash_text(fingerprint.value()),
                    fmt::format(R"({{"radius":{}}})", opening_board(setup.seats.size()).grid->radius())};
    setup.turn_based = {tick_length, realtime_timeout_s};
    setup.make_game = [](const match::MatchSetup& match) -> Result<std::unique_ptr<match::Game>> {
        return std::make_unique<HexGame>(match);
    };
    return setup;
}

}  // namespace sandtable::hex
