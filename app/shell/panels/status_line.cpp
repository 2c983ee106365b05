#include <algorithm>

#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/match_keys.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

namespace {

using match::Phase;

std::string status_line_text(const MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    const auto seat = controller.presenter().commanded_seat();
    if (std::string words = seat ? controller.hud().instruction(controller) : ""; !words.empty()) return words;
    if (status.phase == Phase::finished) return status.result_text();
    if (!controller.presenter().is_live()) return status.phase == Phase::deployment ? "Deployment" : "";
    if (status.paused) {
        const std::string key = controller.keys().name_of(match_key::pause);
        const bool can_resume = !key.empty() && controller.presenter().takes_commands();
        return can_resume ? fmt::format("Paused. Press {} to resume", key) : "Paused";
    }
    if (controller.presenter().is_recapping())
        return fmt::format("Turn {}, as your army saw it. Enter skips to your orders", status.turn.value_or(1) - 1);
    if (const Viewer own = controller.presenter().viewer(); own && status.eliminated.has(*own)) {
        const bool has_ally_left = (status.teams.team_of(*own) | status.eliminated) != status.eliminated;
        return fmt::format("{}{}{}", capitalised(own->colour()), controller.hud().labels().is_out,
                           has_ally_left ? ". It still wins if its team does" : "");
    }
    const std::string awaited = awaited_players(status);
    if (awaited.empty() || (seat && status.awaits(*seat))) return {};
    const std::string countdown =
        status.deadline ? fmt::format(" ({:.0f} s left)", std::max(*status.deadline - match::wall_now(), 0.0)) : "";
    if (status.turn) return fmt::format("{} {}: waiting for {}{}", turn_word(status), *status.turn, awaited, countdown);
    return fmt::format("Waiting for {} to deploy{}", awaited, countdown);
}

}  // namespace

void draw_status_line(const Rect& safe_area, const MatchController& controller) {
    const std::string prompt = status_line_text(controller);
    ui::test_dump::record_fact("prompt", prompt);
    if (prompt.empty()) return;
    const float width = std::min(ui::text_width(prompt, ui::body) + 32, safe_area.size().x);
    const Rect box = Rect(safe_area).cut_top(30).centred({width, 30});
    const ui::Painter painter = ui::Painter::under_panels();
    painter.fill(box, ui::background.faded(0.9F), 15);
    painter.stroke_rect(box, ui::accent.faded(0.6F), 15);
    painter.text(box.grown(-12, 0), prompt, ui::body.centred());
}

}  // namespace sandtable::app
