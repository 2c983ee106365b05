#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace sandtable::match {

/// `WH-XXXX-XXXX-XXXX-XXXX`.
[[nodiscard]] std::string new_code();
[[nodiscard]] std::string new_token();

/// Takes as long for a near miss as for a wild one, so that timing gives no secret away. The guess is `normalize_key`.
[[nodiscard]] bool is_same_secret(std::string_view guess, std::string_view secret);

/// Puts `***` for whatever has the shape of a code or a token, in any case and with any separators, and passes
/// `is_secret` once it is `normalize_key`.
[[nodiscard]] std::string with_secrets_redacted(std::string text,
                                                const std::function<bool(const std::string&)>& is_secret);

}  // namespace sandtable::match
