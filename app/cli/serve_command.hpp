#pragma once

#include "app/session/session.hpp"

namespace sandtable::app {

/// Tells the matches in the terminal, until an interrupt or `--exit-when-done` ends the program.
void serve_until_done(Session& session);

}  // namespace sandtable::app
