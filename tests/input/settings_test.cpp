#include "app/shell/settings.hpp"

#include <gtest/gtest.h>

namespace sandtable::app {
namespace {

TEST(Settings, Format1OpensWhole) {
    using enum match::SeatKind;
    const Settings wanted{GraphicsQuality::full, false, false,
                          Settings::LastMatch{"blackwood", match::ClockKind::lockstep, {{agent}, {human}, {bot}}}};
    EXPECT_EQ(load_settings(SANDTABLE_ROOT "/tests/samples/settings-format-1.json").value(), wanted);
}

}  // namespace
}  // namespace sandtable::app
