#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "sim/core/result.hpp"
#include "sim/os/handle.hpp"

// How a bridge finds the host on a port. The host keeps its file locked, so one left by a crash is known to be stale,
// and its key is not shown to whatever has the port now.

namespace sandtable::mcp {

/// It depends on HOME alone, since MCP clients start a bridge with little else in its environment.
[[nodiscard]] std::filesystem::path key_path(int port);

/// The host's side: the file is there for as long as this lives, which must be no longer than the port is held.
class BridgeKeyFile {
public:
    [[nodiscard]] static Result<std::unique_ptr<BridgeKeyFile>> write(const std::string& url, const std::string& key);
    /// Removes the files of all hosts that have died. `write` does so too.
    static void remove_stale();

    ~BridgeKeyFile();
    BridgeKeyFile(const BridgeKeyFile&) = delete;
    BridgeKeyFile& operator=(const BridgeKeyFile&) = delete;

private:
    BridgeKeyFile(Descriptor folder, Descriptor file, std::string name)
        : folder_(std::move(folder)), file_(std::move(file)), name_(std::move(name)) {}

    Descriptor folder_;
    Descriptor file_;
    std::string name_;
};

/// The bridge's side.
struct BridgeKey {
    std::string url;
    std::string key;
    Descriptor file;

    [[nodiscard]] bool host_is_running() const;
};

/// Empty unless a running host has written a file for that port, which is this user's and nobody else's to read.
[[nodiscard]] std::optional<BridgeKey> find_key(int port);

}  // namespace sandtable::mcp
