#include "app/games/battle/story/battle_report.hpp"

namespace sandtable::app {

MatchReport battle_report(replay::Playback& /*playback*/, const GameInfo& /*game*/) {
    return {};
}

}  // namespace sandtable::app
