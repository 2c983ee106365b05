#include "app/games/battle/editor/map_editor.hpp"

#include <algorithm>

#include "app/games/battle/editor/view_conversion.hpp"

namespace sandtable::app {
namespace {

/// With more corners than this, plotting the route graph at every motion would make a drag stutter.
constexpr std::size_t most_corners_while_dragging = 260;

}  // namespace

MapEditor::MapEditor(MapDocument document, std::size_t seats) : document_(std::move(document)), seats_(seats) {
    viewports_.reset(pi / 2);
    advance(0);
}

void MapEditor::set_window(glm::vec2 size, const Rect& area, const Rect& stage) {
    viewports_.set_window(size, area, stage);
    advance(0);
}

bool MapEditor::advance(float seconds) {
    const std::pair now(undo_stack().version(), seats());
    const bool changed = std::exchange(staged_, now) != now;
    if (changed) restage();
    return viewports_.show({scene_}, seconds, true) || changed;
}

void MapEditor::restage() {
    const bool has_preview = undo_stack().has_preview();
    auto field = scene_ ? scene_->view().field : nullptr;
    const bool is_current = field && field->terrain() == map().terrain && scene_->view().rules == undo_stack().rules();
    if (!is_current && (!has_preview || field->graph(false).corners().size() <= most_corners_while_dragging))
        field = std::make_shared<const battle::Battlefield>(map().name, map().terrain, rules().ground);
    auto land = scene_ ? scene_->shared_land() : nullptr;
    // Painting the ground takes too long for every motion, so a drag shows as an outline.
    if (!has_preview) land = TerrainVisual::of(*field, land);
    scene_ = std::make_shared<BattleScene>(
        std::make_shared<const battle::View>(view_from_map(map(), undo_stack().rules(), field, seats())), land,
        BattleStats());
    warnings_ = content::lint_map(map(), *field, seats());
    if (new_regiment_seat.index >= seats()) new_regiment_seat = {};
    if (new_regiment_type >= rules().units.size()) new_regiment_type = 0;
    if (!has_preview) note(document_.update_autosave());
}

bool MapEditor::note(const Result<>& outcome) {
    if (!outcome) show_message(outcome.error().message);
    return outcome.has_value();
}

void MapEditor::show_message(std::string text) {
    message_ = std::move(text);
}

bool MapEditor::replace_map(const battle::Map& map) {
    drag_.reset();
    message_.clear();
    seats_ = seats();
    const bool done = note(undo_stack().change(map));
    advance(0);
    return done;
}

bool MapEditor::edit(const std::function<void(MapEdit&)>& change) {
    // Or the piece that `change` names might be one that only the sketch has.
    undo_stack().commit();
    MapEdit changed = edit_of(undo_stack().committed());
    change(changed);
    return replace_map(changed.result());
}

void MapEditor::erase_selected() {
    const auto object = selected();
    selected_.reset();
    if (object) edit([&](MapEdit& map) { map.erase(*object); });
}

void MapEditor::set_seats(std::size_t seats) {
    edit([&](MapEdit& map) { map.set_seats(seats); });
    seats_ = seats;
}

void MapEditor::set_tool(EditorTool tool) {
    finish_river();
    debug_overlays_.stop_probing();
    message_.clear();
    tool_ = tool;
}

void MapEditor::undo() {
    if (!river_so_far_.empty()) return river_so_far_.pop_back();
    drag_.reset();
    message_.clear();
    undo_stack().undo();
}

void MapEditor::redo() {
    drag_.reset();
    message_.clear();
    undo_stack().redo();
}

std::optional<MapObject> MapEditor::selected() const {
    return selected_ && std::ranges::count(objects_of(map()), *selected_) > 0 ? selected_ : std::nullopt;
}

Pose MapEditor::pose_of(MapObject regiment) const {
    const battle::OwnRegiment* staged = scene_->view().find_own(regiment.regiment());
    return staged == nullptr ? Pose{} : staged->pose;
}

void MapEditor::pointer_left_field() {
    pointer_.reset();
    cursor_.reset();
    debug_overlays_.forget_pointer();
    viewports_.let_go();
    if (std::exchange(drag_, std::nullopt)) undo_stack().commit();
}

}  // namespace sandtable::app
