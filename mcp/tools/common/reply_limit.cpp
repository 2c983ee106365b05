#include "mcp/tools/common/reply_limit.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::mcp {
namespace {

/// Keeps that share of a list's entries, or of any other value's text.
void shorten(Json& member, double share) {
    const auto part_of = [&](std::size_t whole) {
        return static_cast<std::size_t>(static_cast<double>(whole) * share);
    };
    if (member.is_array() && member.size() > 1) {
        member.erase(member.begin() + static_cast<std::ptrdiff_t>(std::max<std::size_t>(part_of(member.size()), 1)),
                     member.end());
        return;
    }
    const std::string text = member.is_string() ? member.get<std::string>() : to_text(member);
    std::size_t length = part_of(text.size());
    while (length > 0 && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) --length;
    member = text.substr(0, length);
}

}  // namespace

std::string text_within_limit(const Json& reply, std::string_view remedy) {
    std::string text = to_text(reply);
    if (text.size() <= max_reply_bytes) return text;
    // Parsed again, since parts of the reply may be prewritten.
    Json cut = Json::parse(text);
    cut["shortened"] =
        fmt::format("The reply had {} characters, and the limit is {}. {}", text.size(), max_reply_bytes, remedy);
    for (text = to_text(cut); text.size() > max_reply_bytes; text = to_text(cut)) {
        const auto size_of = [](const Json& member) { return to_text(member).size(); };
        Json& longest = *std::max_element(cut.begin(), cut.end(),
                                          [&](const Json& a, const Json& b) { return size_of(a) < size_of(b); });
        const double excess =
            static_cast<double>(text.size() - max_reply_bytes) / static_cast<double>(size_of(longest));
        shorten(longest, std::clamp(1 - excess, 0.5, 0.99));
    }
    return text;
}

}  // namespace sandtable::mcp
