#pragma once

#include "app/games/battle/editor/playtest/playtest_job.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

// The sections of a playtest's results. Each takes the room that it needs from the top of `rest`.
void draw_section_caption(const ui::Panel& panel, Rect& rest, std::string_view caption, std::string_view remark = {});
/// Each seat's share with its interval, against the even share, and the verdict.
void draw_playtest_shares(const ui::Panel& panel, Rect& rest, const PlaytestResults& results, bool is_running);
/// The differences from the saved version, or why there are none.
void draw_playtest_comparison(const ui::Panel& panel, Rect& rest, const PlaytestResults& results);
/// The games' lengths, their jams and how they ended.
void draw_playtest_endings(const ui::Panel& panel, Rect& rest, const VersionResults& games);
void draw_playtest_units(const ui::Panel& panel, Rect& rest, const playtest::Report& report);

}  // namespace sandtable::app
