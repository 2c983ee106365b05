#include "app/shell/lobby/lobby.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "app/input/key_names.hpp"
#include "app/shell/game_hud.hpp"
#include "app/shell/lobby/team_picker.hpp"
#include "app/shell/panels/pairing_card.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::app {
namespace {

using match::SeatKind;

bool is_bot_seat(const match::SeatSetup& seat) {
    return seat.kind == SeatKind::bot;
}

}  // namespace

MatchConfig config_like(const match::RoomStatus& status, const GameInfo& game,
                        std::span<const players::SeatReport> hosted) {
    MatchConfig config;
    config.game = game.name;
    config.clock.kind = status.clock.kind;
    if (status.teams.has_allies()) config.teams = status.teams.numbers(status.participants.size());
    for (const match::Participant& player : status.participants)
        config.seats.push_back(game.seat_for(player.owner, player.name));
    for (const players::SeatReport& each : hosted) {
        if (each.holds_seat) config.seats[each.assignment.seat->index].player = each.player;
    }
    return config;
}

Lobby::Lobby(Session& session, GameModules games, Settings& settings, MatchConfig config)
    : session_(&session),
      games_(games),
      settings_(&settings),
      config_(std::move(config)),
      has_chosen_bots_(!config_.seats_are_default) {
    for (const GameModule& each : games) options_[each.info.name] = each.make_lobby_options(session);
}

match::SeatSetup Lobby::bot_seat(const GameInfo& info) const {
    return info.seat_for(SeatKind::bot, difficulty_ ? info.ladder.nearest(*difficulty_).bot : info.default_bot);
}

MatchConfig Lobby::for_game(MatchConfig config, const GameInfo& info) const {
    if (std::exchange(config.game, info.name) != info.name)
        std::ranges::replace_if(config.seats, is_bot_seat, bot_seat(info));
    return config;
}

void Lobby::recall_last_match() {
    // Whoever opens the lobby from the opening battle of bots most likely wants to play.
    const auto last = settings_->last_match.value_or(
        Settings::LastMatch{config_.map, config_.clock.kind, {{SeatKind::human}, {SeatKind::bot}}});
    if (&game() == games_.data()) config_.game = game_named(games_, last.game).info.name;
    if (!config_.map) config_.map = last.map;
    config_.clock.kind = last.clock;
    if (config_.map == last.map) config_.teams = last.teams;
    config_.evens_points = config_.evens_points || last.evens_points;
    config_.has_central_goal = config_.has_central_goal || last.has_central_goal;
    config_.armies = {};
    config_.seats.clear();
    for (const match::SeatSetup& seat : last.seats) {
        recalled_players_[config_.seats.size()] = seat.player;
        config_.seats.push_back(game().info.seat_for(seat.kind, seat.bot));
        const BotLevel& level = game().info.ladder.of(config_.seats.back().bot);
        if (is_bot_seat(seat) && !level.is_dummy()) difficulty_ = level.difficulty;
    }
    if (settings_->last_match) return;
    difficulty_ = newcomer_difficulty;
    config_.seats.back() = bot_seat(game().info);
}

std::vector<match::SeatSetup> Lobby::seats_to_remember() const {
    // A scenario's own bots are no choice of the user's.
    const bool are_bots_chosen = has_chosen_bots_ || !options().fixed_seats(config_);
    std::vector<match::SeatSetup> seats = config_.seats;
    if (!are_bots_chosen) std::ranges::replace_if(seats, is_bot_seat, bot_seat(game().info));
    for (match::SeatSetup& seat : seats) {
        if (seat.bot == game().info.default_bot) seat.bot.clear();
    }
    return seats;
}

void Lobby::choose_bot(MatchController& controller, const LevelCard::Choice& choice) {
    MatchConfig wanted = config_;
    for (Seat seat; seat.index < wanted.seats.size(); ++seat.index) {
        if (choice.seats.has(seat)) wanted.seats[seat.index].bot = choice.level->bot;
    }
    has_chosen_bots_ = true;
    if (!choice.level->is_dummy()) difficulty_ = choice.level->difficulty;
    apply(controller, wanted);
}

