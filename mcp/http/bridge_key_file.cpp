#include "mcp/http/bridge_key_file.hpp"

#include <mutex>
#include <sstream>

#include <fmt/format.h>

#include "mcp/http/address.hpp"
#include "sim/os/file_lock.hpp"
#include "sim/os/paths.hpp"
#include "sim/os/system_terms.hpp"

// A host locks the key folder while it changes any file there. Otherwise it could find a file stale, and then remove
// the file that another host has just put in its place.

namespace sandtable::mcp {
namespace {

constexpr const char* draft_name = "draft.key";
constexpr std::size_t max_key_file_bytes = 1023;

/// Empty if the user has no home.
std::filesystem::path key_folder() {
    const std::filesystem::path home = os::home_folder();
    return home.empty() ? std::filesystem::path() : home / ".sandtable";
}

std::string key_file_name(int port) {
    return fmt::format("port-{}.key", port);
}

void remove_unlocked_keys(const os::PrivateFolder& folder) {
    for (const std::string& name : folder.file_names()) {
        const bool is_key_file = name == draft_name || (name.starts_with("port-") && name.ends_with(".key"));
        if (is_key_file && !os::is_file_locked(folder.open_file(name))) folder.remove_file(name);
    }
}

std::unexpected<Refusal> cannot_write_key(std::string_view cause) {
    return refuse(error::bad_file, fmt::format("cannot write its key in {}: {}", key_folder().string(), cause));
}

}  // namespace

std::filesystem::path key_path(int port) {
    return key_folder() / key_file_name(port);
}

Result<std::unique_ptr<BridgeKeyFile>> BridgeKeyFile::write(const std::string& url, const std::string& key) {
    if (key_folder().empty())
        return refuse(error::bad_file,
                      fmt::format("has no place for its key, since {} is not set", os::terms::home_variable));
    auto folder = os::PrivateFolder::create(key_folder());
    if (!folder) return cannot_write_key(folder.error());

    std::string name = key_file_name(port_in(url));
    std::unique_lock lock(*folder);
    remove_unlocked_keys(*folder);
    auto file = folder->write_locked_file(name, draft_name, fmt::format("{}\n{}\n", url, key));
    lock.unlock();
    if (!file) return cannot_write_key(file.error().message());
    return std::unique_ptr<BridgeKeyFile>(new BridgeKeyFile(std::move(*folder), std::move(*file), std::move(name)));
}

void BridgeKeyFile::remove_stale() {
    const auto folder = os::PrivateFolder::open(key_folder());
    if (!folder || !folder->is_private()) return;
    const std::scoped_lock lock(*folder);
    remove_unlocked_keys(*folder);
}

BridgeKeyFile::~BridgeKeyFile() {
    const std::scoped_lock lock(folder_);
    // A host on another address can have the same port, and may have replaced the file with its own.
    if (folder_.is_same_file(name_, file_)) folder_.remove_file(name_);
}

bool BridgeKey::host_is_running() const {
    return os::is_file_locked(file);
}

std::optional<BridgeKey> find_key(int port) {
    const auto folder = os::PrivateFolder::open(key_folder());
    if (!folder) return std::nullopt;
    BridgeKey found{{}, {}, folder->open_file(key_file_name(port))};
    if (!found.host_is_running()) return std::nullopt;
    std::istringstream lines(os::read_private_file(found.file, max_key_file_bytes));
    if (!(lines >> found.url >> found.key) || port_in(found.url) != port) return std::nullopt;
    return found;
}

}  // namespace sandtable::mcp
