#include "app/ui/drawable_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/platform/fonts/text_layout.hpp"
#include "app/ui/text_filter.hpp"
#include "sim/core/code_point.hpp"

namespace sandtable::app::ui {
namespace {

using AsciiSpelling = std::pair<char32_t, std::string_view>;

/// The signs whose loss would change the meaning.
constexpr auto ascii_spellings = std::to_array<AsciiSpelling>({{U'→', "->"},
                                                               {U'←', "<-"},
                                                               {U'↔', "<->"},
                                                               {U'⇒', "=>"},
                                                               {U'≤', "<="},
                                                               {U'≥', ">="},
                                                               {U'≠', "!="},
                                                               {U'≈', "~"},
                                                               {U'−', "-"},
                                                               {U'\u2011', "-"}});

std::string with_missing_signs_spelled(std::string_view text) {
    // Each of the signs begins with this byte.
    constexpr char lead_byte = '\xE2';
    std::string drawable;
    for (std::size_t at = text.find(lead_byte); at != std::string_view::npos; at = text.find(lead_byte)) {
        std::string_view rest = text.substr(at);
        const char32_t character = pop_code_point(rest);
        const auto spelling = std::ranges::find(ascii_spellings, character, &AsciiSpelling::first);
        if (spelling != ascii_spellings.end() && !fonts::has_glyph(character)) {
            drawable.append(text.substr(0, at)).append(spelling->second);
        } else {
            drawable.append(text.substr(0, text.size() - rest.size()));
        }
        text = rest;
    }
    return drawable.append(text);
}

}  // namespace

std::string drawable_text(std::string_view text) {
    return ScopedTextFilter::apply(with_missing_signs_spelled(text));
}

}  // namespace sandtable::app::ui
