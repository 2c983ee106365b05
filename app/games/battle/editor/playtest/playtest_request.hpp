#pragma once

#include "app/games/battle/editor/map_editor.hpp"
#include "app/games/battle/editor/playtest/playtest_job.hpp"

namespace sandtable::app {

/// The editor's map as it now is, with its saved version if that differs and can be compared with it.
[[nodiscard]] PlaytestRequest playtest_request_for(const MapEditor& editor, const PlaytestBots& bots,
                                                   std::size_t games);

/// What has changed since a playtest was asked for. A map's name and texts do not count.
enum class PlaytestChange : std::uint8_t { none, map, bots };
[[nodiscard]] PlaytestChange change_since(const PlaytestRequest& request, const MapEditor& editor,
                                          const PlaytestBots& bots);

}  // namespace sandtable::app
