#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/chat.hpp"
#include "mcp/tools/common/common_tools.hpp"
#include "mcp/tools/common/event_pages.hpp"
#include "mcp/tools/common/game_adapter.hpp"
#include "mcp/tools/common/long_poll_permit.hpp"
#include "mcp/tools/common/next_step.hpp"
#include "mcp/tools/common/plan_argument.hpp"
#include "mcp/tools/common/wait_reply.hpp"
#include "mcp/tools/common/wake_rule.hpp"

namespace sandtable::mcp {
namespace {

constexpr double default_wait_s = 10;
constexpr int default_max_turns = 6;

/// The game whose orders the waiting tools take. A tool has one schema, so only the first such game counts.
const GameAdapter& game_with_inline_orders() {
    return **std::ranges::find_if(all_games(),
                                  [](const GameAdapter* game) { return game->inline_order_format() != nullptr; });
}

const InlineOrderFormat& order_format() {
    return *game_with_inline_orders().inline_order_format();
}

/// Null if the call has no orders.
Result<std::unique_ptr<InlineOrders>> orders_in(const Arguments& arguments, const Caller& caller) {
    const std::vector<Arguments> entries = arguments.list("orders");
    if (entries.empty()) return nullptr;
    const auto fits = check_game(caller.status(), game_with_inline_orders().names().id, "orders", Permission::act);
    if (!fits) return pass_on(fits);
    return order_format().read(entries);
}

Json results_json(const InlineOrders* orders, const Caller& caller, const WaitReply& reply) {
    return orders == nullptr ? Json::array() : orders->results(caller, reply.is_brief());
}

/// Waits until it is the agent's turn, or until `rule` accepts an event that is due in `reply`.
void wait_for_news(Caller& caller, const WakeRule& rule, const WaitReply& reply, double timeout_s) {
    const match::WallTime deadline = match::wall_now() + timeout_s;
    const std::optional<int> turn = caller.status().turn;
    bool has_urgent_news = false;
    bool has_other_news = false;
    const auto examine = [&](const match::Event& event) {
        if (event.speaker == caller.agent()->id) return;
        has_urgent_news = has_urgent_news || rule.is_urgent(event);
        has_other_news = has_other_news || event.alarm;
    };
    for (const std::size_t index : reply.postponed()) {
        if (index >= caller.snapshot().events.oldest()) examine(caller.snapshot().events[index]);
    }
    std::size_t examined = reply.events_after();
    const auto is_over = [&](const match::PlayerSnapshot& snapshot, bool wakes_on_other_news) {
        const TurnStatus turn_status = turn_status_of(snapshot.status, snapshot.viewer);
        if (caller.agent()->holds_seat) {
            const bool in_real_time = turn_status == TurnStatus::your_turn && !snapshot.status.awaits(*snapshot.viewer);
            if (!in_real_time) return turn_status != TurnStatus::waiting;
        } else if (turn_status == TurnStatus::finished) {
            return true;
        } else if (snapshot.status.turn != turn) {
            has_other_news = true;
        }
        for (examined = std::max(examined, snapshot.events.oldest()); examined < snapshot.events.size(); ++examined)
            examine(snapshot.events[examined]);
        return has_urgent_news || (has_other_news && wakes_on_other_news);
    };
    if (rule.min_wait_s() > 0) {
        caller.wait_for(std::min(rule.min_wait_s(), timeout_s),
                        [&](const match::PlayerSnapshot& snapshot) { return is_over(snapshot, false); });
    }
    caller.wait_for(std::max(deadline - match::wall_now(), 0.0), [&](const match::PlayerSnapshot& snapshot) {
        return is_over(snapshot, rule.wakes_on_other_news());
    });
}

Result<Json> wait_for_events(const Arguments& arguments, Caller& caller) {
    const LongPollPermit permit(caller.token());
    if (!permit.granted()) return pass_on(permit.granted());
    WaitReply reply(arguments, caller, std::nullopt);
    const auto rule = WakeRule::read(arguments, caller);
    if (!rule) return pass_on(rule);
    const auto given = orders_in(arguments, caller);
    if (!given) return pass_on(given);
    show_plan_in(arguments, caller);
    reply.note_chat(send_to_allies_in(arguments, caller));
    InlineOrders* const orders = given->get();
    if (orders != nullptr) {
        const auto seat = caller.resolve_seat(arguments);
        if (!seat) return pass_on(seat);
        if (const auto sent = orders->submit(*seat, arguments.integer("turn")); !sent) return pass_on(sent);
    }
    // Correcting an order matters more than any event, so the call does not wait.
    const bool has_mistake = orders != nullptr && orders->has_mistake();
    const double wanted_s = arguments.number("timeout_s").value_or(std::max(default_wait_s, rule->min_wait_s()));
    const double timeout = has_mistake ? 0 : std::clamp(wanted_s, 0.0, max_wait_s);
    wait_for_news(caller, *rule, reply, timeout);
    return reply.write(caller, results_json(orders, caller, reply));
}

std::unexpected<Refusal> too_late(const Caller& caller, int turn) {
    const TurnStatus turn_status = turn_status_of(caller.status(), caller.viewer());
    if (turn_status == TurnStatus::finished || turn_status == TurnStatus::eliminated)
        return refuse(error::wrong_phase, "Not given by this call: the battle is over for you.");
    return refuse(
        error::stale_turn,
        fmt::format("Not given by this call: turn {} had already ended. state shows the orders that stand.", turn));
}

void wait_for_turn(Caller& caller, match::WallTime deadline) {
    caller.wait_for(std::max(deadline - match::wall_now(), 0.0), [](const match::PlayerSnapshot& snapshot) {
        return turn_status_of(snapshot.status, snapshot.viewer) != TurnStatus::waiting;
    });
}

/// Empty if `turn` waits for the caller, and nothing that matters has happened since `before` or the id `events_after`.
std::string reason_to_stop_at(const Caller& caller, int turn, const match::PlayerSnapshot& before,
                              std::size_t events_after) {
    const match::PlayerSnapshot& now = caller.snapshot();
    const TurnStatus turn_status = turn_status_of(now.status, now.viewer);
    if (now.status.match_number != before.status.match_number || turn_status == TurnStatus::finished ||
        turn_status == TurnStatus::eliminated)
        return "the match is over for you";
    if (now.status.turn != turn || turn_status != TurnStatus::your_turn) return "the next turn is not open to you";
    const GameAdapter& game = adapter_for(now.status.game);
    const match::Event* cause = nullptr;
    for (std::size_t index = std::max(events_after, now.events.oldest()); index < now.events.size(); ++index) {
        const match::Event& event = now.events[index];
        // An agent that ends a turn knows that the battle has begun, even if it has not read that event.
        const bool is_known = event.kind == "phase" && index < before.events.size();
        if (!event.alarm || is_known || event.speaker == caller.agent()->id) continue;
        // A routine report may have been overtaken, as when a regiment arrived and then fled.
        if (cause == nullptr || cause->routine || !event.routine) cause = &event;
    }
    if (cause == nullptr) return game.news(now, before.view);
    // Words that a person or an agent wrote stay in their event, which names the writer.
    return find_word(cause->kind, game.event_kinds()) ? cause->text : "an event of the kind " + cause->kind;
}

/// Goes on ending quiet turns after `turn`, which has just ended.
TurnsEnded end_quiet_turns(Caller& caller, int turn, int max_turns, const match::PlayerSnapshot& before,
                           std::size_t events_after, match::WallTime deadline) {
    for (int count = 1;; ++count) {
        if (std::string reason = reason_to_stop_at(caller, turn + count, before, events_after); !reason.empty())
            return {count, std::move(reason)};
        if (count >= max_turns) return {count, "max_turns passed with no news"};
        if (match::wall_now() >= deadline || caller.is_abandoned()) return {count, "the call ran out of real time"};
        if (const auto ended = caller.seat().end_turn(turn + count); !ended) return {count, ended.error().message};
        wait_for_turn(caller, deadline);
    }
}

Result<Json> end_turn(const Arguments& arguments, Caller& caller) {
    const LongPollPermit permit(caller.token());
    if (!permit.granted()) return pass_on(permit.granted());
    const int turn = arguments.integer("turn").value_or(0);
    WaitReply reply(arguments, caller, turn);
    const auto given = orders_in(arguments, caller);
    if (!given) return pass_on(given);
    show_plan_in(arguments, caller);
    InlineOrders* const orders = given->get();
    const bool was_open = caller.status().turn == turn && caller.status().awaits(caller.seat().seat());
    // A retry must not send the message again.
    if (was_open) reply.note_chat(send_to_allies_in(arguments, caller));
    const match::PlayerSnapshot before = caller.snapshot();
    bool orders_came_too_late = false;
    if (orders != nullptr) {
        const auto in_time = orders->submit_and_end_turn(caller.seat(), turn);
        if (!in_time) return pass_on(in_time);
        orders_came_too_late = !*in_time;
    } else if (const auto ended = caller.seat().end_turn(turn); !ended) {
        return pass_on(ended);
    }

    const match::WallTime deadline = match::wall_now() + max_wait_s;
    wait_for_turn(caller, deadline);
    if (orders_came_too_late) orders->refuse_all(too_late(caller, turn).error());
    const Json results = results_json(orders, caller, reply);
    if (arguments.text("until").value_or(arguments.has("max_turns") ? "news" : "") != "news")
        return reply.write(caller, results);

    // A retry must not end turns that the agent has not seen.
    if (!was_open || orders_came_too_late)
        return reply.write(caller, results, TurnsEnded{0, "that turn had already ended"});
    const bool has_refusal = std::ranges::any_of(results, [](const Json& result) { return result.contains("error"); });
    if (has_refusal) return reply.write(caller, results, TurnsEnded{1, "an order was refused"});
    const int max_turns = arguments.integer("max_turns").value_or(default_max_turns);
    return reply.write(caller, results,
                       end_quiet_turns(caller, turn, max_turns, before, reply.events_after(), deadline));
}

constexpr std::string_view what_the_reply_holds =
    "The reply stands alone: status (your_turn, waiting, eliminated or finished), results of the orders, new events, "
    "state, and next, the exact call to make next. In state, \"nearest blue-2 12 m (my front, its rear)\" means that "
    "blue-2 is ahead of your regiment, and that an attack from there strikes its rear. Keep calling until status is "
    "eliminated or finished.";

}  // namespace

Tool wait_for_events_tool() {
    return {"wait_for_events",
            "Order and wait",
            ToolEffect::changes,
            {Permission::read, SeatArgument::optional},
            fmt::format(
                "Gives your orders, if any, then waits until something matters (a sighting, charge, clash, "
                "flight, finished order or new phase) or timeout_s passes. In a realtime battle this one call "
                "is your whole loop, and the battle goes on while you think. Before the battle, and in "
                "lockstep and HexWar, it waits until it is your turn. A coach, observer or dev is woken by news, a new "
                "turn, a click on its button or chat from its army, and status is then that of its seat. {} {}",
                what_the_reply_holds, order_format().explanation),
            {order_format().parameter("Orders to give before waiting."),
             plan_parameter(),
             to_allies_parameter(),
             {"timeout_s", ParameterType::number, "The longest to wait: 10 unless given, and never more than 25."},
             min_wait_parameter(),
             wake_on_parameter(),
             since_event_id_parameter(),
             last_reply_parameter(),
             detail_parameter(),
             turn_guard_parameter()},
            wait_for_events};
}

Tool end_turn_tool() {
    return {"end_turn",
            "Order and end the turn",
            ToolEffect::changes,
            {Permission::act, SeatArgument::needed},
            fmt::format("Lockstep or HexWar only: gives your orders, if any, ends the turn, and waits up to 25 s for "
                        "the next. In HexWar it takes no orders, and rallies if you have submitted nothing. "
                        "In a lockstep battle this one call is your whole loop, and the battle stands still while you "
                        "think, for up to the turn's timeout (120 s unless the host set another). Naming a turn that "
                        "has ended only waits, so a retry is safe. {} {}",
                        what_the_reply_holds, order_format().explanation),
            {{.name = "turn",
              .type = ParameterType::integer,
              .description = "The turn to end, from your last reply.",
              .required = true,
              .bounds = NumberRange{1, 1e9}},
             order_format().parameter("Orders to give before the turn ends."),
             plan_parameter(),
             to_allies_parameter(),
             {.name = "until",
              .description = "news goes on ending turns for you until something matters, or for max_turns. "
                             "stopped_because in the reply says which.",
              .choices = {"next_turn", "news"}},
             {.name = "max_turns",
              .type = ParameterType::integer,
              .description = "The most turns to end with until news, which it implies: 6 unless given.",
              .bounds = NumberRange{1, 1e9}},
             since_event_id_parameter(),
             last_reply_parameter(),
             detail_parameter()},
            end_turn};
}

}  // namespace sandtable::mcp
