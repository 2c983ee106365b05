#include "app/input/text_line.hpp"

#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

bool starts_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

}  // namespace

void TextLine::append(std::string_view typed) {
    if (is_utf8(typed)) text_ = without_controls(text_ + std::string(typed), most_characters_);
}

void TextLine::erase_last() {
    while (!text_.empty()) {
        const bool was_first_byte = starts_a_character(text_.back());
        text_.pop_back();
        if (was_first_byte) return;
    }
}

}  // namespace sandtable::app
