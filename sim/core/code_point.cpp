#include "sim/core/code_point.hpp"

#include <array>

namespace sandtable {

char32_t pop_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const std::size_t trailing = 1U + static_cast<unsigned>(lead >= 0xE0) + static_cast<unsigned>(lead >= 0xF0);
    if (lead < 0xC2 || lead > 0xF4 || text.size() < trailing) return replacement_character;

    char32_t character = lead & (0x3FU >> trailing);
    for (const char next : text.substr(0, trailing)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0U) != 0x80) return replacement_character;
        character = character << 6U | (byte & 0x3FU);
    }
    text.remove_prefix(trailing);
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character < smallest[trailing] || character > 0x10FFFF || surrogate ? replacement_character : character;
}

}  // namespace sandtable
