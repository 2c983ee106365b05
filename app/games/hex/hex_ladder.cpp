#include "app/games/hex/hex_ladder.hpp"

namespace sandtable::app {
namespace {

// The tactician has 1500. It won all the games of this command, so the gap is the least that they allow at 95%:
//     sandtable arena --game hexwar --entrants rush,tactician --games 1170
// When the rules or a bot's play change, measure them again, raise the project's version, and update both texts below.
constexpr std::array hex_bots{
    BotLevel{"idle", Difficulty::practice, "Always rallies"},
    BotLevel{"random", Difficulty::practice, "Takes any legal action"},
    BotLevel{"rush", Difficulty::easy, "Takes a hex when it can, or heads for the centre", 460},
    BotLevel{"tactician", Difficulty::hard, "Looks eight ticks ahead", 1500},
};

}  // namespace

BotLadder hex_ladder() {
    return {.bots = hex_bots, .rules_fingerprint = "89cd31291d2aefa4", .first_release = "0.1.0"};
}

}  // namespace sandtable::app
