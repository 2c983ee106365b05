#pragma once

#include <string_view>

namespace sandtable {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first UTF-8 character and returns it. An invalid sequence gives the replacement character.
char32_t pop_code_point(std::string_view& text);

}  // namespace sandtable
