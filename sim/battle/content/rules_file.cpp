#include "sim/battle/content/rules_file.hpp"

#include <array>

#include <fmt/format.h>

#include "sim/core/json/json_cursor.hpp"
#include "sim/os/files.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

/// Shorter than the base sight range, so that an army always sees who shoots or casts at it.
constexpr double longest_range = 50;
/// Measured from corner to corner. A larger formation could turn into an enemy within one tick.
constexpr Length largest_formation = 14_m;

constexpr std::size_t max_unit_types = 32;
constexpr std::size_t max_spells = 32;
constexpr std::size_t longest_id = 32;

/// Reads the keys of one object, and then refuses any key that was not asked for.
class ObjectReader {
public:
    explicit ObjectReader(JsonCursor node) : node_(std::move(node)) {}

    [[nodiscard]] std::optional<JsonCursor> optional(std::string_view key) {
        known_.push_back(key);
        return node_.find(key);
    }
    [[nodiscard]] JsonCursor required(std::string_view key) {
        known_.push_back(key);
        return node_[key];
    }
    template <class Unit>
    void read(std::string_view key, Quantity<Unit>& quantity, double least, double most) {
        required(key).read(quantity, least, most);
    }
    template <class Unit>
    void read_if_given(std::string_view key, Quantity<Unit>& quantity, double least, double most) {
        if (const auto given = optional(key)) given->read(quantity, least, most);
    }
    void allow(std::string_view key) { known_.push_back(key); }
    void finish() const { node_.allow_keys(known_); }

private:
    JsonCursor node_;
    Words known_;
};

/// The members of `units` or of `spells`.
std::vector<std::pair<std::string, JsonCursor>> entries_of(const JsonCursor& table, std::size_t most) {
    auto entries = table.members();
    if (entries.size() > most) table.fail(fmt::format("may have {} entries in all, not {}", most, entries.size()));
    for (const auto& [id, entry] : entries) {
        if (normalize_key(id).empty() || printable(id, longest_id) != id)
            entry.fail(fmt::format("an id must be 1 to {} characters, on one line", longest_id));
    }
    return entries;
}

Spell read_spell(const std::string& id, ObjectReader fields) {
    Spell spell;
    spell.id = id;
    spell.hostile = fields.required("target").choice({"friend", "enemy"}) == 1;
    fields.read("range", spell.range, 1, longest_range);
    fields.read("casting_s", spell.casting_time, 0.1, 60);
    fields.read("cooldown_s", spell.cooldown, 0, longest_cooldown.amount());
    fields.read_if_given("health", spell.health, -1000, 1000);
    fields.read_if_given("morale", spell.morale, -1000, 1000);
    fields.read_if_given("duration_s", spell.duration, 0, 600);
    fields.read_if_given("damage_taken", spell.damage_taken, 0, 5);
    fields.read_if_given("speed", spell.speed, 0.2, 3);
    fields.allow("like");
    fields.finish();
    return spell;
}

void read_own_bow(ObjectReader fields, const GroundRules& ground, Bow& bow) {
    // Even from a hill, a bow must not outrange its target's sight.
    fields.read_if_given("range", bow.range, 1, (base_sight_range - ground.hill_range).amount());
    fields.read_if_given("reload_s", bow.reload, 1, 120);
    fields.read_if_given("damage", bow.damage, 0, 100);
    fields.finish();
}

UnitType read_unit(const std::string& id, ObjectReader fields, const Rulebook& rules) {
    UnitType unit;
    unit.id = id;
    unit.name = fields.required("name").text(32);
    if (const auto advice = fields.optional("advice")) unit.advice = advice->text(120);
    unit.points = fields.required("points").integer(1, 1000);
    unit.models = fields.required("models").integer(1, most_models);
    unit.front = fields.required("front").integer(1, 12);
    unit.attack = fields.required("attack").integer(0, 20);
    unit.defence = fields.required("defence").integer(0, 20);
    fields.read("model_health", unit.model_health, 1, 1000);
    fields.read("damage", unit.damage, 0, 100);
    fields.read("armour", unit.armour, 0, 0.95);
    fields.read("morale", unit.morale, 1, 1000);
    fields.read("speed", unit.speed, 0.5, 6);
    fields.read("charge_bonus", unit.charge_bonus, 0, 5);
    if (const auto traits = fields.optional("traits")) {
        const std::array flags{&unit.mounted, &unit.spears, &unit.armour_piercing, &unit.bows};
        for (const JsonCursor& trait : traits->items(0, flags.size())) {
            *flags[trait.choice({"mounted", "spears", "armour_piercing", "bows"})] = true;
        }
    }
    unit.bow = static_cast<const Bow&>(rules.bows);
    if (const auto bow = fields.optional("bow")) read_own_bow(ObjectReader(*bow), rules.ground, unit.bow);
    if (const auto spells = fields.optional("spells")) {
        for (const JsonCursor& spell : spells->items(0, 9)) unit.spells.push_back(spell.choice(rules.spell_ids()));
    }
    const Box formation = unit.formation({}, unit.models);
    if (const Point size{formation.half_width * 2, formation.half_depth * 2}; !within({}, size, largest_formation)) {
        fields.required("front").fail(fmt::format(
            "makes a formation of {:g} x {:g} m, and the limit is {:g} m from corner to corner. Change front or models",
            size.x.amount(), size.y.amount(), largest_formation.amount()));
    }
    fields.allow("like");
    fields.finish();
    return unit;
}

