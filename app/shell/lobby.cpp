#include "app/shell/lobby.hpp"

#include <fmt/format.h>

#include "app/games/battle/hud/army_builder.hpp"
#include "app/shell/game_hud.hpp"
#include "app/shell/panels/pairing_card.hpp"
#include "app/ui/icons.hpp"
#include "sim/match/room.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::app {
namespace {

using match::SeatKind;

constexpr std::size_t maps_in_a_row = 4;
constexpr float choice_height = 28;

MatchConfig for_game(MatchConfig choice, const GameEntry& game) {
    if (std::exchange(choice.game, game.name) == game.name) return choice;
    for (match::SeatSetup& seat : choice.seats) seat = game.seat_for(seat.kind);
    return choice;
}

/// A row of choices, after its caption.
Rect choice_row(ui::Panel& panel, std::string_view caption) {
    Rect row = panel.rest.cut_top(choice_height, 5);
    panel.text(row.cut_left(56), caption, ui::caption);
    return row;
}

void explain(ui::Panel& panel, std::string_view words) {
    Rect room = panel.rest.cut_top(32, 6);
    room.cut_left(56);
    panel.clip(room.grown(ui::gap, 0));
    panel.paragraph(room, words, ui::small_muted);
    panel.unclip();
}

}  // namespace

MatchConfig choice_like(const match::RoomStatus& status) {
    MatchConfig choice;
    choice.game = status.game;
    choice.clock.kind = status.clock.kind;
    for (const match::Participant& player : status.participants)
        choice.seats.push_back(game_named(status.game).seat_for(player.owner, player.name));
    return choice;
}

Lobby::Lobby(Session& session, Settings& settings, MatchConfig choice)
    : session_(&session), settings_(&settings), choice_(std::move(choice)) {}

void Lobby::recall_last_match() {
    // Whoever opens the lobby from the opening battle of bots most likely wants to play.
    const auto last = settings_->last_match.value_or(
        Settings::LastMatch{choice_.map, choice_.clock.kind, {SeatKind::human, SeatKind::bot}});
    if (&game() == game_entries().data()) choice_.game = game_named(last.game).name;
    if (!choice_.map) choice_.map = last.map;
    choice_.clock.kind = last.clock;
    choice_.seats.clear();
    for (const SeatKind kind : last.seats) choice_.seats.push_back(game().seat_for(kind));
}

void Lobby::read_maps() {
    maps_.clear();
    ReloadingAssets& library = session_->library();
    library_version_ = library.version();
    std::vector<std::string> sources = library.files().map_names();
    sources.emplace(sources.begin(), content::random_map);
    std::ranges::copy(library.files().lesson_names(), std::back_inserter(sources));
    if (choice_.has_random_map()) choice_.map = content::random_map;
    if (choice_.map && std::ranges::count(sources, *choice_.map) == 0) sources.insert(sources.begin(), *choice_.map);
    for (const std::string& source : sources) {
        if (source == content::random_map) {
            maps_.push_back({source, "Random", "A new map, the same from every seat. Click again for another.", {}});
        } else if (const auto map = library.load_map(source)) {
            maps_.push_back({source, map->name, map->description, map->armies});
        } else {
            // It is still listed: choosing it says what is wrong.
            maps_.push_back({source, printable(source, 40), {}, {}});
        }
    }
}

const Lobby::MapEntry* Lobby::chosen_map() const {
    const auto found = std::ranges::find(maps_, choice_.map_source(), &MapEntry::source);
    return found == maps_.end() || !game().has_map ? nullptr : &*found;
}

void Lobby::open(MatchController& controller) {
    const bool all_bots =
        std::ranges::all_of(choice_.seats, [](const match::SeatSetup& seat) { return seat.kind == SeatKind::bot; });
    // A replay of the other game may have been played on from in this room.
    choice_ = for_game(choice_, game_named(controller.presenter().live_status().game));
    if (maps_.empty() && choice_.seats_are_default && all_bots) recall_last_match();
    // A map's file may have gone, or been spoilt, since it was last used.
    if (!choice_.has_random_map() && !session_->library().load_map(choice_.map_source())) choice_.map.reset();
    seed_ = os::random_seed();
    read_maps();
    choose(controller, choice_);
}

void Lobby::choose(MatchController& controller, MatchConfig wanted) {
    // A scenario decides the number of seats.
    wanted.seats_are_default = true;
    if (const auto done = session_->set_up(controller.presenter().room_id(), wanted, seed_)) {
        choice_ = std::move(wanted);
    } else {
        controller.tell(done.error().message);
    }
}

void Lobby::start(MatchController& controller) {
    Settings::LastMatch& last =
        settings_->last_match.emplace(Settings::LastMatch{choice_.map, choice_.clock.kind, {}, choice_.game});
    for (const match::SeatSetup& seat : choice_.seats) last.seats.push_back(seat.kind);
    for (Seat seat; seat.index < controller.status().participants.size(); ++seat.index) {
        if (!controller.status().participants[seat.index].present && !unused_code(controller, seat))
            generate_code(controller, seat);
    }
    session_->start(controller.presenter().room_id());
}

