#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace sandtable {

/// The error codes that client programs branch on. They are a public contract: add codes, but never rename one.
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

/// An error: why a request was not carried out. The message names the cause and says what would work.
struct Refusal {
    std::string_view code;
    std::string message;
    std::optional<double> retry_after_s = std::nullopt;
};

/// A value, or the refusal that explains why there is none.
template <class Value = void>
using Result = std::expected<Value, Refusal>;

[[nodiscard]] inline std::unexpected<Refusal> refuse(std::string_view code, std::string message) {
    return std::unexpected(Refusal{code, std::move(message)});
}

/// Returns the refusal in `failed` as an error of any `Result` type.
template <class Value>
[[nodiscard]] std::unexpected<Refusal> pass_on(const Result<Value>& failed) {
    return std::unexpected(failed.error());
}

}  // namespace sandtable
