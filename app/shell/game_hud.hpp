#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/render/scene_renderer.hpp"
#include "app/shell/match_controller.hpp"
#include "app/shell/menu_choice.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// What the shared panels say differently of each game.
struct GameLabels {
    // For the lobby.

    std::string_view seats;
    std::string_view in_real_time;
    /// What the timeline's curves measure.
    std::string_view curves;
    /// After "Red".
    std::string_view is_out;
    /// What a step with Shift comes to.
    std::string_view long_step;
    // For whoever reads a screenshot.
    std::string_view axes;
    std::string_view unseen;
    std::string_view all_seen;
};

struct KeyHelpLine {
    std::string_view input;
    std::string_view effect;
};

struct KeyHelpSection {
    std::string_view title;
    std::vector<KeyHelpLine> lines;
};

/// An event as the feed tells it.
struct FeedLine {
    std::string text;
    Colour colour;
    /// It tells how a turn came out, and so belongs to the one that ended at its time.
    bool ends_a_turn = false;
};

/// How far a chart runs: up to the moment that is shown, or to the end of a replay or the room's present.
enum class ChartRange : std::uint8_t { so_far, latest };

/// One game's part of the window. The panels that both games share leave it a space, and it draws what goes there.
class GameHud {
public:
    virtual ~GameHud() = default;

    [[nodiscard]] virtual const GameLabels& labels() const = 0;
    [[nodiscard]] virtual std::vector<KeyHelpSection> keys() const = 0;

    /// The box that the whole table is fitted to, given the room between the panels.
    [[nodiscard]] virtual Rect camera_area_in(const Rect& uncovered) const = 0;

    // On the table, from the bottom up. Agents' drawings come between the last two.
    [[nodiscard]] virtual std::vector<TileHighlight> tile_highlights(const MatchController& /*desk*/) const {
        return {};
    }
    virtual void draw_ground_overlays(const Viewport& viewport, const MatchController& controller) const = 0;
    virtual void draw_labels(const Viewport& viewport, const std::vector<UnitBanner>& placed,
                             const MatchController& controller) const = 0;

    /// Under a player's name.
    [[nodiscard]] virtual float player_summary_height() const = 0;
    virtual void draw_player_summary(const ui::Painter& painter, Rect box, const MatchController& controller,
                                     Seat seat) const = 0;
    /// What will soon happen to an agent that gives no orders, off the right of `line`.
    virtual void draw_idle_countdown(const ui::Painter& /*painter*/, Rect& /*line*/,
                                     const Scene& /*agents_scene*/) const {}
    /// Its own panels, which take their room off the feet of the two columns.
    virtual void draw_side_panels(Rect& left, Rect& right, MatchController& controller,
                                  unsigned minimap_texture) const = 0;
    /// Its debugging tools, at the foot of the left column and of the stage.
    [[nodiscard]] virtual MenuChoice draw_debug_tools(Rect /*left*/, Rect /*stage*/, MatchController& /*desk*/) const {
        return MenuChoice::none;
    }
    [[nodiscard]] virtual float commands_height() const = 0;
    virtual void draw_commands(const Rect& area, MatchController& controller) const = 0;
    /// What the player must do to finish the command that they have begun, if any.
    [[nodiscard]] virtual std::string instruction(const MatchController& /*desk*/) const { return {}; }

    /// The game's own way to tell an event, given the plain one. Empty to leave it out.
    [[nodiscard]] virtual std::optional<FeedLine> feed_line_for(const match::Event& event, FeedLine plain) const = 0;

    virtual void draw_timeline_chart(const ui::Painter& painter, const Rect& box, const MatchController& controller,
                                     ChartRange range, Ticks span) const = 0;
    /// Gives where it went, or nothing for an event that has no mark on the timeline.
    [[nodiscard]] virtual std::optional<glm::vec2> draw_timeline_event(const ui::Painter& painter, glm::vec2 at,
                                                                       const match::Event& event, Seat seat) const = 0;

    /// The result's reason in words, unless its name says it well enough.
    [[nodiscard]] virtual std::optional<std::string_view> result_reason_text(
        const match::MatchResult& result) const = 0;
    /// The figures and charts that fill the rest of the end screen.
    virtual void draw_result(ui::Panel& panel, const MatchController& controller) const = 0;

    // The same table for an agent's screenshot, with nobody at the desk, and a key in the two columns.
    virtual void draw_screenshot_ground_overlays(const Viewport& viewport) const = 0;
    /// Gives the banners, which captions must keep clear of.
    [[nodiscard]] virtual std::vector<UnitBanner> draw_screenshot_labels(const Viewport& viewport) const = 0;
    virtual void draw_screenshot_legend(Rect left, Rect right, const match::RoomStatus& status,
                                        const Scene& scene) const = 0;

    /// Tells the probe what the table shows.
    virtual void record_test_dump(const MatchController& controller) const = 0;
};

}  // namespace sandtable::app
