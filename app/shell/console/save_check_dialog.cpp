#include "app/shell/console/save_check_dialog.hpp"

#include <chrono>
#include <utility>

#include "app/platform/clipboard.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float check_dialog_width = 640;
constexpr float check_text_width = check_dialog_width - 4 * ui::padding;

MenuChoice draw_check_message(std::string_view title, const std::string& words, Colour colour) {
    const float height = ui::text_height(words, ui::body, check_text_width) + 94;
    ui::Panel panel("check", ui::window_rect().centred({check_dialog_width, height}), ui::PanelKind::dialog);
    const bool closed = panel.title_bar(title);
    panel.paragraph(panel.rest, words, ui::body.coloured(colour));
    ui::test_dump::record_fact("check.message", words);
    return closed ? MenuChoice::close : MenuChoice::none;
}

}  // namespace

Result<CheckSource> check_source_of(MatchController& controller) {
    const MatchPresenter& presenter = controller.presenter();
    const match::RoomStatus& status = presenter.status();
    const auto generator = controller.game().check_generator;
    if (generator == nullptr) return refuse(error::wrong_game, "This game saves no checks.");
    if (!presenter.may_see_all())
        return refuse(
            error::forbidden,
            "A check would show what the fog hides. Switch on playtest mode in Settings, or save it from the replay.");
    if (!presenter.is_in_replay() && presenter.room().connection().is_sealed() && !presenter.live_status().result)
        return refuse(error::forbidden,
                      "The game was started with --sealed, so nothing is saved until the match is over.");
    if (status.result) return refuse(error::wrong_phase, "The match is over by then. Choose an earlier moment.");
    if (status.phase != match::Phase::battle)
        return refuse(error::wrong_phase, "A check starts from a moment of the battle, which has not begun.");

    CheckSource source{.time = status.time, .generator = generator(controller)};
    if (const ReplayClient* replay = presenter.replay_client()) {
        if (const auto possible = replay->check_can_branch(replay->moment()); !possible) return pass_on(possible);
        source.replay_text = replay_until(replay->playback().replay(), replay->moment());
    } else {
        source.recording = presenter.room().connection().recording();
        if (!source.recording) return refuse(error::unavailable, "Nothing of this match has been recorded.");
    }
    return source;
}

SaveCheckDialog::SaveCheckDialog(CheckSource source, GameList games, std::filesystem::path folder)
    : saving_(std::async(std::launch::async, write_check, std::move(source), games, std::move(folder))) {}

bool SaveCheckDialog::is_saving() const {
    return saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

MenuChoice SaveCheckDialog::draw(MatchController& /*controller*/) {
    if (saving_.valid() && !is_saving()) saved_ = saving_.get();
    if (!saved_)
        return draw_check_message("Saving a check", "Playing on from this moment, to see what holds…", ui::muted);
    const Result<std::filesystem::path>& file = *saved_;
    if (!file) return draw_check_message("The check was not saved", printable(file.error().message, 600), ui::danger);

    const std::string path = printable(file->string(), 600);
    const std::string command = command_for_check(*file);
    const std::string shown_command = printable(command, 1200);
    const std::string_view advice =
        "It starts from this moment, and asserts what happens in the next seconds. Edit it to say what "
        "should happen. If you move it, take along the replay of the same name. This command runs it:";
    const float command_height =
        ui::text_height(shown_command, ui::small, check_text_width - 2 * ui::gap) + 2 * ui::gap;
    const float height = ui::text_height(path, ui::body, check_text_width) +
                         ui::text_height(advice, ui::small, check_text_width) + command_height + 158;
    ui::Panel panel("check", ui::window_rect().centred({check_dialog_width, height}), ui::PanelKind::dialog);
    const bool closed = panel.title_bar("The check is saved");
    panel.paragraph(panel.rest, path, ui::body.coloured(ui::success), ui::padding);
    panel.paragraph(panel.rest, advice, ui::small_muted, ui::gap);
    const Rect command_box = panel.rest.cut_top(command_height);
    panel.fill(command_box, ui::background, 4);
    Rect command_text = command_box.grown(-ui::gap);
    panel.paragraph(command_text, shown_command, ui::small);
    ui::test_dump::record_fact("check.file", file->string());

    Rect buttons = panel.rest.cut_bottom(34);
    if (panel.button(buttons.cut_right(170, ui::gap), "check.copy_command", has_copied_ ? "Copied" : "Copy the command",
                     {.primary = true})) {
        copy_to_clipboard(command);
        has_copied_ = true;
    }
    if (panel.button(buttons.cut_right(130), "check.copy_path", "Copy its path")) {
        copy_to_clipboard(file->string());
        has_copied_ = false;
    }
    return closed ? MenuChoice::close : MenuChoice::none;
}

}  // namespace sandtable::app
