#include "sim/battle/game/battle_game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/codec/state_encoder.hpp"
#include "sim/battle/game/final_scores.hpp"
#include "sim/battle/model/line_order.hpp"
#include "sim/battle/rules/deployment.hpp"
#include "sim/battle/rules/edit_validation.hpp"
#include "sim/battle/rules/edits.hpp"
#include "sim/battle/rules/orders/auto_advance.hpp"
#include "sim/battle/rules/orders/order_queue.hpp"
#include "sim/battle/rules/snapshot.hpp"
#include "sim/battle/rules/state_hash.hpp"
#include "sim/battle/rules/step.hpp"

namespace sandtable::battle {
namespace {

/// For one command. A refused order does not count towards the order limit, but planning it takes as long.
constexpr std::size_t max_planned_orders = order_limit * 2;

match::Announcement announcement_of(const Event& event, const Rulebook& rules) {
    const EventImportance weight = importance_of(event);
    match::Event published{.kind = std::string(name_of(event.kind)),
                           .text = event_text(event, rules),
                           .noisy = weight == EventImportance::noise,
                           .alarm = weight >= EventImportance::report,
                           .routine = weight == EventImportance::report,
                           .seat = event.actor.seat,
                           .place = event.place,
                           .reason = event.reason};
    if (event.actor.number > 0) published.subjects.emplace_back("regiment_id", event.actor.text());
    if (event.target) published.subjects.emplace_back("target_regiment_id", event.target->text());
    return {std::move(published), event.audience};
}

/// Says in the receipt what the order takes the place of. Losing an order of the same moment is likely to be a
/// mistake.
void note_replaced_orders(const Battle& battle, OrderReceipt& receipt) {
    const Regiment& regiment = battle[receipt.regiment];
    if (receipt.order.queue || regiment.is_idle() || !regiment.has_had_players_order) return;
    if (regiment.order == receipt.order && regiment.queued.empty()) return;
    const std::size_t others = regiment.queued.size() - (regiment.order ? 0 : 1);
    std::string note =
        fmt::format("It replaced the order \"{}\"",
                    order_text(regiment.order ? *regiment.order : regiment.queued.front(), *battle.rules));
    note += others > 0 ? fmt::format(" and {} queued.", others) : ".";
    if (regiment.history->back().time == battle.time) {
        receipt.notes.push_back(note + " To carry out both, give this one with queue: true.");
    } else {
        receipt.routine_note = std::move(note);
    }
}

match::Phase phase_of(BattleStage stage) {
    if (stage == BattleStage::deployment) return match::Phase::deployment;
    return stage == BattleStage::battle ? match::Phase::battle : match::Phase::finished;
}

}  // namespace

BattleGame::BattleGame(Battle battle, const match::MatchSetup& setup)
    : battle_(std::move(battle)),
      players_(setup.seats.size()),
      seed_(setup.seed),
      lockstep_(setup.clock.kind == match::ClockKind::lockstep) {
    for (Seat seat; seat.index < players_.size(); ++seat.index) assign_player(seat, setup.seats[seat.index]);
}

void BattleGame::start() {
    if (std::exchange(started_, true)) return;
    for (Seat seat; seat.index < players_.size(); ++seat.index) {
        // An army that a scenario has fully placed has nothing to deploy.
        if (players_[seat.index].kind == match::SeatKind::bot || is_deployed(battle_, seat)) finish_deployment(seat);
    }
}

void BattleGame::finish_deployment(Seat seat) {
    if (!players_[seat.index].ready) apply(seat, RecordedInput::Ready{});
}

void BattleGame::set_player(Seat seat, const match::SeatSetup& player) {
    const bool is_bot = player.kind == match::SeatKind::bot;
    if (players_[seat.index].kind == player.kind && (!is_bot || players_[seat.index].bot_name == player.bot)) return;
    apply(seat, player);
    if (is_bot) finish_deployment(seat);
}

void BattleGame::assign_player(Seat seat, const match::SeatSetup& setup) {
    Player& player = players_[seat.index];
    player.kind = setup.kind;
    if (setup.kind == match::SeatKind::bot && std::exchange(player.bot_name, setup.bot) != setup.bot)
        player.bot = make_bot(setup.bot, seed_, seat, battle_.armies[seat.index].stance);
    Army& army = battle_.armies[seat.index];
    army.auto_advances = setup.kind == match::SeatKind::agent;
    army.last_order_at = battle_.time;
}

void BattleGame::apply(Seat seat, const RecordedInput::Action& action, std::span<const Point> waypoints) {
    inputs_.push_back({battle_.time, seat, action});
    Player& player = players_[seat.index];
    if (const auto* command = std::get_if<RecordedInput::Command>(&action)) {
        if (player.kind != match::SeatKind::human) player.orders.count_one(battle_.time);
        give_order(battle_, command->regiment, command->order, command->reason, waypoints);
        battle_[command->regiment].has_had_players_order = true;
    } else if (const auto* placement = std::get_if<Placement>(&action)) {
        deploy(battle_, *placement);
    } else if (const auto* new_player = std::get_if<match::SeatSetup>(&action)) {
        assign_player(seat, *new_player);
    } else if (const auto* edit = std::get_if<Edit>(&action)) {
        const std::size_t events_before = battle_.events.size();
        apply_edit(battle_, *edit, seed_);
        edit_events_ += battle_.events.size() - events_before;
    } else if (const auto* ending = std::get_if<EndMatch>(&action)) {
        end_by_host(battle_, *ending);
    } else {
        deploy_the_rest(battle_, seat);
        player.ready = true;
        if (battle_.stage != BattleStage::deployment || !std::ranges::all_of(players_, &Player::ready)) return;
        if (edit_events_ > 0) resolve_deployment_overlaps(battle_);
        begin(battle_);
    }
}

void BattleGame::step() {
    run_bots([&](Seat seat, View& view, const std::vector<OrderRequest>& requests) {
        const PlanningGate gate = [&](std::size_t orders) { return check_order_limit(seat, orders); };
        for (const OrderRequest& request : requests) {
            const auto receipt = order(seat, view, request, gate);
            if (!receipt && receipt.error().code == error::rate_limited) break;
        }
    });
    battle::step(battle_);
    stats_.unit_updates += std::ssize(battle_.sorted_by_x);
    for (Seat seat; seat.index < players_.size(); ++seat.index) {
        if (is_army_auto_advancing(battle_, seat)) stats_.unattended[seat.index] += 1_ticks;
    }
}

void BattleGame::play_unwatched() {
    play_observed([](const Battle&) { return true; });
}

void BattleGame::play_observed(const std::function<bool(const Battle&)>& after_tick) {
    while (!battle_.outcome) {
        step();
        if (!after_tick(battle_)) return;
        battle_.events.clear();
        inputs_.clear();
    }
}

bool BattleGame::is_played_by_bot(Seat seat) const {
    const Player& player = players_[seat.index];
    return player.kind == match::SeatKind::bot && player.bot && !battle_.armies[seat.index].broken;
}

void BattleGame::run_bots(const std::function<void(Seat, View&, const std::vector<OrderRequest>&)>& take) {
    if (battle_.time.count % ticks_per_second != 0) return;
    bool has_frame = false;
    for (Seat seat; seat.index < players_.size(); ++seat.index) {
        if (!is_played_by_bot(seat)) continue;
        Player& player = players_[seat.index];
        if (!std::exchange(has_frame, true)) write_frame_for_bots(battle_, frame_for_bots_);
        write_view(frame_for_bots_, seat, player.bots_view);
        take(seat, player.bots_view, player.bot->decide(player.bots_view));
    }
}

Result<match::AnyReceipt> BattleGame::act(Seat seat, const std::any& command) {
    if (const auto* orders = std::any_cast<Orders>(&command)) return carry_out(seat, *orders);
    if (const auto* deployment = std::any_cast<Deploy>(&command)) return carry_out(seat, *deployment);
    if (const auto* edit = std::any_cast<Edit>(&command)) return carry_out(seat, *edit);
    if (const auto* ending = std::any_cast<EndMatch>(&command)) return carry_out(seat, *ending);
    return refuse(error::wrong_game, "This room holds a regiment battle, which has no such command.");
}

Result<match::AnyReceipt> BattleGame::carry_out(Seat seat, const Deploy& command) {
    if (battle_.stage != BattleStage::deployment) {
        return refuse(error::wrong_phase,
                      "Deployment is over and the battle has begun. Move the regiment with an order.");
    }
    const auto placements = check_placements(view_of(frame_of(battle_), seat), command.placements);
    if (!placements) return pass_on(placements);
    for (const Placement& placement : *placements) apply(seat, placement);
    if (command.finish || (players_[seat.index].kind != match::SeatKind::human && is_deployed(battle_, seat)))
        finish_deployment(seat);

    Deploy::Receipt standing;
    for (const Regiment& regiment : battle_.regiments) {
        if (regiment.id.seat == seat) standing.push_back({regiment.id, regiment.pose});
    }
    return match::AnyReceipt::of(std::move(standing));
}

Result<match::AnyReceipt> BattleGame::carry_out(Seat seat, const Orders& command) {
    if (battle_.stage != BattleStage::battle) {
        return refuse(error::wrong_phase,
                      players_[seat.index].ready
                          ? "Orders can be given once every army has deployed. Wait for the battle to begin."
                          : "Orders can be given once the battle has begun. Deploy your army first.");
    }
    View view = view_of(frame_of(battle_), seat);
    Orders::Receipt receipts;
    const bool is_limited = command.by_agent || players_[seat.index].kind != match::SeatKind::human;
    std::size_t planned = 0;
    const auto check_limits = [&](std::size_t orders) -> Result<> {
        if (auto allowed = check_order_limit(seat, orders); !allowed) return allowed;
        if ((planned += orders) <= max_planned_orders) return {};
        return std::unexpected(
            Refusal{error::rate_limited,
                    "Too many orders of this call were refused. Give this one again in another call.", 0.1});
    };
    const PlanningGate gate = is_limited ? check_limits : PlanningGate();
    for (const OrderRequest& request : command.requests) receipts.push_back(order(seat, view, request, gate));
    return match::AnyReceipt::of(std::move(receipts));
}

Result<match::AnyReceipt> BattleGame::carry_out(Seat seat, const Edit& command) {
    if (edit_events_ >= max_edit_events) {
        return refuse(error::unavailable,
                      fmt::format("Edits have caused {} events in this match, which is all that its replay has room "
                                  "for. The battle can be played on, and a new match can be edited again.",
                                  max_edit_events));
    }
    const auto edit = check_edit(battle_, command);
    if (!edit) return pass_on(edit);
    apply(seat, *edit);
    Edit::Receipt receipt = frame_of(battle_).regiments[battle_.index_of(edited_regiment(battle_, *edit))].thing;
    return match::AnyReceipt::of(std::move(receipt));
}

Result<match::AnyReceipt> BattleGame::carry_out(Seat seat, const EndMatch& command) {
    if (const auto allowed = check_ending(battle_, command); !allowed) return pass_on(allowed);
    apply(seat, command);
    return match::AnyReceipt();
}

Result<OrderReceipt> BattleGame::order(Seat seat, View& view, const OrderRequest& request, const PlanningGate& limits) {
    auto receipt =
        request.regiments.empty() ? check_order(view, request, limits) : check_group_order(view, request, limits);
    if (!receipt) return receipt;
    const std::span<OrderReceipt> each = receipt->members.empty() ? std::span(&*receipt, 1) : receipt->members;
    const bool is_limited = limits != nullptr;
    Player& player = players_[seat.index];
    for (OrderReceipt& one : each) {
        // Orders at other seats are counted in `apply`, so that a replay counts them too.
        if (is_limited && player.kind == match::SeatKind::human) player.orders.count_one(battle_.time);
        // The note is for agents: a human sees the orders on the field, and no bot reads its receipts.
        if (is_limited && player.kind != match::SeatKind::bot) note_replaced_orders(battle_, one);
        give(seat, view, one);
    }
    return receipt;
}

Result<> BattleGame::check_order_limit(Seat seat, std::size_t orders) const {
    const auto limit = [&] {
        return fmt::format("The limit is {} orders in any {:g} s of battle{}.", order_limit,
                           order_limit_window.amount(),
                           orders > 1 ? fmt::format(", and each of these {} regiments counts as one", orders) : "");
    };
    if (orders > order_limit) return refuse(error::bad_argument, limit() + " Name fewer.");
    const double wait = players_[seat.index].orders.wait_at(battle_.time, orders).amount();
    if (wait <= 0) return {};
    const std::string remedy = lockstep_ ? "The clock stands still during a turn, so end the turn first."
                                         : fmt::format("Give it again in {:g} s.", wait);
    return std::unexpected(Refusal{error::rate_limited, limit() + " " + remedy, wait});
}

void BattleGame::give(Seat seat, View& view, OrderReceipt& receipt) {
    apply(seat, RecordedInput::Command{receipt.regiment, receipt.order, receipt.reason}, receipt.waypoints);
    const Regiment& regiment = battle_[receipt.regiment];
    OwnRegiment& seen = *std::ranges::find(view.own, receipt.regiment, &OwnRegiment::id);
    seen.order = regiment.order;
    seen.queued = regiment.queued;
    seen.route = regiment.route.waypoints;
}

match::GameProgress BattleGame::progress() const {
    match::GameProgress progress{phase_of(battle_.stage), battle_.time, battle_.time_limit, {}, {}, {}, battle_.teams};
    for (Seat seat; seat.index < players_.size(); ++seat.index) {
        if (players_[seat.index].ready) progress.deployed.add(seat);
        if (battle_.armies[seat.index].broken) progress.eliminated.add(seat);
    }
    if (battle_.outcome) progress.result = {battle_.outcome->winners, std::string(name_of(battle_.outcome->ending))};
    return progress;
}

match::SimStats BattleGame::stats() const {
    match::SimStats stats = stats_;
    stats.scores = final_scores(battle_);
    return stats;
}

std::string BattleGame::bot_plan(Seat seat) const {
    return is_played_by_bot(seat) ? players_[seat.index].bot->plan() : std::string();
}

std::vector<std::any> BattleGame::views() const {
    return all_views(frame_of(battle_));
}

std::vector<match::Announcement> BattleGame::take_announcements() {
    std::vector<match::Announcement> news;
    for (const Event& event : std::exchange(battle_.events, {})) news.push_back(announcement_of(event, *battle_.rules));
    return news;
}

std::uint64_t BattleGame::state_hash() const {
    return battle::state_hash(battle_);
}

std::vector<std::string> BattleGame::take_inputs() {
    std::vector<std::string> texts;
    for (const RecordedInput& input : std::exchange(inputs_, {})) texts.push_back(encode_input(input, *battle_.rules));
    return texts;
}

std::string BattleGame::take_state(bool whole) {
    Frame frame = frame_of(battle_);
    std::string text = encode_state(frame, whole || !recorded_ ? nullptr : &*recorded_);
    recorded_ = std::move(frame);
    return text;
}

Result<> BattleGame::repeat(std::span<const std::string> inputs, bool then_step) {
    started_ = true;
    // Bots are shown the same views as in the original match, so that they have the same memory if play continues.
    if (then_step) run_bots([](Seat, View&, const std::vector<OrderRequest>&) {});
    for (const std::string& text : inputs) {
        const auto input = decode_input(text, view_of(frame_of(battle_), spectator));
        if (!input) return pass_on(input);
        // A replay file is not trusted, so its edits are checked again.
        if (const auto* edit = std::get_if<Edit>(&input->action)) {
            if (const auto made = carry_out(input->seat, *edit); !made) return pass_on(made);
        } else {
            apply(input->seat, input->action);
        }
    }
    if (then_step) battle::step(battle_);
    inputs_.clear();
    battle_.events.clear();
    return {};
}

}  // namespace sandtable::battle
