#include "app/shell/dialogs/export_dialog.hpp"

#include <fmt/format.h>

#include "app/platform/clipboard.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float export_dialog_width = 560;
constexpr float export_button_height = 34;

/// The texts of one of the dialog's choices.
struct ExportOption {
    std::string_view name;
    std::string_view label;
    std::string_view explanation;
};

constexpr std::array<ExportOption, 3> export_part_options{{
    {"highlights", "Highlights", "The best minute: the turning points and the finish, with captions."},
    {"whole", "Whole match", "From the first move to the end, with the waiting left out."},
    {"from_here", "Next 30 s", "From the moment that is shown."},
}};

constexpr std::array<ExportOption, 4> export_format_options{{
    {"mp4", "MP4", "720p with sound. It plays almost everywhere."},
    {"webm", "WebM", "720p with sound, in an open format for the web."},
    {"gif", "GIF", "Small and silent. A long one makes a large file."},
    {"html", "Web page", "One file that plays the whole match offline, with every army's view and the report."},
}};

/// Draws a row of buttons, and explains the one that is chosen.
template <class Choice, class IsEnabled>
void draw_export_options(ui::Panel& panel, std::string_view title, std::span<const ExportOption> options,
                         Choice& chosen, bool applies, IsEnabled is_enabled) {
    Rect row = panel.rest.cut_top(30, ui::narrow_gap);
    panel.text(row.cut_left(72), title, ui::strong);
    const float pitch = (row.size().x + ui::narrow_gap) / static_cast<float>(options.size());
    for (std::size_t index = 0; index < options.size(); ++index) {
        const auto choice = static_cast<Choice>(index);
        if (panel.button(row.cut_left(pitch - ui::narrow_gap, ui::narrow_gap),
                         fmt::format("export.{}", options[index].name), options[index].label,
                         {.selected = applies && choice == chosen, .enabled = applies && is_enabled(choice)}))
            chosen = choice;
    }
    Rect line = panel.rest.cut_top(20, ui::gap);
    line.cut_left(72);
    if (applies) panel.text(line, options[std::to_underlying(chosen)].explanation, ui::small_muted);
}

}  // namespace

void ExportDialog::set_source(ExportSource source) {
    source_ = std::move(source);
    if (source_.is_at_end && part_ == ExportPart::from_here) part_ = ExportPart::highlights;
    outcome_.reset();
}

MenuChoice ExportDialog::draw(MatchController& /*controller*/) {
    take_outcome();
    ui::Panel panel("export_dialog", ui::window_rect().centred({export_dialog_width, 340}), ui::PanelKind::dialog);
    const bool closed = panel.title_bar(source_.viewer && format_ != ExportFormat::html
                                            ? fmt::format("Export, through {}'s eyes", source_.viewer->colour())
                                            : "Export");
    draw_choices(panel);
    panel.fill(panel.rest.cut_top(1, ui::padding), ui::border);
    process_ ? draw_progress(panel) : draw_outcome(panel);
    return closed ? MenuChoice::close : MenuChoice::none;
}

MenuChoice ExportDialog::handle_key(const InputEvent& event, MatchController& /*controller*/) {
    if (event.key == key::enter && !process_) start();
    return MenuChoice::none;
}

void ExportDialog::start() {
    // The command reports a folder that could not be made.
    std::error_code ignored;
    create_directories(folder_, ignored);
    file_ = export_file_for(source_, part_, format_, folder_);
    is_cancelled_ = false;
    outcome_.reset();
    if (auto started = ExportProcess::start(export_arguments(source_, part_, format_, file_))) {
        process_ = std::move(*started);
    } else {
        outcome_ = pass_on(started);
    }
}

void ExportDialog::take_outcome() {
    if (!process_) return;
    outcome_ = process_->outcome();
    if (outcome_) process_.reset();
}

void ExportDialog::draw_choices(ui::Panel& panel) {
    draw_export_options(panel, "Format", export_format_options, format_, true,
                        [&](ExportFormat format) { return !process_ || format == format_; });
    draw_export_options(panel, "Part", export_part_options, part_, format_ != ExportFormat::html, [&](ExportPart part) {
        return process_ ? part == part_ : part != ExportPart::from_here || !source_.is_at_end;
    });
}

void ExportDialog::draw_progress(ui::Panel& panel) {
    const auto [share, text] = process_->progress();
    Rect buttons = panel.rest.cut_bottom(export_button_height, ui::gap);
    panel.text(panel.rest.cut_top(20, ui::gap), "Saving " + printable(file_.filename().string(), 200), ui::body);
    panel.progress_bar(panel.rest.cut_top(10, ui::gap), share, ui::accent);
    panel.text(panel.rest.cut_top(18), is_cancelled_ ? "Cancelling…" : (text.empty() ? "Starting…" : text),
               ui::small_muted);
    ui::test_dump::record_fact("export.state", "running");
    ui::test_dump::record_number("export.progress", share);
    if (panel.button(buttons.cut_right(130, ui::gap), "export.cancel", "Cancel", {.enabled = !is_cancelled_})) {
        process_->cancel();
        is_cancelled_ = true;
    }
    panel.text(buttons, "It goes on if you close this dialog, but not if you quit.", ui::small_muted);
}

void ExportDialog::draw_outcome(ui::Panel& panel) {
    Rect buttons = panel.rest.cut_bottom(export_button_height, ui::gap);
    const bool is_saved = outcome_ && outcome_->has_value();
    std::string_view state = "ready";
    std::string words = "It goes into " + folder_.string();
    Colour colour = ui::muted;
    if (is_saved) {
        state = "saved";
        words = "Saved as " + file_.string();
        colour = ui::success;
    } else if (outcome_ && is_cancelled_) {
        state = "cancelled";
        words = "Cancelled. Nothing was saved.";
    } else if (outcome_) {
        state = "failed";
        words = outcome_->error().message;
        colour = ui::danger;
    }
    panel.clip(panel.rest);
    panel.paragraph(panel.rest, printable(words, 420), ui::small.coloured(colour));
    panel.unclip();
    ui::test_dump::record_fact("export.state", state);
    ui::test_dump::record_fact("export.message", words);
    if (is_saved && panel.button(buttons.cut_left(130), "export.copy_path", "Copy its path"))
        copy_to_clipboard(file_.string());
    if (panel.button(buttons.cut_right(130), "export.start", "Export (Enter)", {.primary = !is_saved})) start();
}

}  // namespace sandtable::app
