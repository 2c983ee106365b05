#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "sim/battle/model/map.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable::app {

/// Edits a scenario's own rules as the JSON of its file, so that whatever else they change is kept.
class ScenarioRulesEdit {
public:
    /// `base` are the rules without the map's changes. Both must outlive this object.
    ScenarioRulesEdit(const battle::Map& map, const battle::Rulebook& base);

    /// Adds a type with all the values of that one, and returns its id.
    std::string add_unit_like(battle::UnitIndex type);
    /// Adds the unit types of `other`'s regiments that these rules lack, and the spells too.
    void add_units_of(const battle::Map& other);
    /// A scenario's own type also gets an id that suits the name, unless its file gave it a different one.
    void rename_unit(battle::UnitIndex type, const std::string& name);
    void set_unit_advice(battle::UnitIndex type, const std::string& advice);
    /// `key` is as in a rules file, with a slash for each level: "points", "bow/range".
    void set_unit_value(battle::UnitIndex type, std::string_view key, double value);
    void set_unit_trait(battle::UnitIndex type, std::string_view trait, bool has_it);
    /// Removes a scenario's own type, or its changes to a standard one.
    void remove_unit(battle::UnitIndex type);

    /// The map with the edited rules. Refused if a map file could not hold it.
    [[nodiscard]] Result<battle::Map> result() const;

private:
    /// The type's entry among the changes, which is added if there is none.
    [[nodiscard]] Json& entry_of(battle::UnitIndex type);
    [[nodiscard]] const battle::Rulebook& rules() const { return map_->rules_or(*base_); }

    const battle::Map* map_;
    const battle::Rulebook* base_;
    /// The whole map. A pointer, so that this header needs only the declaration of `Json`.
    std::shared_ptr<Json> json_;
};

/// Whether the type exists only in the scenario.
[[nodiscard]] bool is_own_unit(const battle::UnitType& type, const battle::Rulebook& base);
/// Whether the scenario adds or changes the type.
[[nodiscard]] bool changes_unit(const battle::Map& map, const battle::UnitType& type);
/// `map` with the scenario rules of `source` in place of its own. Its regiments keep their types' ids.
[[nodiscard]] Result<battle::Map> with_rules_of(const battle::Map& map, const battle::Map& source,
                                                const battle::Rulebook& base);
/// Gives `map`, whose types are those of `played`, the changes to `base` that make it play as under `played`.
[[nodiscard]] Result<battle::Map> with_played_rules(const battle::Map& map, const battle::Rulebook& played,
                                                    const battle::Rulebook& base);

}  // namespace sandtable::app
