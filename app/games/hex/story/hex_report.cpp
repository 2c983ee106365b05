#include "app/games/hex/story/hex_report.hpp"

namespace sandtable::app {

MatchReport hex_report(replay::Playback& /*playback*/, const GameInfo& /*game*/) {
    return {};
}

}  // namespace sandtable::app
