#include "app/games/battle/editor/ui/battle_editor.hpp"

#include "app/games/battle/input/battle_input.hpp"
#include "app/games/battle/scene/battle_scene.hpp"
#include "app/games/battle/setup/battle_config.hpp"
#include "app/games/battle/setup/moment_scenario.hpp"
#include "app/session/session.hpp"
#include "app/shell/match_controller.hpp"
#include "sim/battle/bots/bot_factory.hpp"

namespace sandtable::app {
namespace {

bool is_playing_bot(const match::Participant& player) {
    return player.kind == match::SeatKind::bot && player.name != "idle" && find_word(player.name, battle::bot_names());
}

FieldView field_view_of(const MatchController& controller) {
    return {controller.viewports().camera(), battle_input(controller).debug_overlays()};
}

/// While neither camera has been moved, each goes on showing the table from its own side.
FieldView carried_view(FieldView from, const FieldView& to) {
    if (from.camera.is_framing_table() && to.camera.is_framing_table()) from.camera = to.camera;
    from.overlays.forget_pointer();
    return from;
}

/// The presenter must allow every view.
Result<MomentScenario> scenario_shown(const MatchPresenter& presenter, std::uint64_t seed) {
    const match::RoomStatus& status = presenter.status();
    match::RoomSnapshot room{.per_viewer = {}, .seed = seed};
    SeatSet bots;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        room.per_viewer.push_back(*presenter.client().snapshot(seat));
        if (is_playing_bot(status.participants[seat.index])) bots.add(seat);
    }
    room.per_viewer.push_back(*presenter.client().snapshot(spectator));
    if (const ReplayClient* replay = presenter.replay_client())
        return scenario_of_moment(room, &replay->playback().replay().header(), bots);
    // There is none in the lobby, nor until the replay's first lines have been written.
    const auto recording = presenter.room().connection().open_recording();
    return scenario_of_moment(room, recording ? &recording->replay().header() : nullptr, bots);
}

}  // namespace

void BattleEditor::edit(MapToEdit map) {
    if (screen_) return screen_->edit_map(std::move(map));
    screen_ = std::make_unique<EditorScreen>(*session_, std::move(map));
}

Result<> BattleEditor::edit_if_loaded(Result<MapToEdit> map) {
    if (!map) return pass_on(map);
    edit(std::move(*map));
    return {};
}

Result<> BattleEditor::edit_shown_map(const MatchPresenter& presenter, const MatchConfig* lobby) {
    const std::size_t seats = presenter.status().participants.size();
    if (presenter.status().game != battle::game_name) return edit_if_loaded(blank_map_to_edit(*session_, seats));
    if (lobby != nullptr && !has_random_map(*lobby))
        return edit_if_loaded(load_map_to_edit(*session_, map_source_of(*lobby), 0, seats));
    const battle::View& view = battle_scene(presenter.scene()).view();
    const UnsavedMap terrain{{view.field->name(), {}, view.field->terrain(), {}}, view.rules};
    return edit_if_loaded(load_map_to_edit(*session_, terrain, seats));
}

Result<> BattleEditor::edit_shown_moment(const MatchController& controller) {
    const MatchPresenter& presenter = controller.presenter();
    const match::PlayerSnapshot* everything = presenter.client().snapshot(spectator);
    const auto seed = presenter.client().seed();
    if (everything == nullptr || !seed) {
        return refuse(error::forbidden,
                      "That would show what the fog hides. Switch on Playtest mode in Settings, or wait for the end.");
    }
    const auto view = everything->view_as<battle::View>();
    if (!view) return refuse(error::bad_argument, "Only a battle has a map to edit.");
    if (session_->options().sealed && !presenter.is_in_replay() && !presenter.live_status().result)
        return refuse(error::forbidden,
                      "This match is sealed, so nothing of it can be put on disk until it has ended.");

    auto moment = scenario_shown(presenter, *seed);
    if (!moment) return pass_on(moment);
    remember_hidden_enemies(*moment, *view->field);
    std::vector<PlaytestPlayer> players;
    for (const match::Participant& player : everything->status.participants) {
        if (is_playing_bot(player))
            moment->map.armies[players.size()].bot = player.name == battle::default_bot ? "" : player.name;
        // An agent's army goes on with the orders that it had.
        players.push_back(player.kind == match::SeatKind::human ? PlaytestPlayer::you
                          : is_playing_bot(player)              ? PlaytestPlayer::bot
                                                                : PlaytestPlayer::orders);
    }
    auto map = load_moment_to_edit(*session_, {std::move(moment->map), view->rules});
    if (!map) return pass_on(map);
    map->players = std::move(players);
    map->view = field_view_of(controller);
    edit(std::move(*map));
    return {};
}

Result<> BattleEditor::edit_file(const std::filesystem::path& file) {
    return edit_if_loaded(load_map_to_edit(*session_, file.string(), 0, min_seats));
}

void BattleEditor::copy_view_to(MatchController& controller) {
    const FieldView view = carried_view(screen_->editor().view().field_view(), field_view_of(controller));
    controller.viewports().set_camera(view.camera);
    battle_input(controller).debug_overlays() = view.overlays;
}

void BattleEditor::copy_view_from(const MatchController& controller) {
    EditorView& view = screen_->editor().view();
    view.set_field_view(carried_view(field_view_of(controller), view.field_view()));
}

bool BattleEditor::has_work() const {
    if (!screen_) return false;
    const MapDocument& document = screen_->editor().document();
    return document.file() || document.is_unsaved() || document.undo_stack().can_redo() || screen_->has_playtest();
}

bool BattleEditor::is_editing(const std::filesystem::path& file) const {
    return screen_ && screen_->editor().document().file() == file;
}

void BattleEditor::on_reload(const ReloadReport& report) {
    if (screen_) screen_->on_reload(report);
}

void BattleEditor::quit() {
    has_quit_ = !screen_;
    if (screen_) screen_->quit();
}

GameEditor::Request BattleEditor::take_request() {
    if (screen_) return screen_->take_request();
    return has_quit_ ? Request::quit : Request::none;
}

}  // namespace sandtable::app
