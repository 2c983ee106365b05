#include "mcp/http/address.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <fmt/format.h>

#include "sim/core/text.hpp"
#include "sim/os/socket.hpp"

namespace sandtable::mcp {

std::string host_in(std::string_view address) {
    if (const std::size_t scheme = address.find("://"); scheme != std::string_view::npos)
        address.remove_prefix(scheme + 3);
    address = address.substr(0, address.find('/'));
    std::string host(address.starts_with('[') ? address.substr(1, address.find(']') - 1)
                                              : address.substr(0, address.rfind(':')));
    std::ranges::transform(host, host.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    return host;
}

int port_in(std::string_view url) {
    url.remove_prefix(url.rfind(':') + 1);
    int port = 0;
    std::from_chars(url.data(), url.data() + url.size(), port);
    return port;
}

bool is_loopback(std::string_view host) {
    return host == "localhost" || host == "::1" || (host.starts_with("127.") && os::is_ipv4_address(std::string(host)));
}

Result<std::string> checked_public_url(std::string_view url) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || std::string_view(":/.-_[]%").contains(static_cast<char>(letter));
    };
    const bool is_http = url.starts_with("http://") || url.starts_with("https://");
    if (!is_http || host_in(url).empty() || !std::ranges::all_of(url, is_plain)) {
        return refuse(
            error::bad_argument,
            fmt::format("{} is not a plain http or https URL, such as https://games.example.org/mcp", in_quotes(url)));
    }
    while (url.ends_with('/')) url.remove_suffix(1);
    const bool has_path = url.find('/', url.find("://") + 3) != std::string_view::npos;
    return fmt::format("{}{}", url, has_path ? "" : endpoint_path);
}

std::string local_url(const std::string& bind, int port) {
    const bool everywhere = bind == "0.0.0.0" || bind == "::";
    const std::string host = everywhere ? "127.0.0.1" : bind;
    return fmt::format("http://{}:{}{}", host.contains(':') ? "[" + host + "]" : host, port, endpoint_path);
}

}  // namespace sandtable::mcp
