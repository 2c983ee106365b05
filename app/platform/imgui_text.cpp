#include "app/platform/imgui_text.hpp"

#include <algorithm>
#include <vector>

#include "sim/core/text.hpp"

namespace sandtable::app::imgui_backend {
namespace {

// The substitutes come from CJK Extension A, for which our fonts have no glyphs either.
constexpr char32_t first_substitute = 0x3400;
constexpr std::size_t max_substitutes = 0x4DC0 - first_substitute;

/// One character and its substitute, both in UTF-8.
struct Substitution {
    std::string original;
    std::string substitute;
};

/// Entries are never removed, because a field's undo history may still refer to them.
std::vector<Substitution>& substitutions() {
    static std::vector<Substitution> table;
    return table;
}

/// Real characters from the substitutes' range need one too. UTF-8 sorts in the order of the code points.
bool needs_substitute(std::string_view character) {
    return character.size() == 4 || (character >= "\uE000" && character <= "\uF8FF") ||
           (character >= "\u3400" && character <= "\u4DBF");
}

std::string substitute_for(std::string_view character) {
    if (!needs_substitute(character)) return std::string(character);
    std::vector<Substitution>& table = substitutions();
    if (const auto found = std::ranges::find(table, character, &Substitution::original); found != table.end())
        return found->substitute;
    if (table.size() == max_substitutes) return "\uFFFD";
    std::string substitute;
    append_utf8(substitute, first_substitute + static_cast<char32_t>(table.size()));
    table.push_back({std::string(character), substitute});
    return substitute;
}

std::string original_of(std::string_view character) {
    const std::vector<Substitution>& table = substitutions();
    const auto found = std::ranges::find(table, character, &Substitution::substitute);
    return found == table.end() ? std::string(character) : found->original;
}

std::string convert_characters(std::string_view text, std::string (*convert)(std::string_view)) {
    std::string converted;
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const std::string_view character = text.substr(0, lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4);
        converted += convert(character);
        text.remove_prefix(character.size());
    }
    return converted;
}

}  // namespace

std::string to_imgui_text(std::string_view text) {
    return convert_characters(without_controls(text, text.size()), substitute_for);
}

std::string from_imgui_text(std::string_view text) {
    return convert_characters(text, original_of);
}

}  // namespace sandtable::app::imgui_backend
