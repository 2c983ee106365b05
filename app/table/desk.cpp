#include "app/table/desk.hpp"

#include <glm/geometric.hpp>

#include "sim/match/room.hpp"

namespace sandtable::app {

Desk::Desk(match::Host& host, std::string room_id, const Settings& settings, std::span<const replay::GameFormat> games)
    : settings_(&settings), vantage_(host, std::move(room_id), games) {
    advance(0);
}

Desk::Desk(replay::Playback playback, std::size_t moment, Viewer viewer, const Settings& settings)
    : settings_(&settings), vantage_(std::move(playback)) {
    start_afresh();
    vantage_.reel()->seek(moment);
    vantage_.look_through(viewer);
}

void Desk::set_window(glm::vec2 size, const Rect& area, const Rect& stage) {
    viewfinder_.set_window(size, area, stage);
    show(0);
}

void Desk::show(float seconds) {
    at_rest_ = !viewfinder_.show(vantage_.scenes(), seconds, settings_->banners);
}

bool Desk::advance(float seconds) {
    // First, or the curtain would call up a player whose turn is about to be skipped.
    for (auto& skipper : skippers_) {
        if (skipper && !skipper->carry_on()) skipper.reset();
    }
    bool changed = vantage_.refresh(seconds);
    follow_match();
    follow_seat();

    show(seconds);
    if (notice_) notice_->seconds_left -= seconds;
    if (notice_ && notice_->seconds_left < 0) {
        notice_.reset();
        changed = true;
    }
    return changed || !at_rest_;
}

void Desk::follow_match() {
    const int live_number = vantage_.live_status().match_number;
    if (std::exchange(match_number_, live_number) == live_number) return;
    last_seat_.reset();
    mustered_ = {};
    skippers_ = {};
    controls_ = {};
    if (!vantage_.is_in_replay()) start_afresh();
}

void Desk::start_afresh() {
    const Viewer viewer = vantage_.viewer();
    viewfinder_.reset(viewer ? to_radians(view().armies[viewer->index].zone.facing) : pi / 2);
    inspected_.reset();
    notice_.reset();
}

void Desk::follow_seat() {
    const Viewer viewer = vantage_.viewer();
    // Where the last player left the camera would tell the next one what they were looking at.
    if (!vantage_.may_see_all() && !vantage_.is_curtained() && std::exchange(last_seat_, viewer) != viewer)
        start_afresh();
    const auto seat = vantage_.command();
    if (!seat) return;
    own_controls().commander().keep_up_with(view());
    if (view().stage != battle::Stage::deployment || mustered_.has(seat->seat())) return;
    // The army is shown in its suggested line, so it is put there: what the player sees is then what counts.
    mustered_.add(seat->seat());
    battle::Deploy line;
    for (const battle::OwnRegiment& regiment : view().own) {
        if (!regiment.deployed) line.placements.push_back({regiment.id.text()});
    }
    carry_out(line);
}

void Desk::point_off_field(glm::vec2 pointer) {
    pointer_ = pointer;
    own_controls().forget_pointer();
    viewfinder_.let_go();
}

void Desk::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    pointer_ = event.pointer;
    if (event.kind == press) pressed_at_ = pointer_;
    if ((event.kind == keystroke && handle_shortcut(event)) || vantage_.is_curtained()) return;

    const bool commanding = vantage_.command().has_value();
    if (!commanding && event.kind == release && glm::distance(pressed_at_, pointer_) < 5) {
        inspected_ = viewfinder_.picking_at(pointer_).spot_at(pointer_).regiment;
    }
    if (viewfinder_.handle(event, !commanding) || !commanding) return;
    carry_out(own_controls().handle(event, view(), viewfinder_.picking_at(pointer_)));
    if (controls().keyboard_has_cursor()) viewfinder_.keep_in_view(to_metres(controls().cursor().ground));
}

