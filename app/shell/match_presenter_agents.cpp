// The part of `MatchPresenter` that says what the person at the window may know of attached agents, and do about them.

#include "app/shell/match_presenter.hpp"

namespace sandtable::app {

bool MatchPresenter::is_alone_with(Seat seat) const {
    return viewer() == seat && (!live_status().is_hot_seat() || seated_ == seat);
}

VisibleOverlays MatchPresenter::overlays(const Scene& scene) const {
    // In the lobby of a hot seat there is no curtain yet, and everybody is looking.
    const Viewer own = viewer();
    if (!is_live() || (!may_see_all() && !(own && is_alone_with(*own)))) return {};
    return pinboard_.shown_to(may_see_all() && !command() ? Reader::onlooker : Reader::seated_human, scene);
}

bool MatchPresenter::is_trusted_with(const match::AttachedAgent& attached_agent) const {
    return may_see_all() ||
           (attached_agent.role == match::Role::player && attached_agent.seat && is_alone_with(*attached_agent.seat));
}

std::optional<match::CallLog::Contents> MatchPresenter::calls_of(const match::AttachedAgent& attached_agent) const {
    if (!is_trusted_with(attached_agent)) return std::nullopt;
    if (const ReplayPlayer* past = reel())
        return past->playback().replay().calls_of_attached_until(attached_agent.id, past->time());
    for (const auto& agent : host_->credentials().agents_in(room_id_)) {
        if (agent->id == attached_agent.id) return agent->calls.contents();
    }
    return match::CallLog::Contents{};
}

bool MatchPresenter::may_detach(const match::AttachedAgent& attached_agent) const {
    return is_live() && (attached_agent.role != match::Role::player || is_trusted_with(attached_agent));
}

std::vector<Seat> MatchPresenter::seats_open_to_a_coach() const {
    std::vector<Seat> seats;
    for (Seat seat; seat.index < live_status().participants.size(); ++seat.index) {
        // A token outlasts the match, so a hot seat keeps its codes apart even once it is over.
        if (live_status().participants[seat.index].owner == match::SeatKind::human &&
            (!live_status().is_hot_seat() || seated_ == seat))
            seats.push_back(seat);
    }
    return seats;
}

}  // namespace sandtable::app
