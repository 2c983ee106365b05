#include "app/input/text_line.hpp"

#include <algorithm>

#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

bool starts_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

}  // namespace

void TextLine::append(std::string_view typed) {
    if (!is_utf8(typed)) return;
    auto characters = static_cast<std::size_t>(std::ranges::count_if(text_, starts_a_character));
    for (const char byte : typed) {
        if (starts_a_character(byte) && characters++ == most_characters_) return;
        text_ += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
}

void TextLine::erase_last() {
    while (!text_.empty()) {
        const bool was_first_byte = starts_a_character(text_.back());
        text_.pop_back();
        if (was_first_byte) return;
    }
}

}  // namespace sandtable::app
