// The part of `Screen` that follows changed files, and shows the cards at the top of the field.

#include "app/session/terminal.hpp"
#include "app/shell/main_window.hpp"
#include "app/ui/theme.hpp"

namespace sandtable::app {
namespace {

constexpr double good_news_stays_s = 4;
/// Of the battle. A scenario's own words are shown through deployment, and then for so long.
constexpr Ticks briefing_stays = 15_s;

}  // namespace

void MainWindow::watch_shaders() {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(session_->options().share_dir / "shaders", ignored))
        shader_watch_.watch(entry.path());
}

std::optional<ReloadReport> MainWindow::reload_shaders() {
    if (shader_watch_.changed().empty()) return std::nullopt;
    const std::filesystem::path folder = session_->options().share_dir / "shaders";
    ReloadReport reload{folder, true, "The shaders have changed, and are in use."};
    try {
        renderer_ = std::make_unique<FieldRenderer>(folder);
    } catch (const std::runtime_error& failure) {
        reload = {folder, false, printable(failure.what(), 500) + " The last good version stays in use."};
    }
    log(reload.text);
    return reload;
}

bool MainWindow::follow_files() {
    std::vector<ReloadReport> news = session_->reload_files();
    if (auto shaders = reload_shaders()) news.push_back(std::move(*shaders));
    for (const ReloadReport& reload : news) {
        if (editor_) editor_->on_reload(reload);
        const bool is_editors_own = is_editing_ && reload.is_good && reload.file == editor_->editor().document().file();
        // Good news of one file must not hide that another is still at fault.
        if (reload_ && !reload_->is_good && reload.is_good && reload.file != reload_->file) continue;
        reload_ = is_editors_own ? std::nullopt : std::optional(reload);
        reloaded_at_ = match::wall_now();
    }
    const bool has_faded = reload_ && reload_->is_good && match::wall_now() - reloaded_at_ > good_news_stays_s;
    if (has_faded) reload_.reset();
    return has_faded || !news.empty();
}

void MainWindow::draw_notices(Rect stage) {
    // Below the prompt line.
    stage.cut_top(38);
    if (reload_ &&
        notice_card(stage, "reload", printable(reload_->text, 600), reload_->is_good ? ui::success : ui::danger))
        reload_.reset();
    if (is_editing_ || is_in_lobby()) return;
    if (!warning_.empty() && notice_card(stage, "warning", warning_, ui::danger)) warning_.clear();
    const match::RoomStatus& status = controller_->status();
    const std::string_view briefing = session_->briefing(controller_->presenter().room_id());
    const bool is_early = controller_->presenter().is_live() && status.time < briefing_stays && !status.result;
    if (is_early && !briefing.empty() && briefed_for_match_ != status.match_number &&
        notice_card(stage, "briefing", briefing, ui::accent))
        briefed_for_match_ = status.match_number;
}

}  // namespace sandtable::app
