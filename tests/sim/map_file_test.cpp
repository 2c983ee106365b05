#include "sim/battle/content/map_file.hpp"

#include "sim/os/files.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::battle {
namespace {

Result<Map> parse(const std::string& bytes) {
    return content::parse_map("maps/mine.json", bytes, *shipped().rules());
}

testing::AssertionResult is_rejected(const std::string& bytes, const std::string& place_and_cause) {
    return is_refused(parse(bytes), error::bad_file, "maps/mine.json: " + place_and_cause);
}

std::string with_terrain(const std::string& features) {
    return R"({"terrain": [)" + features + "]}";
}

std::string with_regiments(const std::string& red_regiments, const std::string& features = {}) {
    return R"({"terrain": [)" + features + R"(], "armies": [{"regiments": [)" + red_regiments +
           R"(]}, {"regiments": [{"unit_type": "mage", "x": 0, "y": 30}]}]})";
}

std::string times(int count, const std::string& entry) {
    std::string list = entry;
    for (int n = 1; n < count; ++n) list += "," + entry;
    return list;
}

std::string river(const std::string& fords = {}) {
    return R"({"kind": "river", "width": 6, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}], "fords": [)" + fords +
           "]}";
}

const std::string wood = R"({"kind": "woods", "x": 1, "y": 2, "radius": 3})";

TEST(MapFile, FormatNameAndTerrainMayBeLeftOut) {
    const Map map = must(parse("{}"));
    EXPECT_EQ(map.name, "mine");
    EXPECT_TRUE(map.armies.empty());
}

TEST(MapFile, AFaultInTheTextNamesTheFileTheLineAndTheCause) {
    EXPECT_TRUE(is_rejected(" \n", "it is empty"));
    EXPECT_TRUE(is_rejected("{\n\"name\": \"A\"\n\"format\": 1}", "parse error at line 3"));
    EXPECT_TRUE(is_rejected("[1]", "must be an object"));
    EXPECT_TRUE(is_rejected("{\"terrain\": [],\n\"Terrain\": []}", "line 2: 'Terrain' is given twice"));
    EXPECT_TRUE(is_rejected(std::string("{\"terrain\": []}\n") + '\0' + "}:", "line 2: a NUL byte is in the text"));
    EXPECT_TRUE(is_rejected(R"({"format": 4})", "format: is newer than this version"));
    EXPECT_TRUE(is_rejected(R"({"terain": []})", "unknown key 'terain'. Did you mean 'terrain'?"));
}

TEST(MapFile, AFaultInTheTerrainNamesTheFileThePlaceAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {wood + R"(, {"kind": "swamp"})",
         R"(terrain[1].kind: must be hill, woods, river, marsh, rocks or stakes, not "swamp")"},
        {R"({"kind": "hill", "x": 0, "y": 0, "radius": 9})", "terrain[0]: 'height' is missing"},
        {R"({"kind": "woods", "x": 0, "y": 0, "radius": -4})",
         "terrain[0].radius: must be a number from 1 to 160, not -4"},
        {R"({"kind": "woods", "x": "1,5", "y": 0, "radius": 4})", "terrain[0].x: must be a number"},
        {R"({"kind": "woods", "x": 1e30, "y": 0, "radius": 4})", "terrain[0].x: must be a number from -160 to 160"},
        {R"({"kind": "river", "width": 4, "points": [{"x": 1, "y": 1}, {"x": 1, "y": 1}]})",
         "terrain[0].points: a river needs two different points"},
        {river(R"({"x": 0, "y": 40, "width": 9})"), "terrain[0].fords[0]: (0, 40) is not on its river"}};
    for (const auto& [features, fault] : faults) EXPECT_TRUE(is_rejected(with_terrain(features), fault));
}

TEST(MapFile, AFaultInAnArmyNamesTheFileThePlaceAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"({"unit_type": "dragon"})", ".unit_type: must be spearmen, swordsmen"},
        {R"({"unit_type": "mage", "x": 4})", ": 'y' is missing"},
        {R"({"unit_type": "mage", "x": 81, "y": 9})", ".x: must be a number from -80 to 80"},
        {R"({"unit_type": "mage", "x": 0, "y": 0})", ": (0, 0) is in a river"},
        {R"({"unit_type": "mage", "order": {"kind": "attack", "target_regiment_id": "blue-2"}})",
         ".order.target_regiment_id: 'blue-2' is no regiment of this scenario"},
        {R"({"unit_type": "mage", "order": {"kind": "attack", "target_regiment_id": "red-1"}})",
         ".order.target_regiment_id: must be an enemy"},
        {R"({"unit_type": "knights", "order": {"kind": "cast", "spell": "ward", "target_regiment_id": "red-1"}})",
         ".order.spell: knights cannot cast it"}};
    for (const auto& [regiment, fault] : faults) {
        EXPECT_TRUE(is_rejected(with_regiments(regiment, river()), "armies[0].regiments[0]" + fault));
    }
    EXPECT_TRUE(is_rejected(R"({"armies": [{"regiments": []}]})", "armies: must have 2 to 4 entries, not 1"));
}