void Lobby::follow(const NextLevel& next, const GameInfo& played) {
    difficulty_ = next.level->difficulty;
    has_chosen_bots_ = true;
    const auto raise = [&](std::vector<match::SeatSetup>& seats) {
        for (std::size_t index = 0; index < std::min(seats.size(), next.bots.size()); ++index) {
            if (is_bot_seat(seats[index]) && !next.bots[index].empty()) seats[index].bot = next.bots[index];
        }
    };
    if (game().info.name == played.name) raise(config_.seats);
    if (auto& last = settings_->last_match; last && game_named(games_, last->game).info.name == played.name)
        raise(last->seats);
}

std::vector<match::SeatSetup> Lobby::shown_seats(const MatchController& controller) const {
    std::vector<match::SeatSetup> seats = config_.seats;
    const std::vector<match::Participant>& in_room = controller.status().participants;
    for (std::size_t index = 0; index < seats.size(); ++index) {
        // An agent may have taken the empty seat through the bridge.
        const bool is_taken =
            index < in_room.size() && in_room[index].kind == SeatKind::agent && in_room[index].present;
        if (!recalled_players_[index].empty() && !is_taken) seats[index].player = recalled_players_[index];
    }
    return seats;
}

void Lobby::open(MatchController& controller) {
    const bool are_all_bots = std::ranges::all_of(config_.seats, is_bot_seat);
    // A replay of another game may have been played on from in this room.
    config_ = for_game(config_, game_named(games_, controller.presenter().live_status().game).info);
    if (!std::exchange(was_opened_, true) && config_.seats_are_default && are_all_bots && config_.teams.empty())
        recall_last_match();
    for (const auto& [name, each] : options_) each->repair(config_);
    seed_ = os::random_seed();
    refresh(controller);
}

bool Lobby::is_out_of_date() const {
    return std::ranges::any_of(options_, [](const auto& entry) { return entry.second->is_out_of_date(); });
}

void Lobby::refresh(MatchController& controller) {
    for (const auto& [name, each] : options_) each->refresh(config_);
    if (apply(controller, config_) || config_.teams.empty()) return;
    // A scenario may have changed since its teams were chosen, and the lobby must still open.
    config_.teams.clear();
    apply(controller, config_);
}

void Lobby::fit_to_map(MatchConfig& wanted) const {
    const bool is_new_map = wanted.map != config_.map;
    const auto fixed_seats = options_.at(game_named(games_, wanted.game).info.name)->fixed_seats(wanted);
    const bool has_wrong_count = fixed_seats.value_or(wanted.seats.size()) != wanted.seats.size();
    // A scenario decides the number of seats, and brings its own teams and bots.
    wanted.seats_are_default = is_new_map || has_wrong_count || !has_chosen_bots_;
    if (has_wrong_count || (is_new_map && fixed_seats)) wanted.teams.clear();
    fit_teams_to_seats(wanted);
    if (is_new_map && !has_chosen_bots_) std::ranges::replace_if(wanted.seats, is_bot_seat, bot_seat(game().info));
}

bool Lobby::apply(MatchController& controller, MatchConfig wanted) {
    check_.reset();
    fit_to_map(wanted);
    if (const auto done = session_->rooms().set_up(controller.presenter().room_id(), wanted, seed_); !done) {
        controller.show_notice(done.error().message);
        return false;
    }
    config_ = std::move(wanted);
    for (std::size_t index = 0; index < max_seats; ++index) {
        const bool is_empty_seat = index < config_.seats.size() && config_.seats[index].kind == SeatKind::agent &&
                                   config_.seats[index].player.empty();
        if (!is_empty_seat) recalled_players_[index].clear();
    }
    return true;
}

void Lobby::seat_player(MatchController& controller, Seat seat, const std::string& player) {
    if (seat.index >= config_.seats.size() || controller.status().phase != match::Phase::waiting_for_players) return;
    MatchConfig wanted = config_;
    const bool is_first =
        std::ranges::all_of(shown_seats(controller), [](const auto& each) { return each.player.empty(); });
    wanted.seats[seat.index] = {SeatKind::agent, "", player};
    // In real time the quicker model wins. A human's choice of clock stands.
    if (is_first && std::ranges::count(wanted.seats, SeatKind::human, &match::SeatSetup::kind) == 0)
        wanted.clock.kind = match::ClockKind::lockstep;
    apply(controller, wanted);
}

