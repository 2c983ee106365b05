#include "sim/os/paths.hpp"

#include <string>

#include <shlobj.h>

#include "sim/os/entropy.hpp"
#include "sim/os/this_process.hpp"
#include "sim/os/windows/access_lists.hpp"

namespace sandtable::os {
namespace {

std::filesystem::path users_folder(std::string_view variable, const KNOWNFOLDERID& id) {
    if (std::filesystem::path chosen = environment_variable(variable); chosen.is_absolute()) return chosen;
    wchar_t* text = nullptr;
    std::filesystem::path folder = SHGetKnownFolderPath(id, 0, nullptr, &text) == S_OK ? text : L"";
    CoTaskMemFree(text);
    return folder;
}

std::error_code create_private_folder(const std::filesystem::path& folder) {
    auto access = UserOnlyAccess::make();
    if (!access) return access.error();
    return CreateDirectoryW(folder.c_str(), access->attributes()) ? std::error_code() : last_error();
}

/// The running program's twin with that ending if there is one, and otherwise the program itself.
std::filesystem::path executable_with(const char* ending) {
    std::wstring running(UNICODE_STRING_MAX_CHARS, L'\0');
    running.resize(GetModuleFileNameW(nullptr, running.data(), UNICODE_STRING_MAX_CHARS));
    const std::filesystem::path twin = std::filesystem::path(running).replace_extension(ending);
    std::error_code ignored;
    return exists(twin, ignored) ? twin : std::filesystem::path(running);
}

}  // namespace

std::filesystem::path home_folder() {
    return users_folder("USERPROFILE", FOLDERID_Profile);
}

std::filesystem::path user_data_folder(std::string_view program) {
    // Not the roaming folder: replays are large, and keys should stay on this machine.
    const std::filesystem::path base = users_folder("LOCALAPPDATA", FOLDERID_LocalAppData);
    if (base.empty()) return {};
    std::error_code ignored;
    create_directories(base, ignored);
    create_private_folder(base / program);
    return base / program;
}

std::filesystem::path executable_path() {
    return executable_with(".exe");
}

std::filesystem::path terminal_executable_path() {
    return executable_with(".com");
}

std::filesystem::path trusted_certificates_file() {
    return environment_variable("SSL_CERT_FILE");
}

SystemResult<std::filesystem::path> create_temporary_folder(std::string_view prefix) {
    std::error_code failure;
    std::filesystem::path folder =
        std::filesystem::temp_directory_path(failure) / (std::string(prefix) + random_characters(8));
    if (!failure) failure = create_private_folder(folder);
    if (failure) return std::unexpected(failure);
    return folder;
}

}  // namespace sandtable::os
