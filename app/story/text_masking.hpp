#pragma once

#include <array>
#include <string>
#include <string_view>

namespace sandtable::app {

/// How pairing codes, tokens and providers' keys begin.
inline constexpr auto secret_prefixes =
    std::to_array<std::string_view>({"WH-", "wh-", "st_", "ST_", "sk-", "sk_", "gsk_", "xai-", "hf_", "AIza"});

/// Replaces with `***` each word that is shaped like an address, a port, a pairing code, a token, a key or a file's
/// path. It goes by shape, since a model may quote secrets that this program does not know.
[[nodiscard]] std::string with_private_words_masked(std::string_view text);

}  // namespace sandtable::app
