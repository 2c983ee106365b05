#pragma once

#include <string>
#include <string_view>

namespace sandtable::app {

/// Replaces with `***` each word that is shaped like an address, a port, a pairing code, a token, a key or a file's
/// path. It goes by shape, since a model may quote secrets that this program does not know.
[[nodiscard]] std::string with_private_words_masked(std::string_view text);

}  // namespace sandtable::app
