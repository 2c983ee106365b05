#include "app/cli/script_command.hpp"

namespace sandtable::app {

Result<> run_script_command(const std::string& /*file*/, MatchFlags /*match*/) {
    return refuse(error::unavailable, "This command is not written yet.");
}

}  // namespace sandtable::app
