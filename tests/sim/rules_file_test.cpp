#include "sim/battle/content/rules_file.hpp"

#include "sim/os/files.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::battle {
namespace {

using Edits = std::vector<std::pair<std::string, std::string>>;

/// The sample rules, with the first occurrence of each text replaced.
Result<Rulebook> rules_with(const Edits& edits) {
    std::string text = must(os::read_file(SANDTABLE_ROOT "/tests/samples/rules-format-1.json"));
    for (const auto& [before, after] : edits) text.replace(text.find(before), before.size(), after);
    return content::load_rules(ScratchFolder().write("mine.json", text));
}

/// The first second of a fight between two regiments of one type, with red at blue's back.
Battle rear_attack_under(Rulebook rules, UnitIndex type) {
    const auto field = std::make_shared<const Battlefield>("", Terrain{}, rules.ground);
    const Angle up = Angle::from_degrees(north);
    Battle battle = must(create_battle({std::make_shared<const Rulebook>(std::move(rules)),
                                        field,
                                        {{{{type, at(0, -3.2), up}}}, {{{type, at(0, 0), up}}}}}));
    begin(battle);
    for (int tick = 0; tick < ticks_per_second; ++tick) step(battle);
    return battle;
}

TEST(RulesFile, AFaultNamesTheFileThePlaceAndTheCause) {
    const std::vector<std::pair<Edits, std::string>> faults{
        {{{R"("armour": 0.20)", R"("armour": 20)"}}, "units.spearmen.armour: must be a number from 0 to 0.95, not 20"},
        {{{R"("models": 24)", R"("models": 24.5)"}}, "units.spearmen.models: must be a whole number"},
        {{{R"("points": 100,)", ""}}, "units.spearmen: 'points' is missing"},
        {{{R"("traits")", R"("trait")"}}, "units.spearmen: unknown key 'trait'. Did you mean 'traits'?"},
        {{{R"(["spears"])", R"(["wings"])"}}, "units.spearmen.traits[0]: must be mounted, spears"},
        {{{R"(["fireball")", R"(["frost")"}}, "units.mage.spells[0]: must be fireball, terror"},
        {{{R"("front": 8)", R"("front": 1)"}}, "units.spearmen.front: makes a formation of 1 x 24 m"},
        {{{R"("swordsmen": {)", R"("spearmen": {)"}}, "line 9: 'spearmen' is given twice"},
        {{{R"("range": 45)", R"("range": 70)"}}, "bows.range: must be a number from 1 to 50"},
        {{{R"("blow_interval_s": 6)", R"("blow_interval_s": 0)"}}, "melee.blow_interval_s: must be a number from 1"},
        {{{R"("format": 1)", R"("format": 3)"}}, "format: is newer"}};
    for (const auto& [edits, fault] : faults) {
        EXPECT_TRUE(is_refused(rules_with(edits), error::bad_file, "mine.json: " + fault));
    }
}

TEST(RulesFile, AnOverrideChangesOnlyWhatItGives) {
    const Rulebook base = must(rules_with({}));
    const Rulebook rules = must(content::load_rules_over(base, ScratchFolder().write("mine.json", R"({
        "_why": "a test", "UNITS": {"_note": 1, "Great Weapons": {"Armour": "0.5", "traits": [], "speed": null}},
        "spells": {"frost": {"target": "enemy", "range": 9, "casting_s": 1, "cooldown_s": 5, "speed": 0.5}}})")));
    EXPECT_EQ(rules.unit_ids(), base.unit_ids());
    EXPECT_EQ(rules.units[2].armour, 50_percent);
    EXPECT_FALSE(rules.units[2].armour_piercing);
    EXPECT_EQ(rules.units[2].speed, base.units[2].speed);
    EXPECT_EQ(rules.spells.back().id, "frost");
}

TEST(RulesFile, TheHeaviestBlowsThatItAllowsStillKill) {
    const Battle battle = rear_attack_under(must(rules_with({{R"("damage": 2.0)", R"("damage": 100)"},
                                                             {R"("model_health": 10)", R"("model_health": 1)"},
                                                             {R"("rear_damage": 1.75)", R"("rear_damage": 5)"},
                                                             {R"("blow_interval_s": 6)", R"("blow_interval_s": 1)"}})),
                                            0);
    EXPECT_FALSE(battle.regiments[1].on_field());
}

TEST(RulesFile, TheOrderOfItsUnitsDoesNotChangeTheStateHash) {
    const Rulebook rules = must(rules_with({}));
    Rulebook reordered = rules;
    std::swap(reordered.units[0], reordered.units[1]);
    EXPECT_EQ(state_hash(rear_attack_under(rules, 0)), state_hash(rear_attack_under(reordered, 1)));
    EXPECT_NE(state_hash(rear_attack_under(rules, 0)), state_hash(rear_attack_under(rules, 1)));
}

}  // namespace
}  // namespace sandtable::battle
