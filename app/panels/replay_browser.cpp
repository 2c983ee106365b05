#include "app/panels/replay_browser.hpp"

#include <fmt/format.h>

#include "app/panels/wording.hpp"
#include "app/ui/probe.hpp"

namespace sandtable::app {
namespace {

constexpr float replay_row_height = 32;
constexpr std::size_t rows_shown = 13;

struct Columns {
    explicit Columns(Rect row)
        : date(row.cut_left(140, ui::gap)),
          map(row.cut_left(140, ui::gap)),
          result(row.cut_right(150, 20)),
          length(row.cut_right(54, ui::gap)),
          players(row) {}

    Rect date;
    Rect map;
    Rect result;
    Rect length;
    Rect players;
};

std::pair<std::string, Colour> fate_of(const replay::Summary& summary) {
    const match::RoomStatus& status = summary.status;
    if (status.result) return outcome_of(status);
    if (summary.is_running) return {"Running", ui::healthy};
    return summary.is_closed ? std::pair<std::string, Colour>("Left unfinished", ui::dusty)
                             : std::pair<std::string, Colour>("Cut short", ui::brass);
}

/// Gives its words, for the probe.
std::string draw_summary(const ui::Painter& painter, const Rect& row, const replay::Summary& summary) {
    Columns columns(row);
    const auto [outcome, colour] = fate_of(summary);
    const std::string length = length_text(summary.status);
    painter.text(columns.date, date_text(summary.header.started_at), ui::aside);
    painter.text(columns.map, map_title(summary.header), ui::label);
    painter.text(columns.length, length, ui::small.to_right());
    painter.text(columns.result, outcome, ui::label.in(colour));
    if (summary.header.origin) painter.text(columns.result, "played on", ui::tiny.in(ui::dusty).to_right());

    return fmt::format("{}{}, {}, {}", map_title(summary.header),
                       draw_players(painter, columns.players, summary.status), length, outcome);
}

std::string draw_fault(const ui::Painter& painter, Rect row, const std::filesystem::path& file, std::string cause) {
    // The row has no room for the whole path.
    if (const auto found = cause.find(file.string()); found != std::string::npos)
        cause.replace(found, file.string().size(), file.filename().string());
    painter.text(row, printable(cause, 300), ui::small.in(ui::alarming.mixed(ui::dusty, 0.3F)));
    return cause;
}

}  // namespace

MenuChoice ReplayBrowser::draw(Desk& desk) {
    ui::Panel panel("browser", ui::whole_window().centred({1060, replay_row_height * rows_shown + 178}),
                    ui::Backing::dialog);
    Rect head = Rect(panel.rest).cut_top(28);
    head.cut_right(96, ui::gap);
    MenuChoice choice = panel.title_bar("Replays") ? MenuChoice::close : MenuChoice::none;
    if (panel.button(head.cut_right(140), "browser.ratings", "Ratings (Ctrl+T)",
                     {.hint = "The results of arenas, and their matches"}))
        choice = MenuChoice::ratings;
    ui::probe::note_number("replays", static_cast<double>(list_.size()));
    if (list_.size() == 0) {
        Rect middle = panel.rest.centred({640, 150});
        panel.paragraph(middle, "No replays yet", ui::heading.centred(), 12);
        panel.paragraph(middle, "Every match is recorded as it is played, and kept in",
                        ui::body.in(ui::dusty).centred(), 6);
        panel.paragraph(middle, printable(list_.folder().string(), 300), ui::body.centred(), 12);
        panel.paragraph(middle, "A replay from elsewhere opens when you drop it on the window.",
                        ui::body.in(ui::dusty).centred());
        return choice;
    }

    const Columns heads(panel.rest.cut_top(16, 4).grown(-14, 0));
    panel.text(heads.date, "DATE", ui::caption);
    panel.text(heads.map, "MAP", ui::caption);
    panel.text(heads.players, "PLAYERS", ui::caption);
    panel.text(heads.length, "LENGTH", ui::caption.to_right());
    panel.text(heads.result, "RESULT", ui::caption);
    if (draw_rows(panel, panel.rest.cut_top(replay_row_height * rows_shown + 8, 12))) choice = MenuChoice::open_replay;

    Rect foot = panel.rest;
    if (panel.button(foot.cut_right(150, ui::padding).centred({150, 38}), "browser.watch", "Watch (Enter)",
                     {.primary = true}))
        choice = MenuChoice::open_replay;
    draw_foot(panel, foot, desk);
    return choice;
}

bool ReplayBrowser::draw_rows(const ui::Panel& panel, const Rect& box) {
    panel.fill(box, ui::night, 4);
    Rect rest = box.grown(-4);
    rest.cut_right(6);
    const auto revealed = std::exchange(revealing_, false) ? std::optional(list_.chosen()) : std::nullopt;
    const std::size_t first = panel.scroll_rows("replays", rest, replay_row_height, list_.size(), revealed);
    bool clicked = false;
    for (std::size_t index = first; index < std::min(first + rows_shown, list_.size()); ++index) {
        const Rect row = rest.cut_top(replay_row_height);
        const std::string name = fmt::format("replay.{}", index);
        const ui::Touch touch = panel.touch(row, name);
        if (touch.clicked) list_.choose(index);
        clicked = clicked || touch.clicked;
        if (const bool chosen = index == list_.chosen(); chosen || touch.hovered)
            panel.fill(row, chosen ? ui::raised.mixed(ui::brass, 0.2F) : ui::raised, 3);
        const auto& summary = list_.summary(index);
        const Rect line{row.low + glm::vec2(10, 0), row.high - glm::vec2(4, 0)};
        ui::probe::note_fact(name, summary ? draw_summary(panel, line, *summary)
                                           : draw_fault(panel, line, list_.file(index), summary.error().message));
    }
    return clicked;
}

void ReplayBrowser::draw_foot(const ui::Panel& panel, Rect foot, Desk& desk) {
    ui::probe::note_fact("browser.refusal", refusal_);
    ui::probe::note_number("browser.chosen", static_cast<double>(list_.chosen()));
    if (!refusal_.empty()) {
        panel.clip(foot.grown(6));
        panel.paragraph(foot, refusal_, ui::small.in(ui::alarming));
        panel.unclip();
        return;
    }
    panel.text(foot.cut_top(20), printable(chosen_file().string(), 300), ui::aside);
    if (running_match_line(panel, Rect(foot).cut_top(24), desk)) return;
    panel.text(
        foot.cut_top(20),
        fmt::format("{} of {}. A file that is dropped on the window opens too.", list_.chosen() + 1, list_.size()),
        ui::aside);
}

MenuChoice ReplayBrowser::handle_key(const InputEvent& event) {
    if (list_.handle_key(event.key)) {
        revealing_ = true;
        refusal_.clear();
    }
    return event.key == key::enter && list_.size() > 0 ? MenuChoice::open_replay : MenuChoice::none;
}

}  // namespace sandtable::app
