#include "app/shell/window/editor_mode.hpp"

#include <algorithm>

#include "app/shell/panels/notice_card.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::app {

EditorMode::EditorMode(WindowServices& services, RoomSwitcher& rooms) : services_(&services), rooms_(&rooms) {
    const auto has_editor = [](const GameModule& game) { return game.make_editor != nullptr; };
    editor_ = std::ranges::find_if(services.games, has_editor)->make_editor(services.session);
}

bool EditorMode::is_testing_map() const {
    const MatchPresenter& presenter = rooms_->shown().presenter();
    return presenter.room_id() == test_room_ && presenter.live_status().match_number == test_match_ &&
           !presenter.is_in_replay();
}

void EditorMode::show() {
    is_shown_ = true;
    services_->dialogs.clear();
    RoomScreen& room = rooms_->shown();
    room.chat().close();
    if (room.presenter().is_replay_from_editor()) room.controller().go_live();
    if (!room.presenter().is_live()) std::ignore = room.controller().presenter().send(command::Pause{});
    room.controller().send(command::PauseIfNoAgentPlays{});
}

void EditorMode::show_if_loaded(const Result<>& loaded) {
    loaded ? show() : rooms_->shown().controller().show_notice(loaded.error().message);
}

void EditorMode::open() {
    if (rooms_->shown().presenter().is_curtained()) return;
    if (is_testing_map()) editor_->copy_view_from(rooms_->shown().controller());
    is_testing_map() || editor_->has_work() ? show() : edit_shown_map();
}

void EditorMode::edit_shown_map() {
    const RoomScreen& room = rooms_->shown();
    show_if_loaded(editor_->edit_shown_map(room.presenter(), room.is_in_lobby() ? &room.lobby().config() : nullptr));
}

void EditorMode::edit_shown_moment() {
    show_if_loaded(editor_->edit_shown_moment(rooms_->shown().controller()));
}

// The map is played in a room of its own, so that no other match is ended by it.
Result<> EditorMode::test_map() {
    RoomManager& manager = services_->session.rooms();
    MatchConfig config = editor_->test_match();
    const bool has_room =
        std::ranges::count(manager.ids(), test_room_) > 0 && manager.status(test_room_).match_number == test_match_;
    if (has_room) {
        if (auto done = manager.set_up(test_room_, config, os::random_seed()); !done) return done;
    } else {
        const auto added = manager.add(config);
        if (!added) return pass_on(added);
        test_room_ = *added;
    }
    // Started before it is entered, or its lobby would set another match up.
    manager.start(test_room_);
    rooms_->enter(test_room_);
    MatchController& controller = rooms_->shown().controller();
    controller.advance(0);
    controller.begin_playtest();
    editor_->copy_view_to(controller);
    test_match_ = controller.status().match_number;
    hide();
    return {};
}

void EditorMode::watch(ReplayToWatch replay) {
    MatchController& controller = rooms_->shown().controller();
    controller.watch(std::move(replay.playback), 0);
    controller.presenter().mark_replay_from_editor();
    controller.presenter().scrub_to(replay.time);
    controller.viewports().look_at(replay.place);
    hide();
}

void EditorMode::draw() {
    Rect cards =
        notice_area(editor_->draw(services_->reloader.renderer(), services_->surface(), services_->settings.quality()));
    services_->reloader.draw_card(cards);
}

void EditorMode::handle_request() {
    if (auto replay = editor_->take_replay_to_watch()) watch(std::move(*replay));
    switch (editor_->take_request()) {
        case GameEditor::Request::none: break;
        case GameEditor::Request::leave: hide(); break;
        case GameEditor::Request::quit: has_quit_ = true; break;
        case GameEditor::Request::play:
            if (const auto begun = test_map(); !begun) editor_->show_message(begun.error().message);
    }
}

void EditorMode::quit() {
    editor_->quit();
    handle_request();
    // The editor is asking about unsaved work.
    if (!has_quit_) show();
}

}  // namespace sandtable::app
