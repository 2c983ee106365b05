#pragma once

namespace sandtable::app {

/// Stops the screen from blanking and locking, or lets it again. The window must be open.
void keep_screen_on(bool keep);
[[nodiscard]] bool keeps_screen_on();

}  // namespace sandtable::app