void Lobby::start_once_checked(MatchController& controller) {
    if (!check_ || !check_->is_done()) return;
    if (auto failure = std::exchange(check_, nullptr)->finish()) {
        model_request_ = {failure->seat, std::move(failure->message)};
        return;
    }
    MatchConfig wanted = config_;
    wanted.seats = shown_seats(controller);
    if (!apply(controller, std::move(wanted))) return;
    // At once, or the models' seats would look empty, and get pairing codes.
    controller.advance(0);
    start(controller);
}

void Lobby::start(MatchController& controller) {
    if (auto seats = shown_seats(controller); seats != config_.seats) {
        if (!check_) check_ = std::make_unique<players::PlayerCheck>(session_->players(), std::move(seats));
        return;
    }
    settings_->last_match = {config_.map,   config_.clock.kind,   seats_to_remember(),     config_.game,
                             config_.teams, config_.evens_points, config_.has_central_goal};
    for (Seat seat; seat.index < controller.status().participants.size(); ++seat.index) {
        if (!controller.status().participants[seat.index].present && !unused_code(controller, seat))
            generate_code(controller, seat);
    }
    session_->rooms().start(controller.presenter().room_id());
}

bool Lobby::handle_key(Key pressed, MatchController& controller) {
    if (pressed == key::enter) start(controller);
    if (pressed == 'g') {
        const auto next = static_cast<std::size_t>(&game() - games_.data() + 1) % games_.size();
        apply(controller, for_game(config_, games_[next].info));
    }
    return pressed == key::enter || pressed == 'g';
}

bool Lobby::shows_pairing(const MatchController& controller) const {
    return pairing_ && unused_code(controller, *pairing_);
}

bool Lobby::shows_levels(const MatchController& controller) const {
    return !shows_pairing(controller) && std::ranges::any_of(config_.seats, is_bot_seat);
}

float Lobby::card_height(const MatchController& controller) const {
    if (shows_levels(controller)) return LevelCard::size(game().info.ladder).y + ui::gap;
    return shows_pairing(controller) ? pairing_card_size.y + 2 * ui::padding : 0;
}

MenuChoice Lobby::draw(Rect area, MatchController& controller) {
    if (is_out_of_date()) refresh(controller);
    MenuChoice choice = MenuChoice::none;
    {
        ui::Panel panel("lobby", area.cut_left(width, ui::gap));
        panel.rest = panel.rest.grown(-6, -2);
        choice = draw_games(panel, controller);

        Rect footer = panel.rest.cut_bottom(40, ui::gap);
        if (panel.button(footer.cut_left(216, ui::gap), "lobby.invite", "Invite a coach, observer or dev"))
            choice = MenuChoice::invite;
        if (game().make_editor != nullptr &&
            panel.button(footer.cut_left(96, ui::gap), "lobby.edit", "Map editor", {.hint = "Starts from this map"}))
            choice = MenuChoice::edit_this_map;
        if (panel.button(footer, "start", check_ ? "Checking…" : "Start", {.primary = true, .hint = "Enter"}))
            start(controller);

        if (auto wanted = options().draw(panel, config_)) {
            // A random map stays as it is when only an option changes.
            if (wanted->evens_points == config_.evens_points && wanted->has_central_goal == config_.has_central_goal)
                seed_ = os::random_seed();
            apply(controller, std::move(*wanted));
        }
        draw_clock(panel, controller);
        draw_seat_count(panel, controller);
        // The room shows a choice only from the next frame on.
        const std::size_t seats = std::min(config_.seats.size(), controller.status().participants.size());
        for (Seat seat; seat.index < seats; ++seat.index) draw_seat(panel, controller, seat);
    }
    if (pairing_ && shows_pairing(controller)) {
        ui::Panel card("pairing", area.cut_bottom(pairing_card_size.y).centred(pairing_card_size));
        draw_pairing_card(card, controller, *pairing_, session_->public_url());
    } else if (shows_levels(controller)) {
        const BotLadder& ladder = game().info.ladder;
        const glm::vec2 size = glm::min(LevelCard::size(ladder), area.size());
        if (const auto chosen = level_card_.draw(area.cut_bottom(size.y).centred(size), ladder, config_.seats))
            choose_bot(controller, *chosen);
    }
    start_once_checked(controller);
    return choice;
}

