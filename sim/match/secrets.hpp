#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace sandtable::match {

/// `WH-XXXX-XXXX-XXXX-XXXX`.
[[nodiscard]] std::string new_code();
[[nodiscard]] std::string new_token();

/// Compares in constant time, so that timing reveals nothing about the secret. `guess` must have passed through
/// `normalize_key`.
[[nodiscard]] bool is_same_secret(std::string_view guess, std::string_view secret);

/// Replaces secrets with `***`. A secret is text shaped like a code or a token, in any case and with any separators,
/// that passes `is_secret` after `normalize_key`.
[[nodiscard]] std::string with_secrets_redacted(std::string text,
                                                const std::function<bool(const std::string&)>& is_secret);

/// Where the end of `text` begins that more text could make into a code or a token. The size of `text` if nowhere.
[[nodiscard]] std::size_t start_of_unfinished_secret(std::string_view text);

[[nodiscard]] constexpr bool is_secret_separator(char letter) {
    return letter == '-' || letter == '_' || letter == ' ';
}

}  // namespace sandtable::match
