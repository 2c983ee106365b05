#include "app/shell/settings.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "sim/core/json/json.hpp"
#include "sim/os/files.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::app {
namespace {

TEST(Settings, Format1OpensWhole) {
    using enum match::SeatKind;
    const Settings wanted{GraphicsQuality::full, false, false,
                          Settings::LastMatch{"blackwood", match::ClockKind::lockstep, {{agent}, {human}, {bot}}}};
    EXPECT_EQ(load_settings(SANDTABLE_ROOT "/tests/samples/settings-format-1.json").value().settings, wanted);
}

TEST(Settings, TheLastMatchKeepsItsTeamsAndOptionsUnlessThereIsOnlyOneTeam) {
    using enum match::SeatKind;
    const ScratchFolder folder;
    const auto file = folder.write("settings.json", "{}");
    Settings settings;
    settings.last_match = {std::nullopt, match::ClockKind::lockstep, {{human}, {human}, {bot}}, "", {1, 1, 2}, true,
                           true};
    ASSERT_TRUE(save_settings(file, settings));
    EXPECT_EQ(load_settings(file).value().settings, settings);

    settings.last_match->teams = {1, 1, 1};
    ASSERT_TRUE(save_settings(file, settings));
    EXPECT_THAT(load_settings(file).value().warnings, testing::ElementsAre(testing::HasSubstr("one team")));
}

TEST(Settings, AFaultyEntryCostsNoOtherAndSurvivesASave) {
    const ScratchFolder folder;
    const auto file = folder.write("settings.json", R"({"colour": "red", "Banners": false, "quality": "best",
        "keys": {"hold": "Shift+H", "move": "K"}, "_note": "mine"})");
    auto [settings, warnings] = load_settings(file).value();
    EXPECT_FALSE(settings.banners);
    EXPECT_THAT(settings.keys.changes, testing::ElementsAre(testing::Pair("move", KeyChord{'k'})));
    EXPECT_THAT(warnings, testing::ElementsAre(testing::StartsWith("unknown key 'colour'. The keys here"),
                                               testing::StartsWith("quality:"), testing::StartsWith("keys.hold:")));

    settings.banners = true;
    settings.keys.changes.clear();
    ASSERT_TRUE(save_settings(file, settings));
    EXPECT_EQ(to_text(parse_json(os::read_file(file).value()).value()),
              R"({"colour":"red","Banners":true,"quality":"best","keys":{"hold":"Shift+H"},"_note":"mine",)"
              R"("format":1,"order_arrows":true})");
}

}  // namespace
}  // namespace sandtable::app
