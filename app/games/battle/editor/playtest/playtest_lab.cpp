#include "app/games/battle/editor/playtest/playtest_lab.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "app/games/battle/editor/editor_keys.hpp"

namespace sandtable::app {
namespace {

/// A press that moves further than this pans the camera, and picks no spot.
constexpr float max_spot_click_pixels = 4;

}  // namespace

void PlaytestLab::open_and_play(MapEditor& editor) {
    open(editor);
    const bool has_games = runner_.is_running() || runner_.games_done() > 0;
    if (is_open_ && (!has_games || runner_.change(editor) != PlaytestChange::none)) runner_.play(editor);
}

void PlaytestLab::open(MapEditor& editor) {
    if (is_open_ || !editor.finish_tool()) return;
    is_open_ = true;
    selection_ = editor.selection();
    editor.set_tool(EditorTool::select);
    editor.select(std::nullopt);
}

void PlaytestLab::close(MapEditor& editor) {
    if (!std::exchange(is_open_, false)) return;
    editor.select_many(selection_);
    loader_.cancel();
    heat_.clear_spot();
    HeatChoice choice = heat_.choice();
    choice.version = HeatVersion::after;
    heat_.choose(choice);
}

void PlaytestLab::clear() {
    is_open_ = false;
    runner_.clear();
    loader_.cancel();
    heat_ = {};
}

bool PlaytestLab::advance() {
    const bool has_news = runner_.update();
    heat_.set_results(runner_.results());
    return has_news || loader_.is_ready();
}

void PlaytestLab::handle(const InputEvent& event, MapEditor& editor) {
    using enum InputEvent::Kind;
    EditorView& view = editor.view();
    if (event.kind == typing || view.handle_debug_input(event)) return;
    if (event.kind == keystroke && handle_key(event, editor)) return;
    if (event.kind == press && event.button == MouseButton::left) pressed_at_ = event.pointer;
    if (event.kind == release && event.button == MouseButton::left) {
        const auto start = std::exchange(pressed_at_, std::nullopt);
        if (start && glm::distance(*start, event.pointer) < max_spot_click_pixels) {
            editor.show_message("");
            const Point place = view.ground_at(event.pointer, 2 * half_field);
            place == view.ground_at(event.pointer) ? heat_.pick_spot(place) : heat_.clear_spot();
        }
    }
    view.handle_camera_input(event, true);
}

bool PlaytestLab::handle_key(const InputEvent& event, MapEditor& editor) {
    if (event.modifiers.control) return (event.key == 'z' || event.key == 'y') && handle_editor_key(event, editor);
    if (event.key == key::escape) {
        loader_.cancel();
        heat_.spot() ? heat_.clear_spot() : close(editor);
    } else if (event.key == ' ') {
        runner_.is_running() ? runner_.stop() : runner_.play(editor);
    } else if (event.key == key::enter) {
        open_moment(0);
    } else if (std::ranges::count(tool_keys, event.key) > 0) {
        close(editor);
        return handle_editor_key(event, editor);
    } else {
        return handle_heat_key(event.key);
    }
    return true;
}

bool PlaytestLab::handle_heat_key(Key key) {
    HeatChoice choice = heat_.choice();
    if (key == '0') {
        choice.kind.reset();
    } else if (key >= '1' && std::cmp_less(key - '1', playtest::heat_kind_names.size())) {
        choice.kind = static_cast<playtest::HeatKind>(key - '1');
    } else if (key == key::tab) {
        // A seat past the last one counts as all of them.
        choice.seat = Seat{choice.seat ? choice.seat->index + 1 : 0};
    } else if (key == 'b') {
        choice.version = choice.version == HeatVersion::before ? HeatVersion::after : HeatVersion::before;
    } else {
        return false;
    }
    heat_.choose(choice);
    return true;
}

void PlaytestLab::show_finding(const playtest::Finding& finding, MapEditor& editor) {
    heat_.choose({.kind = finding.kind});
    heat_.pick_spot(finding.place);
    editor.view().look_at(finding.place);
}

void PlaytestLab::open_moment(std::size_t index) {
    const auto& spot = heat_.spot();
    if (spot && index < spot->moments.size()) loader_.load(spot->games->variant, spot->moments[index]);
}

std::optional<ReplayToWatch> PlaytestLab::take_replay(MapEditor& editor) {
    auto loaded = loader_.take();
    if (!loaded) return std::nullopt;
    if (*loaded) return std::move(**loaded);
    editor.show_message("That game cannot be opened. " + loaded->error().message);
    return std::nullopt;
}

}  // namespace sandtable::app
