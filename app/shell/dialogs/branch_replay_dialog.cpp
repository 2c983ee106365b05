#include "app/shell/dialogs/branch_replay_dialog.hpp"

#include <utility>

#include <fmt/format.h>

#include "app/input/key_names.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

using match::ClockKind;
using match::SeatKind;

constexpr float branch_width = 700;
constexpr float seat_row_height = 30;
constexpr float row_spacing = 6;
constexpr float name_width = 210;
constexpr std::array kinds{SeatKind::human, SeatKind::agent, SeatKind::bot};

}  // namespace

BranchReplayDialog::BranchReplayDialog(Session& session, const match::RoomStatus& then,
                                       std::span<const match::SeatSetup> recorded)
    : session_(&session), game_(&game_named(session.games(), then.game)), clock_(then.clock) {
    // A match that was recorded at full speed would be over before it could be seen.
    clock_.speed = 1.0;
    for (Seat seat; seat.index < then.participants.size(); ++seat.index) {
        const match::Participant& player = then.participants[seat.index];
        // An eliminated army's seat goes to a bot, so that the match does not wait for its player.
        seats_.push_back(game_->seat_for(then.eliminated.has(seat) ? SeatKind::bot : player.kind, player.name));
        last_players_[seat.index] = players::hosted_player_named_in(recorded[seat.index].player).value_or("");
        if (seats_.back().kind == SeatKind::agent) seats_.back().player = last_players_[seat.index];
    }
}

std::ptrdiff_t BranchReplayDialog::humans() const {
    return std::ranges::count(seats_, SeatKind::human, &match::SeatSetup::kind);
}

ClockKind BranchReplayDialog::clock_kind() const {
    return humans() > 1 ? ClockKind::lockstep : clock_.kind;
}

bool BranchReplayDialog::starts_paused(const MatchController& controller) const {
    return clock_kind() == ClockKind::realtime && controller.status().phase == match::Phase::battle &&
           !controller.status().turn_based;
}

std::vector<BranchReplayDialog::Remark> BranchReplayDialog::remarks(const MatchController& controller) const {
    std::vector<Remark> all;
    if (humans() > 1) all.push_back({"Humans take turns at the window, with a curtain between enemies.", ui::muted});
    if (humans() == 1 && starts_paused(controller))
        all.push_back({"It starts paused, so that you can look round and give orders.", ui::muted});
    if (std::ranges::any_of(seats_, [](const auto& seat) { return !seat.player.empty(); }))
        all.push_back({"A model starts a new conversation, from what its army sees at this moment.", ui::muted});
    if (std::ranges::any_of(seats_,
                            [](const auto& seat) { return seat.kind == SeatKind::agent && seat.player.empty(); }))
        all.push_back({"It waits for each agent that is not here yet, and shows its pairing code.", ui::muted});
    const std::string_view warning =
        session_->factories().of(game_->name).branch_warning(controller.presenter().snapshot());
    if (!warning.empty()) all.push_back({std::string(warning), ui::accent});
    if (has_match_to_lose(controller.presenter().live_status()))
        all.push_back({"A match is still being played here. This ends it, and takes its place.", ui::danger});
    if (!refusal_.empty()) all.push_back({refusal_, ui::danger});
    return all;
}

MenuChoice BranchReplayDialog::draw(MatchController& controller) {
    if (controller.presenter().is_live() || controller.status().participants.size() != seats_.size())
        return MenuChoice::close;
    if (picker_) return after_picker(picker_->draw(controller));
    if (start_once_checked(controller) == MenuChoice::close) return MenuChoice::close;
    const std::vector<Remark> shown = remarks(controller);
    float height = 188 + (seat_row_height + row_spacing) * static_cast<float>(seats_.size() + 1);
    for (const Remark& remark : shown)
        height += ui::text_height(remark.text, ui::small, branch_width - 4 * ui::padding) + row_spacing;

    ui::Panel panel("branch", ui::window_rect().centred({branch_width, height}), ui::PanelKind::dialog);
    const bool closed = panel.title_bar("Play from " + moment_text(controller.status(), controller.status().time));
    panel.text(panel.rest.cut_top(18, 14), "This moment becomes a new match. The replay stays as it is.",
               ui::body.coloured(ui::muted));
    for (Seat seat; seat.index < seats_.size(); ++seat.index) draw_seat(panel, controller, seat);
    draw_clock(panel);
    std::string said;
    for (const Remark& remark : shown) {
        panel.paragraph(panel.rest, remark.text, ui::small.coloured(remark.colour), row_spacing);
        said += remark.text + "\n";
    }
    ui::test_dump::record_fact("branch.remarks", said);

    Rect footer = panel.rest.cut_bottom(38);
    if (panel.button(footer.cut_right(170, ui::gap), "branch.start", check_ ? "Checking…" : "Play (Enter)",
                     {.primary = true}))
        return start(controller);
    panel.text(footer, name_keys(fmt::format("1 to {} change a seat, and <C> the clock.", seats_.size())),
               ui::small_muted);
    return closed ? MenuChoice::close : MenuChoice::none;
}

