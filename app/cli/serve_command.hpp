#pragma once

#include "app/session/session.hpp"

namespace sandtable::app {

/// Prints the matches' events in the terminal, until an interrupt or `--exit-when-done` ends the program.
void serve_until_done(Session& session);

}  // namespace sandtable::app
