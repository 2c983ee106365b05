#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace sandtable::app {

/// How pairing codes, tokens and providers' keys begin.
inline constexpr auto secret_prefixes =
    std::to_array<std::string_view>({"WH-", "wh-", "st_", "ST_", "sk-", "sk_", "gsk_", "xai-", "hf_", "AIza"});

/// Replaces with `***` each word that is shaped like an address, a port, a pairing code, a token, a key or a file's
/// path. It goes by shape, since a model may quote secrets that this program does not know.
[[nodiscard]] std::string with_private_words_masked(std::string_view text);
/// The length up to the last space, newline or CJK punctuation mark. A text that is cut there has no half of a secret.
[[nodiscard]] std::size_t length_of_whole_words(std::string_view text);

}  // namespace sandtable::app