TEST(MapFile, EachLimitIsInclusive) {
    EXPECT_EQ(must(parse(with_terrain(times(500, wood)))).terrain.woods.size(), 500U);
    EXPECT_TRUE(is_rejected(with_terrain(times(501, wood)), "terrain: must have 0 to 500 entries, not 501"));
    EXPECT_TRUE(parse(with_terrain(times(100, river()))));
    EXPECT_TRUE(is_rejected(with_terrain(times(101, river())), "terrain[100]: a map's rivers may have 200 points"));
    const std::string ford = R"({"x": 0, "y": 0, "width": 9})";
    EXPECT_TRUE(parse(with_terrain(river(times(40, ford)))));
    EXPECT_TRUE(is_rejected(with_terrain(river(times(40, ford)) + "," + river(ford)), "terrain[1]: a map's rivers"));
    const std::string mage = R"({"unit_type": "mage"})";
    EXPECT_TRUE(parse(with_regiments(times(100, mage))));
    EXPECT_TRUE(is_rejected(with_regiments(times(101, mage)), "armies[0].regiments: must have 0 to 100 entries"));
    EXPECT_TRUE(is_rejected(std::string(100'000, '['), "nested more than 32 levels deep"));
}

TEST(MapFile, IsReadAsPeopleSaveIt) {
    const std::string rest = R"(", "terrain": [)" + wood + "]}";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : "{\"name\": \"Caf\xE9" + rest) utf16 += {letter, '\0'};
    const std::vector<std::string> savings{
        "\xEF\xBB\xBF{\r\n\"name\": \"Café" + rest + "\r\n", "{\"name\": \"Caf\xE9" + rest, utf16,
        "```json\n{\"name\": \"Café" + rest + "\n```",
        R"({"Name": " Café", /* new */ "_note": 1, "_note": 2, "$schema": "map", // by me
            "terrain": [{"kind": "Woods", "x": "1", "y": 2.0, "radius": 3e0,},], "armies": null})"};
    for (const std::string& bytes : savings) {
        const Map map = must(parse(bytes));
        EXPECT_EQ(map.name, "Café");
        EXPECT_EQ(map.terrain.woods.at(0).circle.centre, at(1, 2));
        EXPECT_EQ(map.terrain.woods.at(0).circle.radius, 3_m);
    }
}

TEST(MapFile, ANameKeepsItsSlashesAndLosesItsControlCharacters) {
    EXPECT_EQ(must(parse(R"({"name": "a//b: \"c\",}\u001b[31m"})")).name, "a//b: \"c\",} [31m");
}

TEST(MapFile, AnArmyTooLargeForItsZoneIsRefused) {
    const auto field = std::make_shared<const Battlefield>("", Terrain{}, shipped().rules()->ground);
    EXPECT_TRUE(is_refused(create_battle({shipped().rules(), field, {{Roster(1)}, {Roster(100, RegimentSpec{5})}}}),
                           error::bad_file, "seat 2 has too little dry ground for its 100 regiments"));
}

TEST(AssetCatalog, FindsAMapByItsFileNameItsOwnNameOrItsPath) {
    const ScratchFolder folder;
    const auto file = folder.write("Mine.JSON", R"({"name": "Old quarry"})");
    const auto library = must(content::AssetCatalog::open(SANDTABLE_ROOT "/assets", folder.path()));
    EXPECT_EQ(library.map_names().back(), "Mine");
    for (const std::string& name : {std::string("mine"), std::string("old quarry"), file.string()}) {
        EXPECT_EQ(must(library.load_map(name)).name, "Old quarry");
    }
    EXPECT_EQ(must(library.load_map(std::string(content::default_map(2)))).name, "Two fords");
    EXPECT_EQ(must(library.load_map(std::string(content::default_map(3)))).name, "Three springs");
    EXPECT_EQ(must(library.load_map(std::string(content::default_map(4)))).name, "Four brooks");
}

TEST(AssetCatalog, SaysWhyAMapCannotBeLoaded) {
    const ScratchFolder folder;
    const auto fault_is = [](const std::string& name, std::string_view cause) {
        return is_refused(shipped().load_map(name), error::bad_file, cause);
    };
    EXPECT_TRUE(fault_is("atlantis", "one of: blackwood, four-brooks, kings-hill"));
    EXPECT_TRUE(fault_is((folder.path() / "gone.json").string(), "gone.json: there is no such file"));
    EXPECT_TRUE(fault_is(folder.path().string(), "it is a folder"));
    EXPECT_TRUE(fault_is(folder.write("vast.json", std::string(max_input_bytes + 1, ' ')).string(), "limit of 1 MB"));
}

}  // namespace
}  // namespace sandtable::battle
