// The whole battle as one viewer sees it: `get_battle_state`'s reply, and a waiting call's `state` in full detail.

#include <map>
#include <mutex>

#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/regiment_json.hpp"
#include "mcp/tools/battle/scenario_json.hpp"
#include "mcp/tools/battle/situation_text.hpp"
#include "sim/core/json/json_text.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

/// Leaves room in 8 KB for the terrain, or for a waiting call's results. Four armies in view need more, and so do many
/// queued orders.
constexpr std::size_t max_full_state_bytes = 6200;
constexpr std::size_t usual_state_bytes = 10 << 10;

void write_army_labels(JsonWriter& out, const View& view, Seat seat) {
    Json labels;
    add_army_labels(labels, view, seat);
    out.members_of(labels);
}

/// Writes a list of those `regiments` that are the seat's.
void write_regiments_of(AbridgingWriter& out, const View& view, Seat seat, const auto& regiments,
                        const auto& write_members) {
    out.list(regiments, [&](const auto& regiment) {
        if (regiment.id.seat == seat) out.object([&] { write_members(out, view, regiment); });
    });
}

void write_own_army(AbridgingWriter& out, const View& view, Seat seat) {
    out.key("seat").number(seat.number());
    out.detail(Detail::last_resort, [&] { out.key("strength").number(strength_points(view, seat)); });
    out.key("regiments");
    write_regiments_of(out, view, seat, view.own, write_own_regiment);
    write_army_labels(out, view, seat);
}

void write_allied_army(AbridgingWriter& out, const View& view, Seat seat) {
    out.key("seat").number(seat.number());
    out.key("strength").number(strength_points(view, seat));
    out.key("regiments");
    write_regiments_of(out, view, seat, view.allies, write_allied_regiment);
    write_army_labels(out, view, seat);
    if (view.armies[seat.index].broken) out.key("broken").flag(true);
}

void write_enemy_army(AbridgingWriter& out, const View& view, Seat seat) {
    out.key("seat").number(seat.number());
    out.key("regiments");
    write_regiments_of(out, view, seat, view.seen, write_visible_regiment);
    std::vector<RegimentId> destroyed;
    out.key("last_known").list(view.remembered, [&](const Sighting& sighting) {
        if (sighting.id.seat != seat) return;
        sighting.destroyed ? destroyed.push_back(sighting.id)
                           : out.object([&] { write_sighting(out, view, sighting); });
    });
    out.key("regiments_unseen").number(view.never_seen(seat));
    out.detail(Detail::last_resort, [&] { out.key("known_strength").number(strength_points(view, seat)); });
    write_army_labels(out, view, seat);
    if (!destroyed.empty()) out.key("destroyed").list(destroyed, [&](RegimentId id) { out.text(id.text()); });
    if (view.armies[seat.index].broken) out.key("broken").flag(true);
}

void write_armies(AbridgingWriter& out, const View& view) {
    std::vector<Seat> seats;
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) seats.push_back(seat);
    if (!view.viewer) {
        out.key("armies").list(seats, [&](Seat seat) { out.object([&] { write_own_army(out, view, seat); }); });
        return;
    }
    const Seat own = *view.viewer;
    out.key("my_army").object([&] { write_own_army(out, view, own); });
    if (view.teams.has_allies()) {
        out.key("allies").list(seats, [&](Seat seat) {
            if (is_allied_seat(view, seat)) out.object([&] { write_allied_army(out, view, seat); });
        });
    }
    out.key("enemies").list(seats, [&](Seat seat) {
        if (is_enemy_seat(view, seat)) out.object([&] { write_enemy_army(out, view, seat); });
    });
}

void write_full_state(AbridgingWriter& out, const match::RoomStatus& status, const View& view) {
    out.key("phase").text(name_of(status.phase));
    out.key("time_s").tree(rounded(view.time.amount()));
    if (status.turn) out.key("turn").number(*status.turn);
    if (const auto warning = auto_advance_warning_text(view)) out.key("warning").text(*warning);
    write_armies(out, view);
    Json goals;
    add_goals(goals, view);
    out.members_of(goals);

    // The closing brace is still to come.
    constexpr std::size_t max_bytes = max_full_state_bytes - 1;
    if (!view.viewer || out.size() <= max_bytes) return;
    // The state says so, since a missing field otherwise means that there is nothing to tell.
    out.key("abridged").flag(true);
    out.drop_details_to_fit(max_bytes);
}

/// A battlefield never changes and every army sees all of it, so its members are written once for all.
void write_battlefield(JsonWriter& out, const View& view) {
    static std::mutex mutex;
    static std::map<std::weak_ptr<const Battlefield>, std::string, std::owner_less<>> texts;
    const std::scoped_lock lock(mutex);
    auto found = texts.find(view.field);
    if (found == texts.end()) {
        std::erase_if(texts, [](const auto& entry) { return entry.first.expired(); });
        std::string members;
        JsonWriter(members).members_of(battlefield_json(*view.field));
        found = texts.emplace(view.field, std::move(members)).first;
    }
    out.raw(found->second);
}

Json prewritten_object(const auto& write_members) {
    std::string text;
    text.reserve(usual_state_bytes);
    AbridgingWriter out(text);
    out.object([&] { write_members(out); });
    return prewritten(text);
}

}  // namespace

Json full_state_json(const match::PlayerSnapshot& snapshot) {
    return prewritten_object(
        [&](AbridgingWriter& out) { write_full_state(out, snapshot.status, *snapshot.view_as<View>()); });
}

Json battle_state_json(const match::PlayerSnapshot& snapshot) {
    const auto view = snapshot.view_as<View>();
    return prewritten_object([&](AbridgingWriter& out) {
        write_full_state(out, snapshot.status, *view);
        out.key("battlefield").object([&] {
            write_battlefield(out, *view);
            out.key("fog_of_war").flag(snapshot.viewer.has_value());
        });
    });
}

}  // namespace sandtable::mcp
