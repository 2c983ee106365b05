#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "app/games/battle/editor/map_objects.hpp"
#include "app/input/input_event.hpp"

namespace sandtable::app {

/// What a click on the field does in the map editor.
enum class EditorTool : std::uint8_t { select, hill, woods, marsh, rocks, stakes, river, ford, regiment, goal };
inline constexpr std::array<std::string_view, 10> tool_names{"select", "hill",  "woods", "marsh",    "rocks",
                                                             "stakes", "river", "ford",  "regiment", "goal"};
inline constexpr std::array<Key, 10> tool_keys{'v', 'h', 'w', 'a', 'k', 's', 'r', 'f', 'u', 'g'};

inline constexpr Length new_river_width = 6_m;

/// What the tool draws, if that is a circle or a polygon of ground.
[[nodiscard]] constexpr std::optional<MapObject::Kind> area_kind_of(EditorTool tool) {
    switch (tool) {
        case EditorTool::woods: return MapObject::Kind::wood;
        case EditorTool::marsh: return MapObject::Kind::marsh;
        case EditorTool::rocks: return MapObject::Kind::rocks;
        case EditorTool::stakes: return MapObject::Kind::stakes;
        default: return std::nullopt;
    }
}

}  // namespace sandtable::app
