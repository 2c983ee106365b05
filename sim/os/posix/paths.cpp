#include "sim/os/paths.hpp"

#include <array>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <string>

#include <pwd.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "sim/os/file_system.hpp"

namespace sandtable::os {

std::filesystem::path home_folder() {
    if (const char* home = std::getenv("HOME"); home != nullptr && home[0] == '/') return home;
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> buffer{};
    getpwuid_r(geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found == nullptr || found->pw_dir == nullptr ? "" : found->pw_dir;
}

std::filesystem::path user_data_folder(std::string_view program) {
    namespace fs = std::filesystem;
#ifdef __APPLE__
    constexpr const char* usual = "Library/Application Support";
#else
    constexpr const char* usual = ".local/share";
#endif
    // The XDG specification counts an empty or relative path as unset.
    const char* const chosen = std::getenv("XDG_DATA_HOME");
    const fs::path base = chosen != nullptr && chosen[0] == '/' ? fs::path(chosen) : home_folder() / usual;
    if (base.is_relative()) return {};
    std::error_code ignored;
    if (fs::create_directories(base / program, ignored)) fs::permissions(base / program, fs::perms::owner_all, ignored);
    return base / program;
}

std::filesystem::path executable_path() {
    std::error_code ignored;
#ifdef __APPLE__
    std::array<char, PATH_MAX> path{};
    std::uint32_t size = PATH_MAX;
    if (_NSGetExecutablePath(path.data(), &size) != 0) return {};
    return std::filesystem::canonical(path.data(), ignored);
#else
    std::string path = std::filesystem::read_symlink("/proc/self/exe", ignored).string();
    // Linux adds this suffix once the file has been replaced, as a rebuild does.
    constexpr std::string_view replaced = " (deleted)";
    if (path.ends_with(replaced)) path.resize(path.size() - replaced.size());
    return path;
#endif
}

std::filesystem::path terminal_executable_path() {
    return executable_path();
}

std::filesystem::path trusted_certificates_file() {
    if (const char* chosen = std::getenv("SSL_CERT_FILE"); chosen != nullptr && chosen[0] != 0) return chosen;
    // Debian and Arch, Fedora, openSUSE, and Alpine and macOS.
    for (const char* file : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                             "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
        if (access(file, R_OK) == 0) return file;
    }
    return {};
}

SystemResult<std::filesystem::path> create_temporary_folder(std::string_view prefix) {
    std::error_code failure;
    const std::filesystem::path parent = std::filesystem::temp_directory_path(failure);
    if (failure) return std::unexpected(failure);
    return create_hidden_folder(absolute(parent), prefix);
}

}  // namespace sandtable::os