void read_melee(ObjectReader fields, MeleeRules& melee) {
    fields.read("base_hit_chance", melee.base_hit_chance, 0, 1);
    fields.read("hit_chance_per_skill", melee.hit_chance_per_skill, 0, 1);
    fields.read("least_hit_chance", melee.least_hit_chance, 0, 1);
    fields.read("most_hit_chance", melee.most_hit_chance, melee.least_hit_chance.amount(), 1);
    fields.read("blow_interval_s", melee.blow_interval, 1, 60);
    fields.read("luck", melee.luck, 0, 1);
    fields.read("pierced_armour", melee.pierced_armour, 0, 1);
    fields.read("spears_against_mounted", melee.spears_against_mounted, 0, 5);
    fields.read("striking_sideways", melee.striking_sideways, 0, 1);
    fields.read("flank_damage", melee.flank_damage, 1, 5);
    fields.read("rear_damage", melee.rear_damage, 1, 5);
    fields.finish();
}

void read_charge(ObjectReader fields, ChargeRules& charge) {
    fields.read("distance", charge.distance, 1, 50);
    fields.read("least_run", charge.least_run, 0, 50);
    fields.read("speed", charge.speed, 1, 3);
    fields.read("fades_over_s", charge.fades_over, 1, 120);
    fields.read("time_to_brace_s", charge.time_to_brace, 0.1, 60);
    fields.read("braced_damage", charge.braced_damage, 0, 5);
    fields.finish();
}

void read_morale(ObjectReader fields, MoraleRules& morale) {
    fields.read("per_percent_of_health", morale.per_percent_of_health, 0, 20);
    fields.read("flank_shock", morale.flank_shock, 0, 100);
    fields.read("rear_shock", morale.rear_shock, 0, 100);
    fields.read("flank_drain", morale.flank_drain, 0, 100);
    fields.read("rear_drain", morale.rear_drain, 0, 100);
    fields.read("friend_flees", morale.friend_flees, 0, 100);
    fields.read("panic_radius", morale.panic_radius, 0, 100);
    fields.read("flight_speed", morale.flight_speed, 1, 3);
    fields.read("time_to_rally_s", morale.time_to_rally, 1, 600);
    fields.read("safe_distance", morale.safe_distance, 0, 100);
    fields.read("rally_morale", morale.rally_morale, 0.01, 1);
    fields.read("lost_below_health", morale.lost_below_health, 0, 1);
    fields.finish();
}

void read_bows(ObjectReader fields, BowRules& bows) {
    fields.read("range", bows.range, 1, longest_range);
    fields.read("reload_s", bows.reload, 1, 120);
    fields.read("hit_chance", bows.hit_chance, 0, 1);
    fields.read("damage", bows.damage, 0, 100);
    fields.read("into_cover", bows.into_cover, 0, 1);
    fields.finish();
}

void read_ground(ObjectReader fields, GroundRules& ground) {
    fields.read("hill_range", ground.hill_range, 0, base_sight_range.amount() - longest_range);
    fields.read("downhill_damage", ground.downhill_damage, 1, 5);
    fields.read("woods_speed_on_foot", ground.woods_speed_on_foot, 0.3, 1);
    fields.read("woods_speed_mounted", ground.woods_speed_mounted, 0.3, 1);
    fields.read("ford_speed", ground.ford_speed, 0.3, 1);
    fields.read("ford_damage_taken", ground.ford_damage_taken, 0, 5);
    fields.read_if_given("marsh_speed", ground.marsh_speed, 0.2, 1);
    fields.read_if_given("stakes_speed", ground.stakes_speed, 0.2, 1);
    fields.finish();
}

}  // namespace

Rulebook read_rules(const JsonCursor& root) {
    root.allow_keys({rules_keys.begin(), rules_keys.end()});
    Rulebook rules;
    // These come first, because a unit type's bow depends on both.
    read_bows(ObjectReader(root["bows"]), rules.bows);
    read_ground(ObjectReader(root["ground"]), rules.ground);
    for (const auto& [id, spell] : entries_of(root["spells"], max_spells))
        rules.spells.push_back(read_spell(id, ObjectReader(spell)));
    for (const auto& [id, unit] : entries_of(root["units"], max_unit_types))
        rules.units.push_back(read_unit(id, ObjectReader(unit), rules));
    for (const JsonCursor& unit : root["standard_army"].items(1, 20))
        rules.standard_army.push_back(unit.choice(rules.unit_ids()));
    read_melee(ObjectReader(root["melee"]), rules.melee);
    read_charge(ObjectReader(root["charge"]), rules.charge);
    read_morale(ObjectReader(root["morale"]), rules.morale);

    rules.source = to_text(root.json());
    return rules;
}

Result<Rulebook> load_rules(const std::filesystem::path& file) {
    Rulebook rules;
    const auto read = read_document(file.string(), os::read_file(file), rules_format,
                                    [&](const JsonCursor& root) { rules = read_rules(root); });
    if (!read) return pass_on(read);
    return rules;
}

}  // namespace sandtable::content
