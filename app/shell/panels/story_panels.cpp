#include "app/shell/panels/story_panels.hpp"

namespace sandtable::app {

void draw_score(Rect& /*area*/, const MatchController& /*controller*/) {}

void draw_headline(const Rect& /*area*/, const MatchController& /*controller*/) {}

}  // namespace sandtable::app
