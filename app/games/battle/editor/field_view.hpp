#pragma once

#include "app/games/battle/input/debug_overlay_state.hpp"
#include "app/input/camera.hpp"

namespace sandtable::app {

/// How the user looks at the field. It goes with them from a match to the editor, and back.
struct FieldView {
    Camera camera;
    DebugOverlayState overlays;
};

}  // namespace sandtable::app