void BranchReplayDialog::draw_seat(ui::Panel& panel, const MatchController& controller, Seat seat) {
    const bool is_out = controller.status().eliminated.has(seat);
    Rect row = panel.rest.cut_top(seat_row_height, row_spacing);
    Rect name = row.cut_left(name_width, ui::gap);
    ui::draw_emblem(panel, name.cut_left(14, 8), seat, colour_of(seat).faded(is_out ? 0.4F : 1));
    panel.text(name, army_title(controller.status(), seat), ui::strong.coloured(is_out ? ui::muted : ui::foreground));
    if (is_out) return panel.text(row, "Eliminated before this moment", ui::small_muted);

    const match::SeatSetup setup = seats_[seat.index];
    const bool is_model = !setup.player.empty();
    const std::string prefix = fmt::format("branch.{}.", seat.number());
    const auto button = [&](std::string_view kind, bool selected) {
        return panel.button(row.cut_left(62, 4), prefix + std::string(kind), capitalised(kind), {.selected = selected});
    };
    for (const SeatKind kind : kinds) {
        if (kind == SeatKind::agent && button("model", is_model)) pick_model(seat);
        if (button(name_of(kind), setup.kind == kind && !is_model)) set_seat(seat, game_->seat_for(kind, setup.bot));
    }
    row.cut_left(4);
    if (is_model) {
        ui::test_dump::record_fact(prefix + "model", setup.player);
        if (panel.button(row, prefix + "which_model", players::short_name_of(setup.player), {.hint = setup.player}))
            pick_model(seat);
    }
    if (setup.kind != SeatKind::bot) return;
    const BotLevel& level = game_->ladder.of(setup.bot);
    if (panel.button(row, prefix + "which_bot", level.label(),
                     {.hint = fmt::format("{}. Click for the next bot", level.style)}))
        set_seat(seat, game_->seat_for(SeatKind::bot, game_->ladder.beside(setup.bot, 1).bot));
}

void BranchReplayDialog::set_seat(Seat seat, match::SeatSetup setup) {
    check_.reset();
    refusal_.clear();
    if (!setup.player.empty()) last_players_[seat.index] = setup.player;
    seats_[seat.index] = std::move(setup);
}

void BranchReplayDialog::pick_model(Seat seat) {
    check_.reset();
    picker_ = std::make_unique<ModelPicker>(session_->players(), "Pick a model for " + capitalised(seat.colour()), true,
                                            [this, seat](const std::string& player, MatchController& /*controller*/) {
                                                set_seat(seat, {SeatKind::agent, "", player});
                                            });
}

MenuChoice BranchReplayDialog::after_picker(MenuChoice choice) {
    if (choice == MenuChoice::close) picker_.reset();
    return MenuChoice::none;
}

bool BranchReplayDialog::back_out() {
    if (!picker_) return false;
    if (!picker_->back_out()) picker_.reset();
    return true;
}

void BranchReplayDialog::draw_clock(ui::Panel& panel) {
    panel.rest.cut_top(4);
    Rect row = panel.rest.cut_top(seat_row_height, 14);
    panel.text(row.cut_left(name_width, ui::gap), "CLOCK", ui::caption);
    for (const ClockKind kind : {ClockKind::realtime, ClockKind::lockstep}) {
        const bool lockstep = kind == ClockKind::lockstep;
        if (panel.button(row.cut_left(128, 4), fmt::format("branch.{}", name_of(kind)),
                         lockstep ? "Lockstep" : "Real time",
                         {.selected = clock_kind() == kind, .enabled = lockstep || humans() < 2}))
            clock_.kind = kind;
    }
}

MenuChoice BranchReplayDialog::handle_key(const InputEvent& event, MatchController& controller) {
    if (picker_) return after_picker(picker_->handle_key(event, controller));
    if (event.key == key::enter) return start(controller);
    if (event.key == 'c') clock_.kind = clock_.kind == ClockKind::lockstep ? ClockKind::realtime : ClockKind::lockstep;
    if (const Seat seat{static_cast<std::size_t>(event.key - '1')};
        seat.index < seats_.size() && !controller.status().eliminated.has(seat)) {
        const match::SeatSetup& setup = seats_[seat.index];
        match::SeatSetup next = game_->seat_for(kinds[(std::to_underlying(setup.kind) + 1U) % kinds.size()]);
        // The seat's model, if it has had one, comes between the human and the agent.
        if (next.kind == SeatKind::agent) next.player = last_players_[seat.index];
        set_seat(seat, setup.player.empty() ? next : game_->seat_for(SeatKind::agent));
    }
    return MenuChoice::none;
}

MenuChoice BranchReplayDialog::start(MatchController& controller) {
    if (!check_) check_ = std::make_unique<players::PlayerCheck>(session_->players(), seats_);
    return start_once_checked(controller);
}

MenuChoice BranchReplayDialog::start_once_checked(MatchController& controller) {
    if (!check_ || !check_->is_done()) return MenuChoice::none;
    if (auto failure = std::exchange(check_, nullptr)->finish()) {
        refusal_ = std::move(failure->message);
        return MenuChoice::none;
    }
    const ReplayClient* replay_client = controller.presenter().replay_client();
    if (replay_client == nullptr) return MenuChoice::close;
    const std::string room_id = controller.presenter().room_id();
    clock_.kind = clock_kind();
    if (const auto begun =
            session_->rooms().play_from(room_id, replay_client->playback(), replay_client->moment(), seats_, clock_);
        !begun) {
        refusal_ = begun.error().message;
        return MenuChoice::none;
    }
    if (humans() > 0 && starts_paused(controller)) controller.send(command::Pause{});
    controller.go_live();
    controller.advance(0);
    return MenuChoice::close;
}

}  // namespace sandtable::app
