#pragma once

#include <cstdint>
#include <string>

namespace sandtable::app {

enum class FileKind : std::uint8_t { map, rules, models };

/// Decides by the file's keys, even misspelt keys, so that errors refer to the right kind of file. A file that cannot
/// be read counts as a map.
[[nodiscard]] FileKind kind_of_file(const std::string& file);

}  // namespace sandtable::app
