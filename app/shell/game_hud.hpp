#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/render/scene_renderer.hpp"
#include "app/shell/match_controller.hpp"
#include "app/shell/menu_choice.hpp"
#include "app/story/feed_line.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The texts of the shared panels that differ from game to game.
struct GameLabels {
    // For the lobby.

    std::string_view seats;
    std::string_view in_real_time;
    /// What the timeline's curves measure.
    std::string_view curves;
    /// Follows a seat's colour, to say that the player is eliminated.
    std::string_view is_out;
    /// The length of a step with Shift held.
    std::string_view long_step;
    // For the header of an agent's screenshot.
    std::string_view axes;
    std::string_view unseen;
    std::string_view all_seen;
    /// Whether the game has blocks and bots' orders for the feed to show on request.
    bool has_feed_switches = false;
};

/// One line of the help dialog: an input and its effect.
struct KeyHelpLine {
    std::string input;
    std::string effect;
};

/// A titled group of lines in the help dialog.
struct KeyHelpSection {
    std::string_view title;
    std::vector<KeyHelpLine> lines;
};

/// A team's goal, as the goals panel and the briefing show it.
struct GoalLine {
    /// A seat of the team.
    Seat seat;
    std::string text;
    /// A countdown, or a word such as "contested". It may be empty.
    std::string status;
    Colour status_colour = ui::muted;
    /// From 0 to 1. Empty for a goal that takes no time.
    std::optional<float> progress = std::nullopt;
};

/// What every player is told before a match, apart from its goals.
struct BriefingText {
    std::string title;
    std::string text;
    /// The ways to win that need no goal, and the viewer's reinforcements.
    std::vector<std::string> remarks;
};

/// How far a chart runs: `so_far` to the moment that is shown, and `latest` to a replay's end or the room's present.
enum class ChartRange : std::uint8_t { so_far, latest };

/// Draws one game's part of the HUD, in the spaces that the shared panels leave for it.
class GameHud {
public:
    virtual ~GameHud() = default;

    [[nodiscard]] virtual const GameLabels& labels() const = 0;
    /// The game's actions that the user can rebind.
    [[nodiscard]] virtual std::vector<KeyActionGroup> key_actions() const = 0;
    [[nodiscard]] virtual std::vector<KeyHelpSection> key_help(const KeyBindings& keys) const = 0;

    /// The box that the camera fits the table into, given the area between the panels.
    [[nodiscard]] virtual Rect camera_area_in(const Rect& uncovered) const = 0;

    // The layers on the table, from the bottom up. Agents' drawings are drawn between the last two.
    [[nodiscard]] virtual std::vector<TileHighlight> tile_highlights(const MatchController& /*controller*/) const {
        return {};
    }
    virtual void draw_ground_overlays(const Viewport& viewport, const MatchController& controller) const = 0;
    virtual void draw_labels(const Viewport& viewport, const std::vector<UnitBanner>& placed,
                             const MatchController& controller) const = 0;

    /// Empty unless a scenario names the army.
    [[nodiscard]] virtual std::string army_name(const MatchController& /*controller*/, Seat /*seat*/) const {
        return {};
    }
    /// Those of the viewer's team come first.
    [[nodiscard]] virtual std::vector<GoalLine> goal_lines(const MatchController& /*controller*/) const { return {}; }
    [[nodiscard]] virtual BriefingText briefing(const MatchController& /*controller*/) const { return {}; }

    /// The height of the summary under a player's name.
    [[nodiscard]] virtual float player_summary_height() const = 0;
    virtual void draw_player_summary(const ui::Painter& painter, Rect box, const MatchController& controller,
                                     Seat seat) const = 0;
    /// Draws the end of the countdown for an agent that gives no orders, and cuts its space off the right of `line`.
    virtual void draw_idle_countdown(const ui::Painter& /*painter*/, Rect& /*line*/,
                                     const Scene& /*agents_scene*/) const {}
    /// Draws the game's own panels, and cuts their space off the bottom of the two columns.
    virtual void draw_side_panels(Rect& left, Rect& right, MatchController& controller,
                                  unsigned minimap_texture) const = 0;
    /// Draws the game's debug tools, at the bottom of the left column and of the safe area.
    [[nodiscard]] virtual MenuChoice draw_debug_tools(Rect /*left*/, Rect /*safe_area*/,
                                                      MatchController& /*controller*/) const {
        return MenuChoice::none;
    }
    [[nodiscard]] virtual float commands_height() const = 0;
    virtual void draw_commands(const Rect& area, MatchController& controller) const = 0;
    /// What the player must do to finish the command that they have begun, if any.
    [[nodiscard]] virtual std::string instruction(const MatchController& /*controller*/) const { return {}; }

    /// At most `most` lines for some of the snapshot's events. Both lists have the newest first.
    [[nodiscard]] virtual std::vector<FeedLine> feed_lines(std::span<const match::Event* const> events,
                                                           const match::PlayerSnapshot& snapshot,
                                                           const MatchStats* stats, std::size_t most) const = 0;
    /// Whether the event says that a unit is blocked or held up.
    [[nodiscard]] virtual bool is_block(const match::Event& /*event*/) const { return false; }
    /// One event in plain words.
    [[nodiscard]] virtual std::string event_text(const match::Event& event, const match::PlayerSnapshot& snapshot,
                                                 const MatchStats* stats) const = 0;

    /// The chances from the start of the match to the snapshot, or to a few seconds before it.
    [[nodiscard]] virtual std::vector<ChanceSample> chance_history(const match::PlayerSnapshot& snapshot,
                                                                   const MatchStats* stats) const = 0;
    virtual void draw_timeline_chart(const ui::Painter& painter, const Rect& box, const MatchController& controller,
                                     ChartRange range, Ticks span) const = 0;
    /// Draws an event's mark on the timeline. Returns its position, or nothing if the event has no mark.
    [[nodiscard]] virtual std::optional<glm::vec2> draw_timeline_event(const ui::Painter& painter, glm::vec2 at,
                                                                       const match::Event& event, Seat seat) const = 0;

    /// The result's reason in words. Empty if the reason's name is clear enough.
    [[nodiscard]] virtual std::optional<std::string_view> result_reason_text(const match::MatchResult& result,
                                                                             const Teams& teams) const = 0;
    /// A sentence for each goal that decided the match.
    [[nodiscard]] virtual std::vector<std::string> deciding_goals(const MatchController& /*controller*/) const {
        return {};
    }
    /// The strength that the seat's team has left, for a challenge's best result.
    [[nodiscard]] virtual int team_strength(const match::PlayerSnapshot& /*snapshot*/, Seat /*seat*/) const {
        return 0;
    }
    /// Draws the players' table and charts on the end screen, as of the last snapshot. `report` is null until it is
    /// made.
    virtual void draw_result(ui::Panel& panel, const MatchController& controller, const MatchReport* report) const = 0;

    // For an agent's screenshot, which has no selection or pointer, and has a legend in the two columns.
    virtual void draw_screenshot_ground_overlays(const Viewport& viewport) const = 0;
    /// Returns the banners, which captions must keep clear of.
    [[nodiscard]] virtual std::vector<UnitBanner> draw_screenshot_labels(const Viewport& viewport) const = 0;
    virtual void draw_screenshot_legend(Rect left, Rect right, const match::RoomStatus& status,
                                        const Scene& scene) const = 0;

    /// Records what the table shows in the test dump.
    virtual void record_test_dump(const MatchController& controller) const = 0;
};

}  // namespace sandtable::app
