#pragma once

#include <string>

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

/// The code in a Lua file, in whatever encoding it was saved. A `#!` line is left blank, so the lines keep their
/// numbers.
[[nodiscard]] Result<std::string> read_script_file(const std::string& file);

/// Sets the options that `flags` lack from comments such as `-- sandtable: --map pass.json --seed 3`, which come before
/// the first line of code. Their paths start from the script's folder.
[[nodiscard]] Result<> add_options_in_script(const std::string& file, std::string_view code, MatchFlags& flags);

}  // namespace sandtable::app
