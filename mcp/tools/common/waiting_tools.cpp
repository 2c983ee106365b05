#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/common_tools.hpp"
#include "mcp/tools/common/event_pages.hpp"
#include "mcp/tools/common/game_adapter.hpp"
#include "mcp/tools/common/long_poll_permit.hpp"
#include "mcp/tools/common/next_step.hpp"

namespace sandtable::mcp {
namespace {

/// Clients give up on a call after 30 to 60 s.
constexpr double max_wait_s = 25;
constexpr double default_wait_s = 10;

EventPageRequest unread_events(const Arguments& arguments, const Caller& caller) {
    const auto since = arguments.integer("since_event_id");
    const std::size_t logged = caller.snapshot().events.size();
    return {.after_id = since ? std::min(static_cast<std::size_t>(*since), logged) : caller.events_sent(),
            .with_subjects = false,
            .receipted_after_id = logged};
}

/// A self-contained reply, with everything that the agent needs for its next decision.
Json wait_reply(const Arguments& arguments, const Caller& caller, Json results, EventPageRequest unread) {
    const match::RoomStatus& status = caller.status();
    const Viewer viewer = caller.viewer();
    const TurnStatus turn_status = turn_status_of(status, viewer);
    Json reply{{"status", name_of(turn_status)},
               {"phase", name_of(status.phase)},
               {"turn", status.turn ? Json(*status.turn) : Json()}};
    if (status.result) reply["result"] = result_json(status, viewer);
    if (status.phase < match::Phase::battle || status.turn == 1 ||
        (viewer && status.participants[viewer->index].is_taken_over()))
        reply["guidance"] = guidance_for(caller);
    reply["results"] = std::move(results);

    const GameAdapter& game = adapter_for(status.game);
    Json state =
        arguments.text("detail") == "full" ? game.full_state(caller.snapshot()) : game.summary(caller.snapshot());
    // The state is enough for a move in a turn-based game, but not for deployment.
    Json next = next_call(caller, status.turn_based);
    const std::size_t spent = to_text(reply).size() + to_text(state).size() + to_text(next).size();
    unread.max_bytes = target_reply_bytes - std::min(spent, target_reply_bytes);
    add_event_page(reply, caller, unread);
    // If this reply is lost, repeating the same call returns the same events.
    if (next["tool"] == "wait_for_events" || next["tool"] == "end_turn")
        next["arguments"]["since_event_id"] = reply["latest_event_id"];
    reply["state"] = std::move(state);
    reply["next"] = std::move(next);
    caller.mark_result_read();
    return reply;
}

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

Json results_json(const InlineOrders* orders, const Caller& caller) {
    return orders == nullptr ? Json::array() : orders->results(caller);
}

Result<Json> wait_for_events(const Arguments& arguments, Caller& caller) {
    const LongPollPermit permit(caller.token());
    if (!permit.granted()) return pass_on(permit.granted());
    const EventPageRequest unread = unread_events(arguments, caller);
    const auto given = orders_in(arguments, caller);
    if (!given) return pass_on(given);
    InlineOrders* const orders = given->get();
    if (orders != nullptr) {
        const auto seat = caller.resolve_seat(arguments);
        if (!seat) return pass_on(seat);
        if (const auto sent = orders->submit(*seat, arguments.integer("turn")); !sent) return pass_on(sent);
    }
    // Correcting an order matters more than any event, so the call does not wait.
    const bool has_mistake = orders != nullptr && orders->has_mistake();
    const double timeout =
        has_mistake ? 0 : std::clamp(arguments.number("timeout_s").value_or(default_wait_s), 0.0, max_wait_s);

    std::size_t examined = unread.after_id;
    caller.wait_for(timeout, [&, turn = caller.status().turn](const match::PlayerSnapshot& snapshot) {
        const TurnStatus turn_status = turn_status_of(snapshot.status, snapshot.viewer);
        if (caller.agent()->holds_seat) {
            const bool in_real_time = turn_status == TurnStatus::your_turn && !snapshot.status.awaits(*snapshot.viewer);
            if (!in_real_time) return turn_status != TurnStatus::waiting;
        } else if (turn_status == TurnStatus::finished || snapshot.status.turn != turn) {
            return true;
        }
        for (examined = std::max(examined, snapshot.events.oldest()); examined < snapshot.events.size(); ++examined) {
            if (snapshot.events[examined].alarm && snapshot.events[examined].speaker != caller.agent()->id) return true;
        }
        return false;
    });
    return wait_reply(arguments, caller, results_json(orders, caller), unread);
}

std::unexpected<Refusal> too_late(const Caller& caller, int turn) {
    const TurnStatus turn_status = turn_status_of(caller.status(), caller.viewer());
    if (turn_status == TurnStatus::finished || turn_status == TurnStatus::eliminated)
        return refuse(error::wrong_phase, "Not given by this call: the battle is over for you.");
    return refuse(
        error::stale_turn,
        fmt::format("Not given by this call: turn {} had already ended. state shows the orders that stand.", turn));
}

Result<Json> end_turn(const Arguments& arguments, Caller& caller) {
    const LongPollPermit permit(caller.token());
    if (!permit.granted()) return pass_on(permit.granted());
    const EventPageRequest unread = unread_events(arguments, caller);
    const auto given = orders_in(arguments, caller);
    if (!given) return pass_on(given);
    InlineOrders* const orders = given->get();
    const int turn = arguments.integer("turn").value_or(0);
    bool orders_came_too_late = false;
    if (orders != nullptr) {
        const auto in_time = orders->submit_and_end_turn(caller.seat(), turn);
        if (!in_time) return pass_on(in_time);
        orders_came_too_late = !*in_time;
    } else if (const auto ended = caller.seat().end_turn(turn); !ended) {
        return pass_on(ended);
    }

    const Seat seat = caller.seat().seat();
    caller.wait_for(max_wait_s, [&](const match::PlayerSnapshot& snapshot) {
        return turn_status_of(snapshot.status, seat) != TurnStatus::waiting;
    });
    if (orders_came_too_late) orders->refuse_all(too_late(caller, turn).error());
    return wait_reply(arguments, caller, results_json(orders, caller), unread);
}

Parameter detail_parameter() {
    return {
        .name = "detail",
        .description = "summary (the default) is a line a regiment. full is get_battle_state's form, less the terrain.",
        .choices = {"summary", "full"}};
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
             {"timeout_s", ParameterType::number, "The longest to wait: 10 unless given, and never more than 25."},
             since_event_id_parameter(),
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
             since_event_id_parameter(),
             detail_parameter()},
            end_turn};
}

}  // namespace sandtable::mcp
