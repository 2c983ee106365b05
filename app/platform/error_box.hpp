#pragma once

#include <string>

namespace sandtable::app {

/// Shows the system's own message box, which needs neither a window nor OpenGL, and waits until it is closed.
void show_error_box(const std::string& message);

}  // namespace sandtable::app
