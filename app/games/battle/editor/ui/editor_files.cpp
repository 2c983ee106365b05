// The part of `EditorScreen` that opens, saves and recovers maps.

#include <nlohmann/json.hpp>

#include "app/games/battle/editor/ui/editor_screen.hpp"
#include "app/session/game_setup.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/core/json/json.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

MapToEdit assignment_of(Session& session, battle::Map map, std::optional<std::filesystem::path> file,
                        std::size_t seats) {
    return {{{std::move(map), session.library().rules()},
             std::move(file),
             MapDocument::Origin::on_record,
             session.options().data_dir},
            seats};
}

bool is_shipped(Session& session, const std::filesystem::path& file) {
    return file.parent_path().parent_path() == session.options().share_dir / "assets";
}

}  // namespace

MapToEdit blank_map_to_edit(Session& session, std::size_t seats) {
    return assignment_of(session, {"My map", {}, {}, {}}, std::nullopt, seats);
}

Result<MapToEdit> load_map_to_edit(Session& session, const std::string& source, std::uint64_t seed, std::size_t seats) {
    if (normalize_key(source) == content::random_map)
        return assignment_of(session, content::generate_map(seed, seats), std::nullopt, seats);
    const auto file = session.library().files().map_file(source);
    if (!file) return pass_on(file);
    // By this the library watches it.
    std::ignore = session.library().load_map(file->string());
    std::error_code ignored;
    const auto bytes = exists(*file, ignored) ? os::read_file(*file) : Result<std::string>("{}");
    auto map = content::parse_map(*file, bytes, *session.library().rules());
    if (!map) return pass_on(map);
    return assignment_of(session, std::move(*map), is_shipped(session, *file) ? std::nullopt : std::optional(*file),
                         seats);
}

Result<MapToEdit> load_map_to_edit(Session& session, const UnsavedMap& trial, std::size_t seats) {
    auto rules = session.library().rules();
    auto map = content::convert_map(trial.map, *trial.rules, *rules);
    if (!map) map = content::convert_map(trial.map, *trial.rules, *(rules = trial.rules));
    if (!map) return pass_on(map);
    return MapToEdit{
        {{std::move(*map), rules}, std::nullopt, MapDocument::Origin::on_record, session.options().data_dir}, seats};
}

void EditorScreen::begin(MapToEdit to_edit) {
    if (editor_) editor_->document().discard();
    editor_ = std::make_unique<MapEditor>(std::move(to_edit.document), to_edit.seats);
    map_panel_.cancel_typing();
    const GameEntry& game = game_named(battle::game_name);
    players_.fill(game.seat_for(match::SeatKind::bot));
    players_.front() = game.seat_for(match::SeatKind::human);
    std::ranges::copy(to_edit.players, players_.begin());
}

void EditorScreen::once_work_is_safe(std::function<void()> next) {
    map_panel_.finish_typing(*editor_);
    editor_->set_tool(editor_->tool());
    editor_->advance(0);
    dialog_ = editor_->document().is_unsaved() ? Dialog::unsaved : Dialog::none;
    if (dialog_ == Dialog::none) return next();
    pending_ = std::move(next);
    trouble_.clear();
}

void EditorScreen::edit_map(MapToEdit to_edit) {
    once_work_is_safe([this, held = std::make_shared<MapToEdit>(std::move(to_edit))] { begin(std::move(*held)); });
}

void EditorScreen::open(const std::string& source) {
    // Read once the user has answered, since saving may change that very file.
    once_work_is_safe([this, source] {
        auto to_edit = load_map_to_edit(*session_, source, 0, editor_->seats());
        to_edit ? begin(std::move(*to_edit)) : editor_->show_message(to_edit.error().message);
    });
}

void EditorScreen::quit() {
    once_work_is_safe([this] {
        editor_->document().discard();
        request_ = Request::quit;
    });
}

bool EditorScreen::save(bool as_a_copy) {
    map_panel_.finish_typing(*editor_);
    editor_->set_tool(editor_->tool());
    MapDocument& document = editor_->document();
    const content::AssetCatalog& files = session_->library().files();
    const auto saved = as_a_copy ? document.save_a_copy(files) : document.save(files);
    trouble_ = saved ? "" : saved.error().message + " Save a copy puts it among your own maps.";
    editor_->show_message(saved ? *saved : trouble_);
    if (saved && document.file()) std::ignore = session_->library().load_map(document.file()->string());
    return saved.has_value();
}

void EditorScreen::look_for_abandoned_work() {
    abandoned_ = Autosave::find_abandoned(autosave_dir(session_->options().data_dir));
    if (!abandoned_) return;
    const auto bytes = os::read_file(abandoned_->copy);
    const Json json = (bytes ? parse_lenient_json(*bytes) : pass_on(bytes)).value_or(Json::object());
    const bool has_name = json.contains("name") && json["name"].is_string();
    abandoned_name_ = has_name ? printable(json["name"].get<std::string>(), content::longest_map_name) : "a map";
    dialog_ = Dialog::recovery;
}

void EditorScreen::recover() {
    if (!abandoned_) return;
    const auto& rules = session_->library().rules();
    auto map = content::parse_map(abandoned_->copy, os::read_file(abandoned_->copy), *rules);
    if (!map) return editor_->show_message(map.error().message + ". That copy is left where it is.");
    begin({{{std::move(*map), rules},
            abandoned_->destination,
            MapDocument::Origin::unsaved,
            session_->options().data_dir},
           editor_->seats()});
    // The editor has made a copy of its own by now, unless it has said that it could not.
    if (editor_->message().empty()) Autosave::remove(abandoned_->copy);
}

void EditorScreen::list_maps() {
    ReloadingAssets& library = session_->library();
    std::vector<std::string> sources = library.files().map_names();
    std::ranges::copy(library.files().lesson_names(), std::back_inserter(sources));
    maps_.clear();
    for (const std::string& source : sources) {
        const auto map = library.files().load_map(source);
        maps_.push_back(map ? MapListing{source, map->name, map->description}
                            : MapListing{source, printable(source, 40), map.error().message});
    }
    chosen_map_ = 0;
    dialog_ = Dialog::open;
}

void EditorScreen::on_reload(const ReloadReport& reload) {
    if (!reload.is_good) return;
    MapDocument& document = editor_->document();
    if (const auto& rules = session_->library().rules(); rules != document.undo_stack().rules()) {
        if (const auto adopted = document.undo_stack().set_rules(rules); !adopted)
            editor_->show_message("This map keeps the rules that it had. " + adopted.error().message);
    }
    if (reload.file != document.file()) return;
    if (const auto taken = document.reload(); !taken) editor_->show_message(taken.error().message);
}

}  // namespace sandtable::app
