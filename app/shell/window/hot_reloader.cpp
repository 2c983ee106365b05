#include "app/shell/window/hot_reloader.hpp"

#include <stdexcept>

#include "app/session/terminal.hpp"
#include "app/shell/panels/notice_card.hpp"
#include "app/ui/theme.hpp"

namespace sandtable::app {
namespace {

constexpr double good_card_stays_s = 4;

}  // namespace

HotReloader::HotReloader(Session& session, GameModules games)
    : session_(&session), games_(games), renderer_(make_field_renderer(games, session.options().shaders_dir())) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(session.options().shaders_dir(), ignored))
        shader_watch_.watch(entry.path());
}

std::optional<ReloadReport> HotReloader::reload_shaders() {
    if (shader_watch_.changed().empty()) return std::nullopt;
    const std::filesystem::path folder = session_->options().shaders_dir();
    ReloadReport report{folder, true, "The shaders have changed, and are in use."};
    try {
        renderer_ = make_field_renderer(games_, folder);
    } catch (const std::runtime_error& failure) {
        report = {folder, false, printable(failure.what(), 500) + " The last good version stays in use."};
    }
    log(report.text);
    return report;
}

bool HotReloader::update(GameEditor& editor, bool is_editor_shown) {
    std::vector<ReloadReport> reports = session_->reload_files();
    if (auto shaders = reload_shaders()) reports.push_back(std::move(*shaders));
    for (const ReloadReport& report : reports) {
        editor.on_reload(report);
        // One file's success must not hide that another file is still broken.
        if (card_ && !card_->is_good && report.is_good && report.file != card_->file) continue;
        const bool is_editors_own = is_editor_shown && report.is_good && editor.is_editing(report.file);
        card_ = is_editors_own ? std::nullopt : std::optional(report);
        card_shown_at_ = match::wall_now();
    }
    const bool has_expired = card_ && card_->is_good && match::wall_now() - card_shown_at_ > good_card_stays_s;
    if (has_expired) card_.reset();
    return has_expired || !reports.empty();
}

void HotReloader::draw_card(Rect& safe_area) {
    if (card_ &&
        draw_notice_card(safe_area, "reload", printable(card_->text, 600), card_->is_good ? ui::success : ui::danger))
        card_.reset();
}

}  // namespace sandtable::app
