#include "app/games/battle/setup/battle_ladder.hpp"

namespace sandtable::app {
namespace {

// The ratings are those of `sandtable rate` on the games under Bots in docs/figures.md, shifted so that the tactician
// has 1500, and rounded to 10.
// When the rules or a bot's play change, measure them again, raise the project's version, and update both texts below.
constexpr std::array battle_bots{
    BotLevel{"idle", Difficulty::practice, "Gives no orders"},
    BotLevel{"random", Difficulty::practice, "Gives random orders"},
    BotLevel{"rush", Difficulty::beginner, "Charges the nearest enemy", 1080},
    BotLevel{"recruit", Difficulty::easy, "Waits in one rank, then attacks piecemeal", 1200},
    BotLevel{"sergeant", Difficulty::medium, "Marches in ranks, but forgets its flanks", 1310},
    BotLevel{"tactician", Difficulty::hard, "Forms a line, takes good ground and flanks", 1500},
    BotLevel{"marshal", Difficulty::expert, "Thinks ahead, and picks the best plan", 1650},
};

}  // namespace

BotLadder battle_ladder() {
    return {.bots = battle_bots, .rules_fingerprint = "9b43f31dc5979b1b", .first_release = "0.2.0"};
}

}  // namespace sandtable::app
