#include "app/players/clients/coding_client.hpp"

#include <array>

#include <fmt/format.h>

#include "sim/os/piped_program.hpp"

namespace sandtable::players {

std::span<const CodingClient> all_coding_clients() {
    static const std::array clients{claude_code_client(), codex_client(), gemini_cli_client()};
    return clients;
}

std::optional<std::string> client_named_in(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || normalize_key(text.substr(0, colon)) != "client") return std::nullopt;
    return std::string(trimmed(text.substr(colon + 1)));
}

Result<InstalledClient> find_client(std::string_view name) {
    const std::size_t slash = name.find('/');
    const std::string_view model = slash == std::string_view::npos ? "" : trimmed(name.substr(slash + 1));
    Words names;
    for (const CodingClient& client : all_coding_clients()) names.push_back(client.name);
    const auto known = find_word(name.substr(0, slash), names);
    if (!known) {
        return refuse(
            error::bad_argument,
            fmt::format("There is no client {}. A client is client:NAME or client:NAME/MODEL, where NAME is {}.",
                        in_quotes(name.substr(0, slash)), join_words(names)));
    }
    const CodingClient& client = all_coding_clients()[*known];
    std::filesystem::path program = os::program_on_path(client.name);
    if (program.empty()) {
        return refuse(error::unavailable,
                      fmt::format("{} is not on the PATH. Install it with `npm install -g {}`, and run `{}` to log in.",
                                  client.title, client.npm_package, client.name));
    }
    return InstalledClient{&client, std::move(program), std::string(model)};
}

}  // namespace sandtable::players
