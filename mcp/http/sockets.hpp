#pragma once

#include <string>

// cpp-httplib does not hand out its connections, so these find them among the process's descriptors.

namespace sandtable::mcp {

/// Ends every wait for a request on `local_port`, and lets replies that are under way go out. Without it, version
/// 0.11 of the library does not stop until each idle connection has timed out.
void stop_reading_from_clients(int local_port);

/// Whether the client at that address and port has closed its connection to `local_port`.
[[nodiscard]] bool has_hung_up(int local_port, const std::string& remote_address, int remote_port);

}  // namespace sandtable::mcp
