#include "app/games/battle/editor/map_editor.hpp"

#include <algorithm>

#include "app/games/battle/editor/view_conversion.hpp"

namespace sandtable::app {
namespace {

/// With more corners than this, plotting the route graph at every motion would make a drag stutter.
constexpr std::size_t most_corners_while_dragging = 260;

}  // namespace

Editor::Editor(Document document, std::size_t seats) : document_(std::move(document)), seats_(seats) {
    viewfinder_.reset(pi / 2);
    advance(0);
}

void Editor::set_window(glm::vec2 size, const Rect& area, const Rect& stage) {
    viewfinder_.set_window(size, area, stage);
    advance(0);
}

bool Editor::advance(float seconds) {
    const std::pair now(draft().version(), seats());
    const bool changed = std::exchange(staged_, now) != now;
    if (changed) restage();
    return viewfinder_.show({scene_}, seconds, true) || changed;
}

void Editor::restage() {
    const bool is_sketching = draft().is_sketching();
    auto field = scene_ ? scene_->view().field : nullptr;
    const bool is_current = field && field->terrain() == map().terrain && scene_->view().rules == draft().rules();
    if (!is_current && (!is_sketching || field->graph(false).corners().size() <= most_corners_while_dragging))
        field = std::make_shared<const battle::Battlefield>(map().name, map().terrain, rules().ground);
    auto land = scene_ ? scene_->shared_land() : nullptr;
    // Painting the ground takes too long for every motion, so a drag shows as an outline.
    if (!is_sketching) land = Land::of(*field, land);
    scene_ = std::make_shared<BattleScene>(
        std::make_shared<const battle::View>(view_of_map(map(), draft().rules(), field, seats())), land, Chronicle());
    warnings_ = content::review_map(map(), *field, seats());
    if (recruiting_for.index >= seats()) recruiting_for = {};
    if (recruit_type >= rules().units.size()) recruit_type = 0;
    if (!is_sketching) note(document_.keep_safe());
}

bool Editor::note(const Result<>& outcome) {
    if (!outcome) tell(outcome.error().message);
    return outcome.has_value();
}

void Editor::tell(std::string text) {
    message_ = std::move(text);
}

bool Editor::replace_map(const battle::Map& map) {
    drag_.reset();
    message_.clear();
    seats_ = seats();
    const bool done = note(draft().change(map));
    advance(0);
    return done;
}

bool Editor::edit(const std::function<void(MapEdit&)>& change) {
    // Or the piece that `change` names might be one that only the sketch has.
    draft().commit();
    MapEdit changed = edit_of(draft().settled());
    change(changed);
    return replace_map(changed.result());
}

void Editor::erase_selected() {
    const auto piece = selected();
    selected_.reset();
    if (piece) edit([&](MapEdit& map) { map.erase(*piece); });
}

void Editor::set_seats(std::size_t seats) {
    edit([&](MapEdit& map) { map.set_seats(seats); });
    seats_ = seats;
}

void Editor::take_tool(Tool tool) {
    finish_river();
    instruments_.stop_probing();
    message_.clear();
    tool_ = tool;
}

void Editor::undo() {
    if (!river_so_far_.empty()) return river_so_far_.pop_back();
    drag_.reset();
    message_.clear();
    draft().undo();
}

void Editor::redo() {
    drag_.reset();
    message_.clear();
    draft().redo();
}

std::optional<Piece> Editor::selected() const {
    return selected_ && std::ranges::count(pieces_of(map()), *selected_) > 0 ? selected_ : std::nullopt;
}

Pose Editor::pose_of(Piece regiment) const {
    const battle::OwnRegiment* staged = scene_->view().find_own(regiment.regiment());
    return staged == nullptr ? Pose{} : staged->pose;
}

void Editor::point_off_field() {
    pointer_.reset();
    cursor_.reset();
    instruments_.forget_pointer();
    viewfinder_.let_go();
    if (std::exchange(drag_, std::nullopt)) draft().commit();
}

}  // namespace sandtable::app
