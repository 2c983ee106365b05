#include "app/shell/window/main_window.hpp"

#include <cmath>

#include <fmt/format.h>

#include "app/platform/screen_saver.hpp"
#include "app/session/terminal.hpp"
#include "app/shell/key_catalog.hpp"
#include "app/shell/match_keys.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

MainWindow::MainWindow(Window& window, Session& session, GameModules games, std::filesystem::path settings_file)
    : services_{window,
                session,
                games,
                {std::move(settings_file),
                 window.is_software_rendered() ? GraphicsQuality::light : GraphicsQuality::full},
                {session, games}},
      rooms_(services_),
      editor_(services_, rooms_),
      menu_(services_, rooms_, editor_),
      sound_(games) {
    for (const std::string& problem : KeyCatalog(games).problems(services_.settings.settings().keys))
        log("the keys in settings.json have a fault. " + problem);
}

bool MainWindow::advance(float seconds) {
    const bool has_reloaded = services_.reloader.update(editor_.editor(), editor_.is_shown());
    const KeyBindings& keys = services_.settings.settings().keys;
    services_.window.input().set_text_field_keys(
        {keys.chord_of(match_key::chat).key, keys.chord_of(match_key::console).key});
    services_.window.input().set_scroll_mode(settings().scrolling);
    const bool has_scrolled = !editor_.is_shown() && room().scroll(seconds);
    const bool room_changed = room().advance(seconds) || has_scrolled;
    sound_.update(editor_.is_shown() ? nullptr : &room().controller(), services_.settings.settings().volume, seconds);
    const bool scene_changed = editor_.is_shown() ? editor_.editor().advance(seconds) : room_changed;
    services_.window.geometry().set_interface_percent(settings().interface_percent);
    update_screen_saver(seconds);
    if (!adapts_resolution()) resolution_ = {};
    resolution_.advance(seconds, scene_changed);
    return scene_changed || has_reloaded || services_.dialogs.is_busy() || resolution_.scale() != services_.field_scale;
}

void MainWindow::update_screen_saver(float seconds) {
    screen_saver_.advance(editor_.is_shown() ? nullptr : &room().presenter(), seconds);
    // The clean view may be on air, also between matches.
    const bool is_watched = screen_saver_.is_match_moving() || services_.clean_view.is_on();
    keep_screen_on(is_watched && services_.window.is_in_front());
}

bool MainWindow::adapts_resolution() {
    return quality() == GraphicsQuality::light && settings().dynamic_resolution;
}

void MainWindow::measure_frame() {
    const double scale = services_.field_scale;
    // A test's pixels must not depend on the machine's speed.
    const double seconds = ui::test_dump::is_enabled() ? ui::test_dump::pretended_frame_s() * scale * scale
                                                       : services_.window.wait_until_drawn();
    resolution_.record(
        {seconds, services_.reloader.renderer().take_camera_moved(), services_.window.size_in_pixels().y});
}

bool MainWindow::shows_timer() const {
    return !editor_.is_shown() && (services_.dialogs.shows_timer(room().presenter()) || room().shows_timer());
}

bool MainWindow::draw_frame() {
    Window& window = services_.window;
    const std::vector<InputEvent> inputs = window.begin_frame();
    for (const InputEvent& event : inputs) handle(event);
    const auto dropped = window.take_dropped_file();
    if (dropped) menu_.open_file(*dropped);
    const bool is_closing = window.take_close_request();
    if (is_closing) editor_.quit();

    services_.field_scale = resolution_.scale();
    editor_.is_shown() ? editor_.draw() : draw_room();
    record_facts();
    window.end_frame();
    if (adapts_resolution()) measure_frame();
    window.show_frame();
    ++frames_drawn_;
    ui::test_dump::end_frame(window.density());
    editor_.handle_request();
    return !inputs.empty() || dropped || is_closing;
}

void MainWindow::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (event.kind == keystroke || event.kind == release) {
        ++inputs_handled_;
        last_input_frame_ = frames_drawn_;
    }
    if (editor_.is_shown()) {
        editor_.editor().handle(event);
        // At once, since the next key may be meant for the match.
        editor_.handle_request();
    } else if ((event.kind == keystroke || event.kind == typing) && room().chat().is_open()) {
        room().chat().handle(event, room().controller());
    } else if (event.kind != keystroke || services_.clean_view.is_on() || !menu_.handle_key(event)) {
        const bool was_watching_for_editor = room().presenter().is_replay_from_editor();
        room().handle(event);
        // Esc has left a playtest's replay.
        if (was_watching_for_editor && !room().presenter().is_in_replay()) editor_.show();
    }
}

void MainWindow::draw_room() {
    menu_.run(room().draw(editor_.is_testing_map()));
    // A dialog or a notice may hold an address, a code or a path.
    if (services_.clean_view.is_on()) return;
    if (welcome_ && welcome_->is_open(room().controller()) && services_.dialogs.empty())
        menu_.run(welcome_->draw(room().controller()));
    menu_.run(services_.dialogs.draw(room().controller()));
    MatchController& controller = room().controller();
    if (const auto saved = services_.settings.save_if_changed(); !saved) controller.show_notice(saved.error().message);
    if (const auto& notice = controller.notice()) ui::draw_tooltip(notice->pixel, notice->text, ui::accent);
}

void MainWindow::record_facts() const {
    if (!ui::test_dump::is_enabled()) return;
    ui::test_dump::record_number("inputs", inputs_handled_);
    ui::test_dump::record_number("input_frame", last_input_frame_);
    ui::test_dump::record_number("frame", frames_drawn_);
    ui::test_dump::record_number("draw_calls", room().draw_calls());
    ui::test_dump::record_number("field_percent", std::round(services_.field_scale * 100));
    const glm::ivec2 pixels = services_.window.size_in_pixels();
    ui::test_dump::record_fact("window_size", fmt::format("{}x{}", pixels.x, pixels.y));
    ui::test_dump::record_number("maximised", services_.window.geometry().placement().maximised ? 1 : 0);
    ui::test_dump::record_number("density_percent", std::round(services_.window.density() * 100));
    ui::test_dump::record_number("keeps_screen_on", keeps_screen_on() ? 1 : 0);
    ui::test_dump::record_fact("screen", editor_.is_shown() ? "editor" : "room");
    ui::test_dump::record_fact("sound", sound_.state());
}

}  // namespace sandtable::app
