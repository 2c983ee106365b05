#include "mcp/tools/common/bridge_token.hpp"

#include <nlohmann/json.hpp>

#include "sim/core/base64.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::string_view token_prefix = "bridge.";
constexpr std::size_t max_field_length = 200;

}  // namespace

std::string BridgeToken::text() const {
    Json fields{{"key", key},
                {"id", claim.bridge_id},
                {"name", printable(claim.name, max_name_length)},
                {"room_id", claim.assignment.room_id},
                {"role", name_of(claim.assignment.role)}};
    if (claim.assignment.seat) fields["seat"] = claim.assignment.seat->number();
    return std::string(token_prefix) + to_base64(to_text(fields));
}

std::optional<BridgeToken> BridgeToken::read(std::string_view bearer_token) {
    if (!bearer_token.starts_with(token_prefix)) return std::nullopt;
    const auto json = parse_json(from_base64(bearer_token.substr(token_prefix.size())).value_or(""));
    if (!json) return std::nullopt;
    BridgeToken bridge_token;
    const auto parsed = catch_parse_error([&] {
        const JsonCursor fields(*json, "");
        bridge_token.key = fields["key"].text(max_field_length);
        bridge_token.claim = {{fields["room_id"].text(max_field_length), spectator,
                               static_cast<match::Role>(fields["role"].choice(match::role_names))},
                              fields["id"].text(max_field_length),
                              printable(fields["name"].text(max_field_length), max_name_length)};
        if (const auto seat = fields.find("seat"))
            bridge_token.claim.assignment.seat =
                Seat{static_cast<std::size_t>(seat->integer(1, static_cast<int>(max_seats)) - 1)};
    });
    return parsed && !bridge_token.claim.bridge_id.empty() ? std::optional(std::move(bridge_token)) : std::nullopt;
}

}  // namespace sandtable::mcp
