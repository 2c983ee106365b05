#include "mcp/tools/common/bridge_token.hpp"

#include <nlohmann/json.hpp>

#include "sim/core/base64.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::string_view opening = "bridge.";
constexpr std::size_t longest_word = 200;

}  // namespace

std::string BridgeToken::text() const {
    Json fields{{"key", key},
                {"id", claim.bridge_id},
                {"name", printable(claim.name, longest_name)},
                {"room_id", claim.assignment.room_id},
                {"role", name_of(claim.assignment.role)}};
    if (claim.assignment.seat) fields["seat"] = claim.assignment.seat->number();
    return std::string(opening) + to_base64(to_text(fields));
}

std::optional<BridgeToken> BridgeToken::read(std::string_view bearer_token) {
    if (!bearer_token.starts_with(opening)) return std::nullopt;
    const auto json = parse_json(from_base64(bearer_token.substr(opening.size())).value_or(""));
    if (!json) return std::nullopt;
    BridgeToken pass;
    const auto sound = catch_parse_error([&] {
        const JsonCursor fields(*json, "");
        pass.key = fields["key"].text(longest_word);
        pass.claim = {{fields["room_id"].text(longest_word), spectator,
                       static_cast<match::Role>(fields["role"].choice(match::role_names))},
                      fields["id"].text(longest_word),
                      printable(fields["name"].text(longest_word), longest_name)};
        if (const auto seat = fields.find("seat"))
            pass.claim.assignment.seat =
                Seat{static_cast<std::size_t>(seat->integer(1, static_cast<int>(max_seats)) - 1)};
    });
    return sound && !pass.claim.bridge_id.empty() ? std::optional(std::move(pass)) : std::nullopt;
}

}  // namespace sandtable::mcp
