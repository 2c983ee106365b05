#pragma once

#include <filesystem>
#include <string_view>

#include "sim/os/io_result.hpp"

namespace sandtable::os {

/// HOME, or on Windows USERPROFILE, if that is an absolute path. Otherwise the account's home, or empty if it has none.
[[nodiscard]] std::filesystem::path home_folder();

/// The system's usual folder for the user's data of that program. If it is missing, it is made, for this user alone.
/// Empty if the user has no home.
[[nodiscard]] std::filesystem::path user_data_folder(std::string_view program);

/// The running program's own file. Empty if the system does not say.
[[nodiscard]] std::filesystem::path executable_path();
/// The file to name in a line for a terminal. Windows has two: its shells wait for the .com, and not for the .exe.
[[nodiscard]] std::filesystem::path terminal_executable_path();

/// The file of the certificate authorities that this machine trusts. Empty if there is none in the usual places,
/// as on Windows, which has a store instead.
[[nodiscard]] std::filesystem::path trusted_certificates_file();

/// Creates a private folder in the system's temporary folder, named `prefix` plus random characters.
[[nodiscard]] SystemResult<std::filesystem::path> create_temporary_folder(std::string_view prefix);

}  // namespace sandtable::os
