#pragma once

#include <map>
#include <memory>
#include <string>

#include "mcp/http/address.hpp"

namespace sandtable::mcp {

class Endpoint;

/// Each endpoint, by the path that it is served at.
using Routes = std::map<std::string, Endpoint*>;

/// MCP's Streamable HTTP transport, with plain JSON replies. It serves from its own threads until it is destroyed.
class HttpServer {
public:
    /// Refused if the port is taken or the address is not this machine's.
    [[nodiscard]] static Result<std::unique_ptr<HttpServer>> listen(Routes routes, const ListenOptions& options);

    virtual ~HttpServer() = default;

    /// The full endpoint's URL for clients on this machine.
    [[nodiscard]] virtual std::string url() const = 0;
};

}  // namespace sandtable::mcp
