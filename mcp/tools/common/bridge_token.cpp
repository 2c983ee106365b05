#include "mcp/tools/common/bridge_token.hpp"

#include <nlohmann/json.hpp>

#include "sim/core/base64.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::string_view opening = "bridge.";
constexpr std::size_t longest_word = 200;

}  // namespace

std::string BridgePass::text() const {
    Json fields{{"key", key},
                {"id", claim.bridge_id},
                {"name", printable(claim.name, longest_name)},
                {"room_id", claim.post.room_id},
                {"role", name_of(claim.post.role)}};
    if (claim.post.seat) fields["seat"] = claim.post.seat->number();
    return std::string(opening) + to_base64(to_text(fields));
}

std::optional<BridgePass> BridgePass::read(std::string_view bearer_token) {
    if (!bearer_token.starts_with(opening)) return std::nullopt;
    const auto json = parse_json(from_base64(bearer_token.substr(opening.size())).value_or(""));
    if (!json) return std::nullopt;
    BridgePass pass;
    const auto sound = content::catch_fault([&] {
        const content::Node fields(*json, "");
        pass.key = fields["key"].text(longest_word);
        pass.claim = {{fields["room_id"].text(longest_word), spectator,
                       static_cast<match::Role>(fields["role"].choice(match::role_names))},
                      fields["id"].text(longest_word),
                      printable(fields["name"].text(longest_word), longest_name)};
        if (const auto seat = fields.find("seat"))
            pass.claim.post.seat = Seat{static_cast<std::size_t>(seat->integer(1, static_cast<int>(most_seats)) - 1)};
    });
    return sound && !pass.claim.bridge_id.empty() ? std::optional(std::move(pass)) : std::nullopt;
}

}  // namespace sandtable::mcp
