#pragma once

#include <functional>

#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/dialogs/report_maker.hpp"
#include "app/shell/lobby/next_level.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// What the end screen adds for a challenge.
struct ChallengeVerdict {
    /// How the match compares with the best result, or why it was not kept.
    std::string text;
    bool is_error = false;
    bool is_won = false;
    bool has_next = false;
};

/// The end screen of the room's match or of a replay: who won and why, the report, and the game's own figures.
class MatchResultDialog final : public Dialog {
public:
    MatchResultDialog(std::optional<ChallengeVerdict> challenge, std::shared_ptr<ReportMaker> reports)
        : challenge_(std::move(challenge)), reports_(std::move(reports)) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    /// Ctrl+W watches the replay, and Ctrl+R starts a rematch. Enter plays the next challenge, or retries a lost one.
    /// A digit plays that turning point, and Tab turns the page.
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    [[nodiscard]] bool is_busy() const override { return reports_->has_news(); }

private:
    enum class Page : std::uint8_t { turning_points, regiments, players };

    /// In the order of their tabs.
    [[nodiscard]] static std::vector<Page> pages(const MatchController& controller);
    void draw_tabs(const ui::Panel& panel, Rect row, const MatchController& controller);
    /// Returns the turning point that was clicked.
    [[nodiscard]] const TurningPoint* draw_page(ui::Panel& panel, const MatchController& controller) const;
    [[nodiscard]] MenuChoice draw_buttons(const ui::Panel& panel, Rect row, const MatchController& controller) const;
    /// Empty after a challenge, and in a replay.
    [[nodiscard]] std::optional<NextLevel> next_level(const MatchController& controller) const;
    /// What the primary button and Enter do after a challenge.
    [[nodiscard]] MenuChoice step_after_challenge() const;

    std::optional<ChallengeVerdict> challenge_;
    std::shared_ptr<ReportMaker> reports_;
    Page page_ = Page::turning_points;
};

/// Draws the end screen's table, with a row for each seat, off the top of the panel. Columns run from the right.
void draw_result_table(ui::Panel& panel, const MatchController& controller, std::span<const std::string_view> titles,
                       const std::function<std::vector<std::string>(Seat)>& figures_of);

}  // namespace sandtable::app
