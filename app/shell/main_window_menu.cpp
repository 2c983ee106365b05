// The part of `Screen` that answers the menu and its keys, and shows the dialogs.

#include "app/arena/result_replay.hpp"
#include "app/shell/main_window.hpp"
#include "sim/match/room.hpp"

namespace sandtable::app {

constexpr int asked_for_again = -1;

bool MainWindow::handle_key(const InputEvent& event) {
    const auto shortcut = event.modifiers.control ? event.key : 0;
    const auto unless_curtained = [&](MenuChoice choice) {
        if (!controller_->presenter().is_curtained()) act_on(choice);
    };
    if (event.key == key::help) {
        act_on(dialog_ == Dialog::help ? MenuChoice::close : MenuChoice::help);
    } else if (shortcut == 'n') {
        if (!is_in_lobby()) act_on(MenuChoice::new_match);
    } else if (shortcut == 'o') {
        unless_curtained(MenuChoice::replays);
    } else if (shortcut == 't') {
        unless_curtained(MenuChoice::ratings);
    } else if (shortcut == 'i') {
        act_on(MenuChoice::invite);
    } else if (shortcut == 'e') {
        act_on(event.modifiers.shift ? MenuChoice::edit_from_here : MenuChoice::edit);
    } else if (shortcut == 'l') {
        act_on(MenuChoice::rooms);
    } else if (dialog_ == Dialog::rooms) {
        act_on(rooms_dialog_->handle_key(event));
    } else if (dialog_ != Dialog::none) {
        act_on(event.key == key::escape ? MenuChoice::close : choice_in_dialog(event));
    } else if (event.key == 'p' && !controller_->presenter().is_live()) {
        act_on(MenuChoice::play_from_here);
    } else if (event.key == ChatBox::opening_key && !is_in_lobby()) {
        chat_.open(*controller_);
    } else {
        return is_in_lobby() && lobby().handle_key(event.key, *controller_);
    }
    return true;
}

MenuChoice MainWindow::choice_in_dialog(const InputEvent& event) {
    if (dialog_ == Dialog::browser) return browser_->handle_key(event);
    if (dialog_ == Dialog::ratings) return ratings_->handle_key(event);
    if (dialog_ == Dialog::branch) return branch_dialog_->handle_key(event, *controller_);
    if (dialog_ == Dialog::abandon && event.key == key::enter) return MenuChoice::new_match;
    if (dialog_ == Dialog::refusal && event.key == key::enter) return MenuChoice::close;
    if (dialog_ != Dialog::result || !event.modifiers.control) return MenuChoice::none;
    if (event.key == 'w') return MenuChoice::watch_replay;
    return event.key == 'r' ? MenuChoice::rematch : MenuChoice::none;
}

void MainWindow::act_on(MenuChoice choice) {
    switch (choice) {
        case MenuChoice::none: break;
        case MenuChoice::invite: dialog_ = Dialog::invite; break;
        case MenuChoice::close: dialog_ = Dialog::none; break;
        case MenuChoice::help: dialog_ = Dialog::help; break;
        case MenuChoice::settings: dialog_ = Dialog::settings; break;
        case MenuChoice::rematch: rematch(); break;
        case MenuChoice::result: result_shown_of_match_ = asked_for_again; break;
        case MenuChoice::new_match: new_match(); break;
        case MenuChoice::rooms:
            rooms_dialog_.emplace(*session_, controller_->presenter().room_id());
            dialog_ = Dialog::rooms;
            break;
        case MenuChoice::enter_room:
            enter_room(rooms_dialog_->chosen());
            dialog_ = Dialog::none;
            break;
        case MenuChoice::new_room: new_room(); break;
        case MenuChoice::close_room: close_room(); break;
        case MenuChoice::replays:
            browser_.emplace(session_->replays_dir());
            dialog_ = Dialog::browser;
            break;
        case MenuChoice::open_replay: watch(session_->open_replay(browser_->chosen_file())); break;
        case MenuChoice::ratings: show_ratings(); break;
        case MenuChoice::open_result: watch(replay_of(ratings_->chosen(), *session_)); break;
        case MenuChoice::watch_replay: watch(controller_->presenter().follow_room()); break;
        case MenuChoice::edit: open_editor(); break;
        case MenuChoice::edit_this_map: edit_this_map(); break;
        case MenuChoice::edit_from_here: edit_from_here(); break;
        case MenuChoice::go_live: controller_->go_live(); break;
        case MenuChoice::resume: controller_->jump_to_end(); [[fallthrough]];
        case MenuChoice::play_from_here: offer_branch(); break;
    }
}

void MainWindow::new_match() {
    const bool must_ask = has_stakes(controller_->presenter().live_status()) && dialog_ != Dialog::abandon;
    dialog_ = must_ask ? Dialog::abandon : Dialog::none;
    if (must_ask) return;
    controller_->go_live();
    // The match that the lobby replaces has no more to say.
    result_shown_of_match_ = controller_->status().match_number;
    lobby().open(*controller_);
    // The next key may come in this same frame.
    controller_->advance(0);
}

void MainWindow::rematch() {
    dialog_ = Dialog::none;
    if (const auto begun = session_->rematch(controller_->presenter().room_id()); !begun)
        controller_->tell(begun.error().message);
}

void MainWindow::watch(Result<replay::Playback> playback) {
    if (playback) {
        dialog_ = Dialog::none;
        controller_->watch(std::move(*playback));
        return;
    }
    refusal_ = printable(playback.error().message, 600);
    if (dialog_ == Dialog::browser) return browser_->show_refusal(refusal_);
    if (dialog_ == Dialog::ratings) return ratings_->show_refusal(refusal_);
    dialog_ = Dialog::refusal;
}

void MainWindow::show_ratings(const std::vector<std::filesystem::path>& files, const std::vector<std::string>& mixed) {
    if (ratings_ && files.empty()) {
        ratings_->refresh();
    } else {
        ratings_.emplace(ResultsList(session_->options().arena_dir(), files, mixed));
    }
    dialog_ = Dialog::ratings;
}

void MainWindow::offer_branch() {
    ReplayPlayer* reel = controller_->presenter().reel();
    if (reel == nullptr) return;
    if (const auto possible = reel->check_can_branch(reel->moment()); !possible)
        return controller_->tell(possible.error().message);
    reel->pause();
    branch_dialog_.emplace(*session_, controller_->status());
    dialog_ = Dialog::branch;
}

void MainWindow::show_result_once() {
    const match::RoomStatus& status = controller_->status();
    // It waits for whoever is looking at the past, or choosing a replay or a room.
    if (!controller_->presenter().is_live() || dialog_ == Dialog::browser || dialog_ == Dialog::ratings ||
        dialog_ == Dialog::rooms)
        return;
    // Whoever tries a map wants to see the table.
    if (is_in_trial() && result_shown_of_match_ != asked_for_again) return;
    // The last turn is played out first.
    if (status.turn_based && controller_->presenter().scene().is_moving()) return;
    if (!status.result || std::exchange(result_shown_of_match_, status.match_number) == status.match_number) return;
    controller_->presenter().look_through(spectator);
    dialog_ = Dialog::result;
}

void MainWindow::put_away_what_is_out_of_place() {
    const MatchPresenter& presenter = controller_->presenter();
    if (presenter.is_curtained() && (dialog_ == Dialog::attached_agent || dialog_ == Dialog::invite))
        dialog_ = Dialog::none;
    if (presenter.is_in_replay() && dialog_ == Dialog::invite) dialog_ = Dialog::none;
    if (presenter.is_curtained() || !presenter.is_live() || is_in_lobby() || dialog_ != Dialog::none) chat_.close();
}

void MainWindow::draw_dialog() {
    switch (dialog_) {
        case Dialog::none: break;
        case Dialog::help: act_on(help_dialog(*controller_)); break;
        case Dialog::abandon: act_on(abandon_dialog()); break;
        case Dialog::result: act_on(result_dialog(*controller_)); break;
        case Dialog::settings: act_on(settings_dialog(settings_, automatic_quality(), *controller_)); break;
        case Dialog::seat: act_on(seat_dialog_.draw(*controller_, session_->public_url())); break;
        case Dialog::attached_agent: act_on(guest_dialog_.draw(*controller_)); break;
        case Dialog::invite: act_on(invite_dialog_.draw(*controller_, session_->public_url(), session_->url())); break;
        case Dialog::browser: act_on(browser_->draw(*controller_)); break;
        case Dialog::ratings: act_on(ratings_->draw()); break;
        case Dialog::branch: act_on(branch_dialog_->draw(*controller_)); break;
        case Dialog::rooms: act_on(rooms_dialog_->draw(controller_->presenter().room_id())); break;
        case Dialog::refusal: act_on(refusal_dialog(refusal_)); break;
    }
}

}  // namespace sandtable::app
