#include "app/shell/dialogs/briefing_dialog.hpp"

#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float briefing_width = 660;
constexpr float briefing_goal_height = 21;
constexpr float briefing_caption_height = 28;

void draw_briefing_goals(ui::Panel& panel, std::span<const GoalLine> goals, const MatchController& controller) {
    const Teams& teams = controller.status().teams;
    const auto own = controller.presenter().own_army();
    panel.text(panel.rest.cut_top(briefing_caption_height), "MEETING ANY ONE GOAL WINS THE BATTLE", ui::caption);
    for (const GoalLine& goal : goals) {
        Rect line = panel.rest.cut_top(briefing_goal_height);
        const bool is_own = own && teams.same_team(*own, goal.seat);
        draw_team_emblems(panel, line, teams, goal.seat, 12);
        const std::string team = (is_own ? "You" : capitalised(teams.name_of(goal.seat))) + ":";
        panel.text(line.cut_left(ui::text_width(team, ui::strong), 6), team,
                   ui::strong.coloured(ui::seat_text_colour(goal.seat)));
        panel.text(line, goal.text, is_own ? ui::strong : ui::body);
    }
}

}  // namespace

std::string briefing_text_of(const RoomManager& rooms, const MatchController& controller) {
    // Only the room knows a scenario's description, which stands in for a missing briefing.
    const MatchPresenter& presenter = controller.presenter();
    const std::string_view of_room = presenter.is_in_replay() ? "" : rooms.briefing(presenter.room_id());
    return of_room.empty() ? controller.hud().briefing(controller).text : std::string(of_room);
}

BriefingDialog::BriefingDialog(RoomManager& rooms, const MatchPresenter& presenter)
    : rooms_(&rooms),
      room_id_(presenter.room_id()),
      match_number_(presenter.live_status().match_number),
      is_replay_(presenter.is_in_replay()),
      readers_(presenter.may_see_all() ? SeatSet::everyone()
                                       : presenter.status().teams.team_of(presenter.client().policy().own_seat())) {}

bool BriefingDialog::may_stay_open(const MatchPresenter& presenter) const {
    return presenter.room_id() == room_id_ && presenter.live_status().match_number == match_number_ &&
           presenter.is_in_replay() == is_replay_ && !presenter.is_curtained();
}

MenuChoice BriefingDialog::dismiss() {
    if (!is_replay_) rooms_->dismiss_briefing(room_id_, readers_);
    return MenuChoice::close;
}

bool BriefingDialog::back_out() {
    dismiss();
    return false;
}

MenuChoice BriefingDialog::handle_key(const InputEvent& event, MatchController& /*controller*/) {
    return event.key == key::enter ? dismiss() : MenuChoice::none;
}

MenuChoice BriefingDialog::draw(MatchController& controller) {
    if (!may_stay_open(controller.presenter())) return MenuChoice::close;
    const BriefingText briefing = controller.hud().briefing(controller);
    const std::string text = briefing_text_of(*rooms_, controller);
    const std::vector<GoalLine> goals = controller.hud().goal_lines(controller);

    constexpr float text_width = briefing_width - 4 * ui::padding;
    float height = 154 + ui::text_height(text, ui::body, text_width);
    if (!goals.empty()) height += briefing_caption_height + briefing_goal_height * static_cast<float>(goals.size());
    for (const std::string& remark : briefing.remarks) height += ui::text_height(remark, ui::small, text_width) + 2;
    const Rect window = ui::window_rect();
    ui::Panel panel("briefing", window.centred({briefing_width, std::min(height, window.size().y - 2 * ui::gap)}),
                    ui::PanelKind::dialog);

    Rect footer = panel.rest.cut_bottom(38, ui::gap);
    const bool dismissed = panel.button(footer.cut_right(160, ui::gap), "briefing.ok", "OK (Enter)", {.primary = true});
    if (!is_replay_ && rooms_->is_held(room_id_))
        panel.text(footer, "The clock waits until you press OK.", ui::small_muted);

    panel.text(panel.rest.cut_top(26, 10), briefing.title.empty() ? "Briefing" : briefing.title, ui::heading);
    panel.clip(panel.rest.grown(ui::gap, 0));
    panel.paragraph(panel.rest, text, ui::body, 6);
    ui::test_dump::record_fact("briefing", text);
    if (!goals.empty()) draw_briefing_goals(panel, goals, controller);
    panel.rest.cut_top(10);
    for (const std::string& remark : briefing.remarks) panel.paragraph(panel.rest, remark, ui::small_muted, 2);
    panel.unclip();
    return dismissed ? dismiss() : MenuChoice::none;
}

}  // namespace sandtable::app
