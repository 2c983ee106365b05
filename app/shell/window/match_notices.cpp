#include "app/shell/window/match_notices.hpp"

#include "app/shell/panels/notice_card.hpp"
#include "app/ui/theme.hpp"

namespace sandtable::app {
namespace {

/// The briefing is shown through deployment, and then for this much of the battle.
constexpr Ticks briefing_stays = 15_s;

}  // namespace

bool MatchNotices::update(const LiveClient& room) {
    if (warned_of_match_ == room.status().match_number) return false;
    const auto warning = room.connection().recording_warning();
    if (!warning) return false;
    warned_of_match_ = room.status().match_number;
    warning_ = printable(*warning, 400);
    return true;
}

void MatchNotices::draw(Rect area, const MatchPresenter& presenter, std::string_view briefing) {
    if (!warning_.empty() && draw_notice_card(area, "warning", warning_, ui::danger)) warning_.clear();
    const match::RoomStatus& status = presenter.status();
    const bool has_human =
        std::ranges::count(status.participants, match::SeatKind::human, &match::Participant::owner) > 0;
    const bool is_early = presenter.is_live() && status.time < briefing_stays && !status.result;
    if (is_early && !has_human && !briefing.empty() && briefed_for_match_ != status.match_number &&
        draw_notice_card(area, "briefing", briefing, ui::accent))
        briefed_for_match_ = status.match_number;
}

}  // namespace sandtable::app
