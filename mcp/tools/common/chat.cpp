#include "mcp/tools/common/chat.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sandtable::mcp {
namespace {

// Chat is rate-limited because it appears in other agents' replies, and must not crowd out their events.
constexpr int chat_burst = 8;
constexpr double seconds_per_message = 5;

Result<> check_chat_rate_limit(match::Agent& agent) {
    const match::WallTime now = match::wall_now();
    match::WallTime restored_at = agent.chat_restored_at;
    for (;;) {
        const match::WallTime later = std::max(restored_at, now) + seconds_per_message;
        if (const double wait = later - now - chat_burst * seconds_per_message; wait > 0) {
            return std::unexpected(
                Refusal{error::rate_limited,
                        fmt::format("After {} messages, the limit is one in {:g} s. Send it again later.", chat_burst,
                                    seconds_per_message),
                        std::max(wait, 0.1)});
        }
        if (agent.chat_restored_at.compare_exchange_weak(restored_at, later)) return {};
    }
}

}  // namespace

Result<> send_limited_chat(const Caller& caller, std::string_view words, std::optional<Seat> only_to) {
    if (auto allowed = check_chat_rate_limit(*caller.agent()); !allowed) return allowed;
    return caller.chat(words, only_to);
}

Parameter to_allies_parameter() {
    return {"to_allies", ParameterType::string,
            fmt::format("With teams: a message of up to {} characters, which your allies read and no enemy does.",
                        match::max_chat_length)};
}

Result<> send_to_allies_in(const Arguments& arguments, const Caller& caller) {
    const std::string words = arguments.text("to_allies").value_or("");
    if (trimmed(words).empty()) return {};
    const auto seat = caller.resolve_seat(arguments);
    return seat ? send_limited_chat(caller, words, seat->seat()) : pass_on(seat);
}

}  // namespace sandtable::mcp