bool Desk::handle_shortcut(const InputEvent& event) {
    if (vantage_.is_curtained()) {
        if (event.key == key::enter && !event.modifiers.control) vantage_.lift_curtain();
        return true;
    }

    if (handle_time_key(event)) return true;
    if (event.modifiers.alt && event.key >= '0' && event.key <= '9' &&
        answer(event.key == '0' ? std::nullopt : std::optional(static_cast<std::size_t>(event.key - '1'))))
        return true;

    const Viewer viewer = vantage_.viewer();
    const Seat next_seat{viewer ? viewer->index + 1 : 0};
    switch (event.key) {
        case 'f': viewfinder_.toggle_director(); return true;
        case 'n': skip_turns(); return true;
        case 'w':
            if (vantage_.is_split()) {
                vantage_.look_through(spectator);
            } else {
                next_seat.index < status().participants.size() ? vantage_.look_through(next_seat) : vantage_.split();
            }
            return true;
        case key::escape:
            if (vantage_.is_live()) {
                own_controls().commander().cancel();
            } else if (!inspected_) {
                go_live();
            }
            inspected_.reset();
            return true;
        case key::enter:
            if (vantage_.is_recapping()) {
                vantage_.skip_recap();
                return true;
            }
            if (event.modifiers.control) finish_step();
            return event.modifiers.control;
        default: return false;
    }
}

void Desk::carry_out(const OrderControls::Outcome& outcome) {
    const auto seat = vantage_.command();
    if (!outcome) tell(outcome.error().message);
    if (!outcome || !*outcome || !seat) return;
    notice_.reset();
    if (const auto* deploy = std::get_if<battle::Deploy>(&**outcome)) {
        if (const auto placed = seat->submit(*deploy); !placed) tell(placed.error().message);
    } else if (const auto receipts = seat->submit(std::get<battle::Orders>(**outcome)); !receipts) {
        tell(receipts.error().message);
    } else {
        for (const auto& receipt : *receipts) {
            if (!receipt) {
                tell(receipt.error().message);
            } else if (!receipt->notes.empty() && !notice_) {
                tell(receipt->notes.front());
            }
        }
    }
}

void Desk::choose(Aim aim) {
    carry_out(own_controls().choose(view(), aim));
}

void Desk::pick(battle::RegimentId regiment, bool adding) {
    Commander& commander = own_controls().commander();
    const auto place = view().whereabouts(regiment);
    if (place && commander.aim() && commander.aim()->needs_target()) {
        carry_out(commander.point_at(view(), {*place, regiment}));
    } else {
        commander.select(view(), {regiment}, adding);
    }
}

void Desk::send_to(glm::vec2 place) {
    carry_out(own_controls().commander().point_at(view(), {to_point(place)}));
}

void Desk::finish_step() {
    const auto seat = vantage_.command();
    if (!seat || !status().awaits(seat->seat())) return;
    if (const auto turn = status().turn) {
        if (const auto ended = seat->end_turn(*turn, battle::Orders{}); !ended) tell(ended.error().message);
    } else {
        carry_out(battle::Deploy{{}, true});
    }
}

void Desk::skip_turns() {
    const auto seat = vantage_.command();
    if (!seat || !status().turn) return;
    auto& skipper = skippers_[seat->seat().index];
    skipper = skipper ? std::nullopt : std::optional(TurnSkipper(*seat));
}

bool Desk::is_skipping_turns() const {
    const Viewer viewer = vantage_.viewer();
    return viewer && skippers_[viewer->index];
}

void Desk::take_over(Seat seat, bool taken) {
    if (!change_room([&](match::Room& room, match::WallTime now) { return room.take_over(seat, taken, now); })) return;
    vantage_.look_through(taken ? seat : spectator);
}

void Desk::begin_playtest() {
    if (!vantage_.is_live()) return;
    // The player stays with their own army until they choose another view.
    vantage_.look_through(vantage_.viewer());
    vantage_.host().adjust_room(vantage_.room_id(), [](match::Room& room, match::WallTime) { room.begin_playtest(); });
}

bool Desk::change_room(const std::function<Result<>(match::Room&, match::WallTime)>& change) {
    const auto done = vantage_.host().change_room(vantage_.room_id(), change);
    if (!done) tell(done.error().message);
    return done.has_value();
}

void Desk::tell(std::string text) {
    const bool by_keyboard = vantage_.command() && controls().keyboard_has_cursor();
    const float reading_time = 2.5F + static_cast<float>(text.size()) / 30;
    notice_ = {std::move(text),
               by_keyboard ? panes().front().pixel_of(to_metres(controls().cursor().ground)) : pointer_, reading_time};
}

bool Desk::is_singled_out(battle::RegimentId regiment) const {
    return vantage_.command() ? controls().commander().is_selected(regiment) : inspected_ == regiment;
}

std::optional<battle::RegimentId> Desk::inspected() const {
    if (!vantage_.command()) return inspected_;
    if (const auto pointed_at = controls().cursor().regiment) return pointed_at;
    const auto& selection = controls().commander().selection();
    return selection.empty() ? std::nullopt : std::optional(selection.front());
}

}  // namespace sandtable::app
