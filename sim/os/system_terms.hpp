#pragma once

#include <string_view>

// The words of messages that differ between systems.

namespace sandtable::os::terms {

#ifdef _WIN32
inline constexpr std::string_view home_variable = "USERPROFILE";
inline constexpr std::string_view temporary_folder_variable = "TMP";
inline constexpr std::string_view end_of_input_keys = "Ctrl-Z and Enter";
/// Followed by the file's name.
inline constexpr std::string_view how_to_make_private = "Save it again in the window to replace";
#else
inline constexpr std::string_view home_variable = "HOME";
inline constexpr std::string_view temporary_folder_variable = "TMPDIR";
inline constexpr std::string_view end_of_input_keys = "Ctrl-D";
inline constexpr std::string_view how_to_make_private = "Run `chmod 600` on";
#endif

#if defined(_WIN32)
inline constexpr std::string_view how_to_install_ffmpeg = "`winget install Gyan.FFmpeg`";
#elif defined(__APPLE__)
inline constexpr std::string_view how_to_install_ffmpeg = "`brew install ffmpeg`";
#else
inline constexpr std::string_view how_to_install_ffmpeg = "`sudo apt install ffmpeg` on Debian or Ubuntu";
#endif

}  // namespace sandtable::os::terms
