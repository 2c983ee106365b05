#include "app/shell/window/menu_dispatcher.hpp"

#include <algorithm>
#include <array>

#include "app/shell/dialogs/branch_replay_dialog.hpp"
#include "app/shell/dialogs/help_dialog.hpp"
#include "app/shell/dialogs/key_bindings_dialog.hpp"
#include "app/shell/dialogs/message_dialogs.hpp"
#include "app/shell/dialogs/replay_browser.hpp"
#include "app/shell/dialogs/settings_dialog.hpp"
#include "app/shell/match_keys.hpp"
#include "app/shell/time_controls.hpp"
#include "app/shell/window/rooms_dialog.hpp"
#include "sim/arena/results_file.hpp"

namespace sandtable::app {
namespace {

/// The editor counts, since it plays its map in a room.
bool changes_a_room(MenuChoice choice) {
    using enum MenuChoice;
    return std::ranges::count(std::array{invite, new_match, rematch, next_level, challenges, next_challenge, resume,
                                         play_from_here, edit, edit_from_here},
                              choice) > 0;
}

}  // namespace

std::optional<MenuChoice> MenuDispatcher::shortcut_for(const InputEvent& event) const {
    using enum MenuChoice;
    if (services_->dialogs.is_typing(controller().presenter())) return std::nullopt;
    if (event.key == key::help) return services_->dialogs.has_in_front<HelpDialog>() ? close : help;
    // While a dialog is open its keys are its own, so that the list of keys can rebind these.
    if (services_->dialogs.empty() || services_->dialogs.has_in_front<MatchResultDialog>()) {
        if (controller().keys().matches(match_key::challenges, event)) return challenges;
        if (controller().keys().matches(match_key::briefing, event)) return briefing;
    }
    const bool is_curtained = controller().presenter().is_curtained();
    switch (event.modifiers.control ? event.key : 0) {
        case 'n': return rooms_->shown().is_in_lobby() ? none : new_match;
        case 'o': return is_curtained ? none : replays;
        case 't': return is_curtained ? none : ratings;
        case 'i': return invite;
        case 'e': return event.modifiers.shift ? edit_from_here : edit;
        case 'l': return rooms;
        default: return std::nullopt;
    }
}

bool MenuDispatcher::handle_key(const InputEvent& event) {
    if (services_->dialogs.empty() && rooms_->shown().console().handle_key(event, controller())) return true;
    // The end screen must not swallow the clean view's key.
    if (services_->dialogs.has_in_front<MatchResultDialog>() &&
        controller().keys().matches(match_key::clean_view, event))
        return false;
    if (const auto choice = shortcut_for(event)) {
        run(*choice);
    } else if (!services_->dialogs.empty()) {
        run(services_->dialogs.handle_key(event, controller()));
    } else if (controller().keys().matches(match_key::play_from_here, event) && !controller().presenter().is_live()) {
        run(MenuChoice::play_from_here);
    } else {
        return false;
    }
    return true;
}

void MenuDispatcher::run(MenuChoice choice) {
    if (controller().presenter().room().connection().is_watch_only() && changes_a_room(choice))
        return controller().show_notice(refuse_to_change_arena().error().message);
    DialogStack& dialogs = services_->dialogs;
    switch (choice) {
        case MenuChoice::none: break;
        case MenuChoice::close: dialogs.pop(); break;
        case MenuChoice::help: dialogs.push(std::make_shared<HelpDialog>()); break;
        case MenuChoice::key_bindings:
            dialogs.push(std::make_shared<KeyBindingsDialog>(services_->settings.settings().keys, services_->games));
            break;
        case MenuChoice::settings:
            dialogs.open(std::make_shared<SettingsDialog>(services_->settings, services_->window.geometry()));
            break;
        case MenuChoice::rooms: dialogs.open(std::make_shared<RoomsDialog>(services_->session, *rooms_)); break;
        case MenuChoice::replays: dialogs.open(std::make_shared<ReplayBrowser>(services_->session)); break;
        case MenuChoice::ratings: show_ratings(); break;
        case MenuChoice::invite: rooms_->shown().open_invite_dialog(); break;
        case MenuChoice::result: rooms_->shown().ask_for_result(); break;
        case MenuChoice::new_match:
        case MenuChoice::challenges: leave_match(choice); break;
        case MenuChoice::next_challenge:
            dialogs.clear();
            rooms_->shown().play_next_challenge();
            break;
        case MenuChoice::next_level:
            dialogs.clear();
            rooms_->shown().play_next_level();
            break;
        case MenuChoice::briefing: rooms_->shown().open_briefing(); break;
        case MenuChoice::rematch: start_rematch(); break;
        case MenuChoice::watch_replay: watch(controller().presenter().room().connection().open_recording()); break;
        case MenuChoice::export_match: offer_export(); break;
        case MenuChoice::go_live: controller().go_live(); break;
        case MenuChoice::resume: jump_to_end(controller()); [[fallthrough]];
        case MenuChoice::play_from_here: offer_branch(); break;
        case MenuChoice::edit: editor_->open(); break;
        case MenuChoice::edit_this_map: editor_->edit_shown_map(); break;
        case MenuChoice::edit_from_here: editor_->edit_shown_moment(); break;
        case MenuChoice::console: rooms_->shown().toggle_console(); break;
        case MenuChoice::save_check: save_check(); break;
    }
}

void MenuDispatcher::leave_match(MenuChoice choice) {
    DialogStack& dialogs = services_->dialogs;
    if (has_match_to_lose(controller().presenter().live_status()) && !dialogs.has_in_front<ConfirmNewMatchDialog>())
        return dialogs.push(std::make_shared<ConfirmNewMatchDialog>(choice));
    dialogs.clear();
    choice == MenuChoice::challenges ? rooms_->shown().open_challenges() : rooms_->shown().open_lobby();
}

void MenuDispatcher::start_rematch() {
    services_->dialogs.clear();
    if (const auto begun = services_->session.rooms().rematch(rooms_->shown_id()); !begun)
        controller().show_notice(begun.error().message);
}

void MenuDispatcher::watch(Result<replay::Playback> playback) {
    if (!playback) return services_->dialogs.push(std::make_shared<ReplayErrorDialog>(playback.error()));
    services_->dialogs.clear();
    controller().watch(std::move(*playback));
}

void MenuDispatcher::offer_branch() {
    MatchPresenter& presenter = controller().presenter();
    const ReplayClient* replay = presenter.replay_client();
    if (replay == nullptr) return;
    if (const auto possible = replay->check_can_branch(replay->moment()); !possible)
        return controller().show_notice(possible.error().message);
    std::ignore = presenter.send(command::Pause{});
    services_->dialogs.open(std::make_shared<BranchReplayDialog>(services_->session, presenter.status(),
                                                                 replay->playback().replay().header().seats));
}

void MenuDispatcher::offer_export() {
    MatchPresenter& presenter = controller().presenter();
    auto source = export_source_of(presenter);
    if (!source) return controller().show_notice(source.error().message);
    if (!presenter.is_live()) std::ignore = presenter.send(command::Pause{});
    if (!export_) export_ = std::make_shared<ExportDialog>(services_->session.options().data_dir / "exports");
    export_->set_source(std::move(*source));
    services_->dialogs.push(export_);
}

void MenuDispatcher::save_check() {
    if (!saved_check_ || !saved_check_->is_saving()) {
        auto source = check_source_of(controller());
        if (!source) return controller().show_notice(source.error().message);
        if (!controller().presenter().is_live()) std::ignore = controller().presenter().send(command::Pause{});
        const Session& session = services_->session;
        saved_check_ = std::make_shared<SaveCheckDialog>(std::move(*source), session.games(),
                                                         session.options().data_dir / "checks");
    }
    services_->dialogs.push(saved_check_);
}

void MenuDispatcher::show_ratings(const std::vector<std::filesystem::path>& files,
                                  const std::vector<std::string>& mixed, bool is_anchored) {
    if (ratings_ && files.empty()) {
        ratings_->refresh();
    } else {
        Session& session = services_->session;
        ratings_ = std::make_shared<RatingsDialog>(
            session, ArenaResultsList(session.options().arena_dir(), files, {session.games(), mixed, is_anchored}));
    }
    services_->dialogs.open(ratings_);
}

void MenuDispatcher::open_file(const std::filesystem::path& file) {
    const bool is_json = normalize_key(file.extension().string()) == ".json";
    if (editor_->is_shown() && is_json) return editor_->editor().drop_file(file);
    editor_->hide();
    services_->dialogs.clear();
    if (!controller().presenter().is_curtained()) {
        if (is_json) {
            // A file that is neither results nor a replay gets the editor's error.
            const auto loaded = editor_->editor().edit_file(file);
            if (loaded || !(arena::is_results_file(file) || replay::read_summary(file)))
                return editor_->show_if_loaded(loaded);
        }
        if (arena::is_results_file(file)) return show_ratings({file});
    }
    watch(services_->session.rooms().open_replay(file));
}

}  // namespace sandtable::app