MenuChoice Lobby::draw_games(ui::Panel& panel, MatchController& controller) {
    Rect head = panel.rest.cut_top(lobby_row_height, 8);
    const bool wants_challenges = panel.button(head.cut_right(104, 14), "lobby.challenges", "Challenges",
                                               {.hint = "Set battles, with your best results"});
    Rect row = head.cut_right(108 * static_cast<float>(games_.size()) - ui::narrow_gap);
    panel.text(head, "New match", ui::heading);
    for (const GameModule& each : games_) {
        if (panel.button(row.cut_left(104, ui::narrow_gap), fmt::format("game.{}", each.info.name), each.info.title,
                         {.selected = &each == &game(), .hint = name_keys("<G> changes the game")}))
            apply(controller, for_game(config_, each.info));
    }
    return wants_challenges ? MenuChoice::challenges : MenuChoice::none;
}

void Lobby::draw_clock(ui::Panel& panel, MatchController& controller) {
    Rect row = draw_lobby_row(panel, "CLOCK");
    const bool shares_window = std::ranges::count(config_.seats, SeatKind::human, &match::SeatSetup::kind) > 1;
    const match::ClockSetup& clock = controller.status().clock;
    for (const match::ClockKind kind : {match::ClockKind::realtime, match::ClockKind::lockstep}) {
        const bool lockstep = kind == match::ClockKind::lockstep;
        if (panel.button(row.cut_left(104, ui::narrow_gap), fmt::format("clock.{}", name_of(kind)),
                         lockstep ? "Lockstep" : "Real time",
                         {.selected = clock.kind == kind, .enabled = lockstep || !shares_window})) {
            MatchConfig wanted = config_;
            wanted.clock.kind = kind;
            apply(controller, wanted);
        }
    }
    if (clock.kind == match::ClockKind::realtime) return draw_lobby_note(panel, controller.hud().labels().in_real_time);
    const std::string waiting = controller.status().turn_based
                                    ? "A tick waits for everyone's choice."
                                    : fmt::format("The battle waits for everyone's orders, and then runs for {:g} s.",
                                                  clock.turn_length.amount());
    const char* sharing = controller.status().is_hot_seat()
                              ? " Humans take turns at the window, with a curtain between enemies."
                              : " Allied humans share the window, with no curtain.";
    draw_lobby_note(panel, waiting + (shares_window ? sharing : " Slow thinking costs nothing."));
}

void Lobby::draw_seat_count(ui::Panel& panel, MatchController& controller) {
    Rect row = draw_lobby_row(panel, game().hud->labels().seats);
    const auto fixed = options().fixed_seats(config_);
    for (std::size_t count = min_seats; count <= max_seats; ++count) {
        if (panel.button(row.cut_left(50, ui::narrow_gap), fmt::format("seats.{}", count), std::to_string(count),
                         {.selected = count == config_.seats.size(), .enabled = fixed.value_or(count) == count})) {
            MatchConfig wanted = config_;
            wanted.seats.resize(count, bot_seat(game().info));
            apply(controller, wanted);
        }
    }
    if (options().has_teams()) {
        if (auto teams = draw_team_picker(panel, row, config_, controller.status().teams)) {
            MatchConfig wanted = config_;
            wanted.teams = std::move(*teams);
            apply(controller, wanted);
        }
    }
    panel.rest.cut_top(2);
}

