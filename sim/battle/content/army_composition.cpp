#include "sim/battle/content/army_composition.hpp"

#include <fmt/format.h>

#include "sim/battle/model/edit_commands.hpp"

namespace sandtable::content {

Result<ArmyComposition> read_army_composition(std::string_view text, const battle::Rulebook& rules) {
    constexpr std::size_t max_composition_length = 120;
    ArmyComposition composition;
    std::vector<const battle::UnitType*> types;
    for (const std::string_view word : split(text, '+')) {
        const auto type = find_word(word, rules.unit_ids());
        if (!type) {
            return refuse(error::bad_argument,
                          fmt::format("{} is no unit type. After @ come any of {}, with + between.", in_quotes(word),
                                      join_words(rules.unit_ids(), "and")));
        }
        types.push_back(&rules.units[*type]);
        composition.text += (composition.text.empty() ? "" : "+") + types.back()->id;
        if (composition.text.size() > max_composition_length)
            return refuse(error::bad_argument,
                          fmt::format("An army after @ can have {} characters at most.", max_composition_length));
    }
    int points = 0;
    for (const battle::UnitIndex type : rules.standard_army) points += rules.units[type].points;
    for (std::size_t count = 0; count < battle::max_regiments_per_army; ++count) {
        const battle::UnitType& type = *types[count % types.size()];
        points -= type.points;
        if (points < 0 && count > 0) break;
        composition.regiments.push_back(type.id);
    }
    return composition;
}

}  // namespace sandtable::content
