#include "app/games/battle/story/battle_headlines.hpp"

namespace sandtable::app {

std::vector<Headline> battle_headlines(const match::PlayerSnapshot& /*snapshot*/, const MatchStats* /*stats*/) {
    return {};
}

}  // namespace sandtable::app
