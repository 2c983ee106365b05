#include "app/cli/opening_battle.hpp"

namespace sandtable::app {

bool asks_for_no_match(const MatchFlags& flags) {
    return !flags.game && !flags.seats && !flags.teams && !flags.map && !flags.seed && !flags.rules && !flags.from &&
           !flags.evens_points && !flags.has_central_goal && !flags.exit_when_done && !flags.repeats &&
           flags.rooms == "1";
}

void vary_opening_armies(MatchConfig& config) {
    // The first seat keeps the standard army.
    config.armies[1] = {"spearmen", "knights",       "knights",       "knights",
                        "archers",  "light_cavalry", "light_cavalry", "mage"};
    config.armies[2] = {"spearmen", "swordsmen", "spearmen", "spearmen", "archers",
                        "archers",  "archers",   "mage",     "mage"};
    config.armies[3] = {"swordsmen", "great_weapons", "swordsmen", "great_weapons",
                        "swordsmen", "swordsmen",     "archers"};
}

}  // namespace sandtable::app
