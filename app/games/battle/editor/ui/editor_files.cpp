// The part of `EditorScreen` that opens, saves and recovers maps.

#include <nlohmann/json.hpp>

#include "app/games/battle/editor/ui/editor_screen.hpp"
#include "app/session/game_setup.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/core/json/json.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

Assignment assignment_of(Session& session, battle::Map map, std::optional<std::filesystem::path> file,
                         std::size_t seats) {
    return {{{std::move(map), session.library().rules()},
             std::move(file),
             Document::Origin::on_record,
             session.options().data_dir},
            seats};
}

bool is_shipped(Session& session, const std::filesystem::path& file) {
    return file.parent_path().parent_path() == session.options().share_dir / "assets";
}

}  // namespace

Assignment blank_assignment(Session& session, std::size_t seats) {
    return assignment_of(session, {"My map", {}, {}, {}}, std::nullopt, seats);
}

Result<Assignment> assignment_from(Session& session, const std::string& source, std::uint64_t seed, std::size_t seats) {
    if (folded(source) == content::random_map)
        return assignment_of(session, content::generate_map(seed, seats), std::nullopt, seats);
    const auto file = session.library().files().map_file(source);
    if (!file) return pass_on(file);
    // By this the library watches it.
    std::ignore = session.library().load_map(file->string());
    std::error_code ignored;
    const auto bytes = exists(*file, ignored) ? read_file(*file) : Result<std::string>("{}");
    auto map = content::parse_map(*file, bytes, *session.library().rules());
    if (!map) return pass_on(map);
    return assignment_of(session, std::move(*map), is_shipped(session, *file) ? std::nullopt : std::optional(*file),
                         seats);
}

Result<Assignment> assignment_from(Session& session, const Trial& trial, std::size_t seats) {
    auto rules = session.library().rules();
    auto map = content::reread(trial.map, *trial.rules, *rules);
    if (!map) map = content::reread(trial.map, *trial.rules, *(rules = trial.rules));
    if (!map) return pass_on(map);
    return Assignment{{{std::move(*map), rules}, std::nullopt, Document::Origin::on_record, session.options().data_dir},
                      seats};
}

void EditorScreen::begin(Assignment assignment) {
    if (editor_) editor_->document().discard();
    editor_ = std::make_unique<Editor>(std::move(assignment.document), assignment.seats);
    typing_.reset();
    const GameEntry& game = game_named(battle::game_name);
    players_.fill(game.seat_for(match::SeatKind::bot));
    players_.front() = game.seat_for(match::SeatKind::human);
    std::ranges::copy(assignment.players, players_.begin());
}

void EditorScreen::once_work_is_safe(std::function<void()> next) {
    finish_typing();
    editor_->take_tool(editor_->tool());
    editor_->advance(0);
    dialog_ = editor_->document().is_unsaved() ? Dialog::unsaved : Dialog::none;
    if (dialog_ == Dialog::none) return next();
    pending_ = std::move(next);
    trouble_.clear();
}

void EditorScreen::take_up(Assignment assignment) {
    once_work_is_safe([this, held = std::make_shared<Assignment>(std::move(assignment))] { begin(std::move(*held)); });
}

void EditorScreen::open(const std::string& source) {
    // Read once the user has answered, since saving may change that very file.
    once_work_is_safe([this, source] {
        auto assignment = assignment_from(*session_, source, 0, editor_->seats());
        assignment ? begin(std::move(*assignment)) : editor_->tell(assignment.error().message);
    });
}

void EditorScreen::quit() {
    once_work_is_safe([this] {
        editor_->document().discard();
        request_ = Request::quit;
    });
}

bool EditorScreen::save(bool as_a_copy) {
    finish_typing();
    editor_->take_tool(editor_->tool());
    Document& document = editor_->document();
    const content::Library& files = session_->library().files();
    const auto saved = as_a_copy ? document.save_a_copy(files) : document.save(files);
    trouble_ = saved ? "" : saved.error().message + " Save a copy puts it among your own maps.";
    editor_->tell(saved ? *saved : trouble_);
    if (saved && document.file()) std::ignore = session_->library().load_map(document.file()->string());
    return saved.has_value();
}

void EditorScreen::look_for_abandoned_work() {
    abandoned_ = SafetyCopy::abandoned(drafts_dir(session_->options().data_dir));
    if (!abandoned_) return;
    const auto bytes = read_file(abandoned_->copy);
    const Json json = (bytes ? parse_saved_json(*bytes) : pass_on(bytes)).value_or(Json::object());
    const bool has_name = json.contains("name") && json["name"].is_string();
    abandoned_name_ = has_name ? printable(json["name"].get<std::string>(), content::longest_map_name) : "a map";
    dialog_ = Dialog::recovery;
}

void EditorScreen::recover() {
    if (!abandoned_) return;
    const auto& rules = session_->library().rules();
    auto map = content::parse_map(abandoned_->copy, read_file(abandoned_->copy), *rules);
    if (!map) return editor_->tell(map.error().message + ". That copy is left where it is.");
    begin({{{std::move(*map), rules}, abandoned_->bound_for, Document::Origin::unsaved, session_->options().data_dir},
           editor_->seats()});
    // The editor has made a copy of its own by now, unless it has said that it could not.
    if (editor_->message().empty()) SafetyCopy::remove(abandoned_->copy);
}

void EditorScreen::list_maps() {
    LiveLibrary& library = session_->library();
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

void EditorScreen::follow(const Reload& reload) {
    if (!reload.is_good) return;
    Document& document = editor_->document();
    if (const auto& rules = session_->library().rules(); rules != document.draft().rules()) {
        if (const auto adopted = document.draft().adopt(rules); !adopted)
            editor_->tell("This map keeps the rules that it had. " + adopted.error().message);
    }
    if (reload.file != document.file()) return;
    if (const auto taken = document.reload(); !taken) editor_->tell(taken.error().message);
}

}  // namespace sandtable::app
