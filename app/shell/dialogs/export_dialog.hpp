#pragma once

#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/video/export_process.hpp"
#include "app/shell/video/export_request.hpp"

namespace sandtable::app {

namespace ui {
class Panel;
}

/// Saves a match as a video or a web page. An export goes on while the dialog is closed, until it is destroyed.
class ExportDialog final : public Dialog {
public:
    /// The files go into `folder`, which is made when it is needed.
    explicit ExportDialog(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Takes the match that the next export is of.
    void set_source(ExportSource source);

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    // A redraw each second shows the progress, and leaves the processor to the export.
    [[nodiscard]] bool shows_timer(const MatchPresenter& /*presenter*/) const override { return process_ != nullptr; }
    [[nodiscard]] bool delays_result() const override { return true; }

private:
    void start();
    void take_outcome();
    void draw_choices(ui::Panel& panel);
    void draw_progress(ui::Panel& panel);
    void draw_outcome(ui::Panel& panel);

    std::filesystem::path folder_;
    ExportSource source_;
    ExportPart part_ = ExportPart::highlights;
    ExportFormat format_ = ExportFormat::mp4;

    /// Null unless an export is running.
    std::unique_ptr<ExportProcess> process_;
    bool is_cancelled_ = false;
    // Of the latest export.
    std::filesystem::path file_;
    std::optional<Result<>> outcome_;
};

}  // namespace sandtable::app