bool Lobby::handle_key(Key pressed, MatchController& controller) {
    if (pressed == key::enter) start(controller);
    if (pressed == 'g') {
        const auto games = game_entries();
        choose(controller,
               for_game(choice_, games[static_cast<std::size_t>(&game() - games.data() + 1) % games.size()]));
    }
    return pressed == key::enter || pressed == 'g';
}

bool Lobby::shows_pairing(const MatchController& controller) const {
    return pairing_ && unused_code(controller, *pairing_);
}

MenuChoice Lobby::draw(Rect area, MatchController& controller) {
    if (is_out_of_date()) {
        read_maps();
        choose(controller, choice_);
    }
    MenuChoice choice = MenuChoice::none;
    {
        ui::Panel panel("lobby", area.cut_left(width, ui::gap));
        panel.rest = panel.rest.grown(-6, -2);
        draw_games(panel, controller);
        Rect foot = panel.rest.cut_bottom(40, ui::gap);
        if (panel.button(foot.cut_left(216, ui::gap), "lobby.invite", "Invite a coach, observer or dev"))
            choice = MenuChoice::invite;
        if (game().has_map &&
            panel.button(foot.cut_left(96, ui::gap), "lobby.edit", "Map editor", {.hint = "Starts from this map"}))
            choice = MenuChoice::edit_this_map;
        if (panel.button(foot, "start", "Start", {.primary = true, .hint = "Enter"})) start(controller);
        if (game().has_map) draw_maps(panel, controller);
        if (const std::string_view about = hud_of(choice_.game).terms().about; !about.empty())
            panel.paragraph(panel.rest, about, ui::body.coloured(ui::muted), 16);
        draw_clock(panel, controller);
        draw_seat_count(panel, controller);
        // The room shows a choice from the next frame on.
        const std::size_t seats = std::min(choice_.seats.size(), controller.status().participants.size());
        for (Seat seat; seat.index < seats; ++seat.index) draw_seat(panel, controller, seat);
    }
    if (pairing_ && shows_pairing(controller)) {
        ui::Panel card("pairing", area.cut_bottom(pairing_card_size.y).centred(pairing_card_size));
        pairing_card(card, controller, *pairing_, session_->public_url());
    }
    return choice;
}

void Lobby::draw_games(ui::Panel& panel, MatchController& controller) {
    Rect head = panel.rest.cut_top(choice_height, 8);
    Rect row = head.cut_right(143 * static_cast<float>(game_entries().size()) - 1);
    panel.text(head, "New match", ui::heading);
    for (const GameEntry& entry : game_entries()) {
        if (panel.button(row.cut_left(140, ui::narrow_gap), fmt::format("game.{}", entry.name), entry.title,
                         {.selected = &entry == &game(), .hint = "G changes the game"}))
            choose(controller, for_game(choice_, entry));
    }
}

void Lobby::draw_maps(ui::Panel& panel, MatchController& controller) {
    const std::array rows{choice_row(panel, "MAP"), choice_row(panel, "")};
    const float pitch = std::floor((rows[0].size().x + ui::narrow_gap) / maps_in_a_row);
    const auto slot = [&](std::size_t index) {
        return Rect::at(rows[index / maps_in_a_row].low + glm::vec2(index % maps_in_a_row, 0) * pitch,
                        {pitch - ui::narrow_gap, choice_height});
    };
    // With more maps than slots, the last slot turns the page.
    std::size_t page = rows.size() * maps_in_a_row;
    if (maps_.size() > page) {
        --page;
        if (panel.button(slot(page), "map.more", "More…")) first_map_shown_ += page;
    }
    if (first_map_shown_ >= maps_.size()) first_map_shown_ = 0;
    for (std::size_t index = 0; index < std::min(page, maps_.size() - first_map_shown_); ++index) {
        const MapEntry& map = maps_[first_map_shown_ + index];
        if (panel.button(slot(index), "map." + map.source, map.name, {.selected = &map == chosen_map()})) {
            MatchConfig wanted = choice_;
            wanted.map = map.source;
            if (wanted.has_random_map() && choice_.has_random_map()) wanted.seed.reset();
            seed_ = os::random_seed();
            choose(controller, wanted);
        }
    }
    explain(panel, chosen_map() != nullptr ? chosen_map()->description : "");
}

