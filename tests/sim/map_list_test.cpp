#include <filesystem>
#include <set>

#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::content {
namespace {

TEST(MapList, EveryRowHasItsOwnTitleAndLoadsItsOwnFile) {
    const ScratchFolder mine;
    const ScratchFolder elsewhere;
    for (const std::string name : {"two-fords", "Two_Fords", "two-fords-2", "brace", "random", "v1.2"})
        std::ignore = mine.write(name + ".json", R"({"name": "Two fords"})");
    std::ignore = mine.write("broken.json", "{");
    std::ignore = mine.write("quarry.json", R"({"name": "Quarry"})");
    const auto other = elsewhere.write("two-fords.json", R"({"name": "Two fords"})");
    const auto catalog = must(AssetCatalog::open(SANDTABLE_ROOT "/assets", mine.path()));

    const std::vector<ListedMap> maps = catalog.list_maps(other.string());
    EXPECT_EQ(maps.size(), battle::shipped().list_maps().size() + 9);
    std::set<std::string> titles;
    for (const ListedMap& listed : maps) {
        EXPECT_EQ(absolute(must(catalog.map_file(listed.source))), absolute(listed.file));
        EXPECT_NE(listed.source, random_map_name);
        const auto map = catalog.load_map(listed.source);
        EXPECT_TRUE(titles.insert(listed.distinct_title.value_or(map ? map->name : "broken")).second) << listed.source;
    }
    for (const std::string title : {"Two fords", "two-fords.json", "two-fords-2.json", "Quarry"})
        EXPECT_TRUE(titles.contains(title)) << title;
    EXPECT_EQ(catalog.list_maps((mine.path() / "." / "quarry.json").string()).size(), maps.size() - 1);
}

TEST(MapList, ANameThatFitsSeveralMapsGetsAWarningWithTheWayToEach) {
    const ScratchFolder mine;
    const auto shadowed = mine.write("blackwood.json", R"({"name": "Mine"})");
    std::ignore = mine.write("brace.json", R"({"name": "Also mine"})");
    std::ignore = mine.write("two-fords-2.json", R"({"name": "Two fords"})");
    const auto catalog = must(AssetCatalog::open(SANDTABLE_ROOT "/assets", mine.path()));
    EXPECT_TRUE(mentions(catalog.ambiguity_warning("blackwood"),
                         "This is the shipped one. For the other, give --map " + shadowed.string()));
    const std::string lesson = std::filesystem::path("/assets/lessons/brace.json").make_preferred().string();
    EXPECT_TRUE(mentions(catalog.ambiguity_warning("brace"), lesson));
    EXPECT_TRUE(mentions(catalog.ambiguity_warning("Two fords"), "--map two-fords-2"));
    for (const std::string& name :
         std::vector<std::string>{"two-fords", "two-fords-2", "mine", "atlantis", shadowed.string()})
        EXPECT_EQ(catalog.ambiguity_warning(name), "") << name;
}

}  // namespace
}  // namespace sandtable::content
