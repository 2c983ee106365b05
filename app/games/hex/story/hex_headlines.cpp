#include "app/games/hex/story/hex_headlines.hpp"

namespace sandtable::app {

std::vector<Headline> hex_headlines(const match::PlayerSnapshot& /*snapshot*/, const MatchStats* /*stats*/) {
    return {};
}

}  // namespace sandtable::app
