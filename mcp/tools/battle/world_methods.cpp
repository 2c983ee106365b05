// The world.* methods, with which a dev changes a battle's regiments regardless of the rules.

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/battle/regiment_json.hpp"
#include "mcp/tools/battle/unit_arguments.hpp"
#include "mcp/tools/common/position_arguments.hpp"
#include "sim/battle/model/edit_commands.hpp"
#include "sim/match/room.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;
using match::Room;
using match::RoomStatus;
using match::WallTime;

/// Allows edits only with at most one player who is not a bot, so that nobody loses to an edit made for an opponent.
Result<> check_has_one_player(const RoomStatus& status) {
    const auto players = std::ranges::count_if(
        status.participants, [](const match::Participant& player) { return player.kind != match::SeatKind::bot; });
    if (players <= 1) return {};
    return refuse(error::forbidden,
                  fmt::format("The world can be changed only where at most one seat is not a bot, and this match has "
                              "{}. Set up one such as --seats agent,bot.",
                              players));
}

/// `asked` is where the regiment was meant to stand, if the edit says.
Json receipt_json(const View& view, const OwnRegiment& regiment, std::optional<Point> asked, const RoomStatus& status) {
    Json json = visible_regiment_json(view, regiment);
    if (!view.type_of(regiment).spells.empty()) json["spell_cooldown_s"] = whole_seconds(regiment.spell_ready_in);
    if (regiment.has_rallied) json["rallied"] = true;
    std::vector<std::string> notes;
    if (asked && *asked != regiment.pose.position) {
        const std::string_view fault = !inside(*asked, marching_limit) ? "too near the edge"
                                       : view.field->barriers().is_impassable(*asked, 20_cm)
                                           ? view.field->barriers().place_name(*asked)
                                           : "too near another regiment";
        notes.push_back(fmt::format("{} is {}: it stands on the nearest free ground, {:.1f} m away.",
                                    place_text(*asked), fault, distance(*asked, regiment.pose.position).amount()));
    }
    if (status.eliminated.has(regiment.id.seat))
        notes.emplace_back("Its army has no steady regiment left, and is broken.");
    if (status.result) notes.push_back("The match is over. " + status.result_text());
    if (!notes.empty()) json["note"] = fmt::format("{}", fmt::join(notes, " "));
    return json;
}

Result<Json> submit(Caller& caller, Seat seat, const Edit& edit, std::optional<Point> asked = std::nullopt) {
    OwnRegiment regiment;
    RoomStatus status;
    const auto done = caller.control([&](Room& room, WallTime now) -> Result<> {
        if (auto allowed = check_has_one_player(room.status()); !allowed) return allowed;
        if (room.status().match_number != caller.status().match_number)
            return refuse(error::wrong_phase, "A new match has just been set up. Look at it, and try again.");
        auto receipt = room.intervene(seat, edit, now);
        if (!receipt) return pass_on(receipt);
        regiment = receipt->take<Edit::Receipt>();
        status = room.status();
        return {};
    });
    if (!done) return pass_on(done);
    return receipt_json(battle_view(caller), regiment, asked, status);
}

std::optional<Ratio> share_in(const Arguments& arguments, std::string_view name) {
    const auto percent = arguments.number(name);
    if (!percent) return std::nullopt;
    return *percent > 0 ? std::max(Ratio::from(*percent / 100), Ratio{1}) : Ratio{};
}

Result<Json> spawn(const Arguments& arguments, Caller& caller) {
    const auto type = unit_type_in(arguments, *battle_view(caller).rules);
    if (!type) return pass_on(type);
    const Spawn change{seat_in(arguments, "seat").value_or(Seat{}), *type, point_in(arguments), facing_in(arguments)};
    return submit(caller, change.seat, {change}, change.place);
}

Result<Json> move(const Arguments& arguments, Caller& caller) {
    const auto regiment = regiment_in(arguments, battle_view(caller));
    if (!regiment) return pass_on(regiment);
    const auto place = place_in(arguments);
    if (!place) return pass_on(place);
    const Relocate change{(*regiment)->id, *place, facing_in(arguments)};
    if (!change.place && !change.facing) return refuse(error::bad_argument, "Give x and y, or facing, or all three.");
    return submit(caller, change.regiment.seat, {change}, change.place);
}

Result<Json> set(const Arguments& arguments, Caller& caller) {
    const auto regiment = regiment_in(arguments, battle_view(caller));
    if (!regiment) return pass_on(regiment);
    Adjust change{(*regiment)->id, share_in(arguments, "health"), share_in(arguments, "morale")};
    if (const auto rest = arguments.number("spell_cooldown_s")) change.spell_ready_in = Ticks::from(*rest);
    if (arguments.has("rallied")) change.has_rallied = arguments.flag("rallied");
    if (!change.health && !change.morale && !change.spell_ready_in && !change.has_rallied)
        return refuse(error::bad_argument, "Give at least one of health, morale, spell_cooldown_s and rallied.");
    return submit(caller, change.regiment.seat, {change});
}

Result<Json> remove(const Arguments& arguments, Caller& caller) {
    const auto regiment = regiment_in(arguments, battle_view(caller));
    if (!regiment) return pass_on(regiment);
    const RegimentId id = (*regiment)->id;
    return submit(caller, id.seat, {Remove{id}});
}

Parameter number_up_to(double most, std::string_view name, std::string description) {
    return {.name = name,
            .type = ParameterType::number,
            .description = std::move(description),
            .bounds = NumberRange{0, most}};
}

}  // namespace

std::vector<ApiMethod> world_methods() {
    const Access access{match::Permission::control, SeatArgument::none, game_name};
    const Parameter regiment{"regiment_id", ParameterType::string, "Of any army, such as blue-2.", true};
    const std::string terms = " Only where at most one seat is not a bot. It marks the match as a playtest.";
    return {
        {"world.spawn",
         access,
         fmt::format("Creates a new regiment in an army, at a place or on the nearest free ground. Gives it, with its "
                     "regiment_id. An army may have {}.{}",
                     max_regiments_per_army, terms),
         {seat_number_parameter("seat", "Whose it is: 1 red, 2 blue, 3 gold, 4 violet.", true),
          {"unit_type", ParameterType::string, "Such as spearmen, archers, knights or mage.", true},
          point_fields()[0],
          point_fields()[1],
          facing_parameter("As its army's zone faces, unless given.")},
         spawn},
        {"world.move",
         access,
         "Teleports a regiment to a place, or to the nearest free ground, or turns it. It keeps its order." + terms,
         {regiment, coordinate_parameter("x", "Metres east."), coordinate_parameter("y", "Metres north."),
          facing_parameter("As it is, unless given.")},
         move},
        {"world.set",
         access,
         "Sets a regiment's health, morale or spell cooldown: to hurt, heal, rout or rally it." + terms,
         {regiment,
          number_up_to(100, "health", "From 0 to 100. 0 removes it."),
          number_up_to(100, "morale", "From 0 to 100. At 0 it flees, and above 0 one in flight rallies."),
          number_up_to(longest_cooldown.amount(), "spell_cooldown_s", "A caster's seconds until its next spell."),
          {"rallied", ParameterType::boolean, "Whether it has rallied before, and so is lost for good if it flees."}},
         set},
        {"world.remove",
         access,
         "Deletes a regiment, which then counts as destroyed. An army with no steady regiment left is broken at once, "
         "so spawn before you remove." +
             terms,
         {regiment},
         remove}};
}

}  // namespace sandtable::mcp
