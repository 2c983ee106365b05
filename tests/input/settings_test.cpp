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

TEST(Settings, TheSizesOfTheInterfaceAndTheWindowNeedFormat2) {
    const ScratchFolder folder;
    const auto file = folder.write("settings.json", R"({"format": 1})");
    Settings enlarged;
    enlarged.interface_percent = 125;
    Settings resized;
    resized.window = {1500, 900, true};
    for (const Settings& settings : {enlarged, resized, Settings()}) {
        ASSERT_TRUE(save_settings(file, settings));
        EXPECT_EQ(load_settings(file).value().settings, settings);
        EXPECT_EQ(parse_json(os::read_file(file).value()).value()["format"], settings == Settings() ? 1 : 2);
    }
}

TEST(Settings, AnImpossibleSizeIsReportedAndIgnored) {
    const ScratchFolder folder;
    const auto file = folder.write("settings.json", R"({"interface_size": 0, "window": {"width": -5, "height": 9}})");
    const auto [settings, warnings] = load_settings(file).value();
    EXPECT_EQ(settings, Settings());
    EXPECT_THAT(warnings,
                testing::ElementsAre(testing::StartsWith("interface_size:"), testing::StartsWith("window.width:")));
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
