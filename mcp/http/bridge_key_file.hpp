#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "sim/core/result.hpp"
#include "sim/os/handle.hpp"
#include "sim/os/private_folder.hpp"

// A host writes its URL and a secret key to a file named after its port, where a bridge finds them. The host keeps the
// file locked. So a bridge can tell a file left by a crash, and never sends its key to another program on that port.

namespace sandtable::mcp {

/// Depends only on HOME, because MCP clients start a bridge with few other environment variables.
[[nodiscard]] std::filesystem::path key_path(int port);

/// The host's key file, which exists while this object does. Destroy it before the port is released.
class BridgeKeyFile {
public:
    [[nodiscard]] static Result<std::unique_ptr<BridgeKeyFile>> write(const std::string& url, const std::string& key);
    /// Removes the files of all hosts that have died. `write` does this too.
    static void remove_stale();

    ~BridgeKeyFile();
    BridgeKeyFile(const BridgeKeyFile&) = delete;
    BridgeKeyFile& operator=(const BridgeKeyFile&) = delete;

private:
    BridgeKeyFile(os::PrivateFolder folder, os::Handle file, std::string name)
        : folder_(std::move(folder)), file_(std::move(file)), name_(std::move(name)) {}

    os::PrivateFolder folder_;
    os::Handle file_;
    std::string name_;
};

/// What a bridge has read from a host's key file.
struct BridgeKey {
    std::string url;
    std::string key;
    /// Kept open, so that the host's lock can be checked again.
    os::Handle file;

    [[nodiscard]] bool host_is_running() const;
};

/// Empty unless a running host has written a file for that port, and only this user can read the file.
[[nodiscard]] std::optional<BridgeKey> find_key(int port);

}  // namespace sandtable::mcp