void Lobby::draw_seat(ui::Panel& panel, MatchController& controller, Seat seat) {
    const Rect box = panel.rest.cut_top(40 + options().seat_height(), 5);
    const match::Participant& player = controller.status().participants[seat.index];
    const bool arrived = player.kind == SeatKind::agent && player.present;
    panel.fill(box, arrived ? ui::background.mixed(colour_of(seat), 0.16F) : ui::background, ui::rounding);
    if (arrived) panel.stroke_rect(box, colour_of(seat), ui::rounding);

    Rect rest = box.grown(-10, -6);
    Rect row = rest.cut_top(lobby_row_height, 4);
    ui::draw_emblem(panel, row.cut_left(14, 7), seat, colour_of(seat));
    panel.text(row.cut_left(54), capitalised(seat.colour()), ui::strong);
    draw_seat_kinds(panel, row, controller, seat);
    row.cut_left(ui::gap);
    draw_player(panel, row, controller, seat);
    if (auto wanted = options().draw_seat(panel, rest, config_, seat)) apply(controller, std::move(*wanted));
}

void Lobby::draw_seat_kinds(const ui::Panel& panel, Rect& row, MatchController& controller, Seat seat) {
    const bool is_model = !shown_seats(controller)[seat.index].player.empty();
    const SeatKind chosen = controller.status().participants[seat.index].kind;
    const auto button = [&](std::string_view name, const ui::ButtonStyle& style) {
        const std::string label = capitalised(name);
        return panel.button(row.cut_left(ui::text_width(label, ui::label) + 14, ui::tight_gap),
                            fmt::format("seat.{}.{}", seat.number(), name), label, style);
    };
    for (const SeatKind kind : {SeatKind::human, SeatKind::agent, SeatKind::bot}) {
        const bool is_agent = kind == SeatKind::agent;
        if (is_agent && button("model", {.selected = is_model, .hint = "A language model that Sandtable runs for you"}))
            model_request_ = ModelRequest{seat};
        if (button(name_of(kind), {.selected = chosen == kind && !is_model,
                                   .hint = is_agent ? "An MCP client that pairs by code" : ""})) {
            MatchConfig wanted = config_;
            wanted.seats[seat.index] = kind == SeatKind::bot ? bot_seat(game().info) : match::SeatSetup{kind};
            recalled_players_[seat.index].clear();
            apply(controller, wanted);
        }
    }
}

void Lobby::draw_player(const ui::Panel& panel, Rect row, MatchController& controller, Seat seat) {
    const match::Participant& player = controller.status().participants[seat.index];
    const std::string name = fmt::format("seat.{}.", seat.number());
    if (player.kind == SeatKind::human) {
        panel.text(row, "At this window", ui::small_muted);
    } else if (player.kind == SeatKind::bot) {
        const BotLadder& ladder = game().info.ladder;
        const BotLevel& level = ladder.of(player.name);
        ui::test_dump::record_fact(name + "level", level.label());
        if (panel.button(row, name + "which_bot", level.label(),
                         {.hint = fmt::format("{}. Click for the next bot", level.style)}))
            choose_bot(controller, {&ladder.beside(player.name, 1), SeatSet(seat)});
    } else if (const std::string model = shown_seats(controller)[seat.index].player; !model.empty()) {
        const std::string label = player.present ? player.name : players::short_name_of(model);
        ui::test_dump::record_fact(name + "model", model);
        if (panel.button(row, name + "which_model", label, {.hint = model})) model_request_ = ModelRequest{seat};
    } else if (player.present) {
        if (panel.button(row.cut_right(44, ui::narrow_gap), name + "unseat", "Eject",
                         {.hint = "Revokes its token, and makes a new pairing code"})) {
            generate_code(controller, seat);
            pairing_ = seat;
        }
        panel.fill_circle(row.cut_left(8, 5).centre(), 4, ui::success);
        panel.text(row, player.name, ui::strong);
    } else if (unused_code(controller, seat)) {
        if (panel.button(row, name + "show_code", "Waiting for the agent…",
                         {.selected = pairing_ == seat, .hint = "Show its code and prompt"}))
            pairing_ = seat;
    } else if (panel.button(row, name + "generate_code", "Generate pairing code", {.primary = true})) {
        generate_code(controller, seat);
        pairing_ = seat;
    }
}

}  // namespace sandtable::app
