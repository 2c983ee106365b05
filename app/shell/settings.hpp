#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/input/key_bindings.hpp"
#include "app/input/scroll_mode.hpp"
#include "app/platform/window_placement.hpp"
#include "app/scene/graphics_quality.hpp"
#include "sim/core/result.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::app {

inline constexpr int max_volume = 100;

/// The window's settings that are saved between runs.
struct Settings {
    /// Empty to let the program pick.
    std::optional<GraphicsQuality> quality;
    bool banners = true;
    bool order_arrows = true;

    /// The lobby as it was when a match was last started from it.
    struct LastMatch {
        /// Empty for the default map for that number of seats.
        std::optional<std::string> map;
        match::ClockKind clock = match::ClockKind::realtime;
        /// A bot's name is empty for the default bot.
        std::vector<match::SeatSetup> seats;
        /// Empty for the default game.
        std::string game = {};
        /// Empty unless teams were chosen.
        std::vector<int> teams = {};
        bool evens_points = false;
        bool has_central_goal = false;

        friend bool operator==(const LastMatch&, const LastMatch&) = default;
    };
    std::optional<LastMatch> last_match;

    bool edge_scrolling = false;
    KeyBindings keys = {};
    /// Whether HexWar's board shows each hex's coordinates.
    bool coordinates = false;
    /// The welcome has been answered, so the window starts in the lobby.
    bool welcomed = false;
    /// From 0 to `max_volume`.
    int volume = 80;
    /// Whether the light picture may lower the field's resolution to hold its frame rate.
    bool dynamic_resolution = true;
    /// The interface's size, as a percentage of the display's scale. Empty to let it grow with the window.
    std::optional<int> interface_percent = {};
    /// As the window was when it was last closed.
    WindowPlacement window = {};
    ScrollMode scrolling = ScrollMode::automatic;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// What a settings file holds.
struct SettingsFile {
    Settings settings;
    /// One for each entry that could not be used. The other entries still count.
    std::vector<std::string> warnings;
};

/// The defaults, if there is no such file.
[[nodiscard]] Result<SettingsFile> load_settings(const std::filesystem::path& file);
/// Changes only the entries whose settings differ from the file's, so that entries which could not be used are kept.
/// Refuses to replace a file that it could not have read, such as a later version's.
[[nodiscard]] Result<> save_settings(const std::filesystem::path& file, const Settings& settings);

}  // namespace sandtable::app