void Lobby::draw_clock(ui::Panel& panel, MatchController& controller) {
    Rect row = choice_row(panel, "CLOCK");
    const bool hot_seat = std::ranges::count(choice_.seats, SeatKind::human, &match::SeatSetup::kind) > 1;
    const match::ClockSetup& clock = controller.status().clock;
    for (const match::ClockKind kind : {match::ClockKind::realtime, match::ClockKind::lockstep}) {
        const bool lockstep = kind == match::ClockKind::lockstep;
        if (panel.button(row.cut_left(104, ui::narrow_gap), fmt::format("clock.{}", name_of(kind)),
                         lockstep ? "Lockstep" : "Real time",
                         {.selected = clock.kind == kind, .enabled = lockstep || !hot_seat})) {
            MatchConfig wanted = choice_;
            wanted.clock.kind = kind;
            choose(controller, wanted);
        }
    }
    if (clock.kind == match::ClockKind::realtime) return explain(panel, hud_of(controller).terms().in_real_time);
    const std::string waiting = controller.status().turn_based
                                    ? "A tick waits for everyone's choice."
                                    : fmt::format("The battle waits for everyone's orders, and then runs for {:g} s.",
                                                  clock.turn_length.amount());
    explain(panel, waiting + (hot_seat ? " Humans take turns at the window, with a curtain between them."
                                       : " Slow thinking costs nothing."));
}

void Lobby::draw_seat_count(ui::Panel& panel, MatchController& controller) {
    Rect row = choice_row(panel, hud_of(choice_.game).terms().seats);
    const std::size_t fixed = chosen_map() != nullptr ? chosen_map()->armies.size() : 0;
    for (std::size_t count = min_seats; count <= max_seats; ++count) {
        if (panel.button(row.cut_left(50, ui::narrow_gap), fmt::format("seats.{}", count), std::to_string(count),
                         {.selected = count == choice_.seats.size(), .enabled = fixed == 0 || fixed == count})) {
            MatchConfig wanted = choice_;
            wanted.seats.resize(count, game().seat_for(SeatKind::bot));
            choose(controller, wanted);
        }
    }
    panel.rest.cut_top(5);
}

void Lobby::draw_seat(ui::Panel& panel, MatchController& controller, Seat seat) {
    const Rect box = panel.rest.cut_top(game().has_map ? 72 : 40, 5);
    const match::Participant& player = controller.status().participants[seat.index];
    const bool arrived = player.kind == SeatKind::agent && player.present;
    panel.fill(box, arrived ? ui::background.mixed(colour_of(seat), 0.16F) : ui::background, ui::rounding);
    if (arrived) panel.stroke_rect(box, colour_of(seat), ui::rounding);

    Rect rest = box.grown(-10, -6);
    Rect row = rest.cut_top(choice_height, 4);
    ui::draw_emblem(panel, row.cut_left(14, 7), seat, colour_of(seat));
    panel.text(row.cut_left(54), capitalised(seat.colour()), ui::strong);
    for (const SeatKind kind : {SeatKind::human, SeatKind::agent, SeatKind::bot}) {
        if (panel.button(row.cut_left(62, ui::narrow_gap), fmt::format("seat.{}.{}", seat.number(), name_of(kind)),
                         capitalised(name_of(kind)), {.selected = player.kind == kind})) {
            MatchConfig wanted = choice_;
            wanted.seats[seat.index] = game().seat_for(kind);
            choose(controller, wanted);
        }
    }
    row.cut_left(ui::gap);
    draw_player(panel, row, controller, seat);
    if (!game().has_map) return;

    if (const MapEntry* map = chosen_map();
        map != nullptr && seat.index < map->armies.size() && !map->armies[seat.index].empty()) {
        panel.text(rest, "The scenario brings its own army.", ui::small_muted);
        return;
    }
    const battle::Rulebook& rules = *session_->library().rules();
    std::vector<battle::UnitIndex> army = choice_.army_of(seat, rules);
    if (!army_builder(panel, rest, seat, rules, army, first_type_shown_)) return;
    MatchConfig wanted = choice_;
    wanted.armies[seat.index].clear();
    for (const battle::UnitIndex type : army) wanted.armies[seat.index].push_back(rules.units[type].id);
    choose(controller, wanted);
}

void Lobby::draw_player(const ui::Panel& panel, const Rect& box, MatchController& controller, Seat seat) {
    const match::Participant& player = controller.status().participants[seat.index];
    const std::string name = fmt::format("seat.{}.", seat.number());
    Rect row = box;
    if (player.kind == SeatKind::human) {
        panel.text(row, "At this window", ui::small_muted);
    } else if (player.kind == SeatKind::bot) {
        const Words& bots = game().bot_names;
        const auto next = (find_word(player.name, bots).value_or(0) + 1) % bots.size();
        if (panel.button(row, name + "which_bot", "Plays as " + player.name, {.hint = "Click for the next bot"})) {
            MatchConfig wanted = choice_;
            wanted.seats[seat.index].bot = bots[next];
            choose(controller, wanted);
        }
    } else if (player.present) {
        if (panel.button(row.cut_right(44, ui::narrow_gap), name + "unseat", "Eject",
                         {.hint = "Voids its token, and makes a new pairing code"})) {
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
