#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace sandtable {

/// The codes that programs switch on. Each is a contract: add to them, and rename none.
namespace error {
inline constexpr std::string_view bad_argument = "bad_argument";
inline constexpr std::string_view bad_file = "bad_file";
inline constexpr std::string_view bad_pairing_code = "bad_pairing_code";
inline constexpr std::string_view forbidden = "forbidden";
inline constexpr std::string_view not_connected = "not_connected";
inline constexpr std::string_view rate_limited = "rate_limited";
inline constexpr std::string_view stale_turn = "stale_turn";
inline constexpr std::string_view unavailable = "unavailable";
inline constexpr std::string_view unknown_regiment = "unknown_regiment";
inline constexpr std::string_view wrong_game = "wrong_game";
inline constexpr std::string_view wrong_phase = "wrong_phase";
}  // namespace error

/// Why something was not done. The message names the cause and says what would work.
struct Refusal {
    std::string_view code;
    std::string message;
    std::optional<double> retry_after_s = std::nullopt;
};

template <class Value = void>
using Result = std::expected<Value, Refusal>;

[[nodiscard]] inline std::unexpected<Refusal> refuse(std::string_view code, std::string message) {
    return std::unexpected(Refusal{code, std::move(message)});
}

/// Hands the refusal in `failed` on to the caller.
template <class Value>
[[nodiscard]] std::unexpected<Refusal> pass_on(const Result<Value>& failed) {
    return std::unexpected(failed.error());
}

}  // namespace sandtable
