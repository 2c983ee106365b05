#include "sim/battle/codec/input_codec.hpp"

#include "sim/battle/codec/edit_codec.hpp"
#include "sim/battle/codec/order_codec.hpp"
#include "sim/battle/codec/value_codec.hpp"

namespace sandtable::battle {
namespace {

/// In the order of `RecordedInput::action`.
constexpr std::array<std::string_view, 6> actions{"ready", "deploy", "order", "change_player", "edit", "end"};

void read_action(const JsonCursor& node, const PublicFacts& facts, RecordedInput& input) {
    const std::string_view name = actions[node["action"].choice(actions)];
    if (name == "ready") return;
    if (name == "change_player") {
        input.action = match::SeatSetup{static_cast<match::SeatKind>(node["kind"].choice(match::seat_kind_names)),
                                        replay::read_text(node, "bot", 60)};
        return;
    }
    if (name == "edit") {
        input.action = read_edit(node, input.seat, facts);
        return;
    }
    if (name == "end") {
        const auto winner = node.find("winner_seat");
        input.action = EndMatch{winner ? std::optional(replay::read_seat(*winner, facts.armies.size())) : std::nullopt};
        return;
    }
    const RegimentId regiment = read_regiment_id(node["regiment_id"], facts.armies);
    if (facts.stage != (name == "deploy" ? BattleStage::deployment : BattleStage::battle))
        node["action"].fail("comes in the wrong phase");
    if (name == "deploy") {
        input.action = Placement{regiment, read_pose(node)};
    } else {
        input.action = RecordedInput::Command{regiment, read_order(node["order"], facts),
                                              replay::read_text(node, "reason", longest_reason)};
    }
}

}  // namespace

std::string encode_input(const RecordedInput& input, const Rulebook& rules) {
    std::string text;
    JsonWriter out(text);
    out.object([&] {
        out.key("tick").number(input.time);
        out.key("seat").number(input.seat.number());
        out.key("action").text(actions[input.action.index()]);
        if (const auto* placement = std::get_if<Placement>(&input.action)) {
            out.key("regiment_id").text(placement->regiment.text());
            write_pose(out, placement->pose);
        } else if (const auto* command = std::get_if<RecordedInput::Command>(&input.action)) {
            out.key("regiment_id").text(command->regiment.text());
            write_order(out.key("order"), command->order, rules);
            if (!command->reason.empty()) out.key("reason").text(command->reason);
        } else if (const auto* player = std::get_if<match::SeatSetup>(&input.action)) {
            out.key("kind").text(name_of(player->kind));
            if (!player->bot.empty()) out.key("bot").text(player->bot);
        } else if (const auto* edit = std::get_if<Edit>(&input.action)) {
            write_edit(out, *edit, rules);
        } else if (const auto* ending = std::get_if<EndMatch>(&input.action); ending != nullptr && ending->winner) {
            out.key("winner_seat").number(ending->winner->number());
        }
    });
    return text;
}

Result<RecordedInput> decode_input(std::string_view text, const PublicFacts& facts) {
    RecordedInput input;
    const auto read = replay::read_line(text, [&](const JsonCursor& node) {
        input.time = replay::read_ticks(node["tick"]);
        input.seat = replay::read_seat(node["seat"], facts.armies.size());
        read_action(node, facts, input);
    });
    if (!read) return refuse(error::bad_file, "an input is corrupt: " + read.error().message);
    return input;
}

}  // namespace sandtable::battle
