#include "app/games/battle/story/battle_page_frames.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "app/page/page_data.hpp"

namespace sandtable::app {
namespace {

constexpr auto page_state_columns =
    std::to_array<std::string_view>({"activity", "x", "y", "facing", "models", "health", "morale", "braced", "spells",
                                     "seenBy", "opponent", "order", "target"});
constexpr auto page_sighting_columns =
    std::to_array<std::string_view>({"frame", "seat", "x", "y", "facing", "models", "time", "destroyed"});
constexpr auto page_effect_columns =
    std::to_array<std::string_view>({"time", "spell", "fromX", "fromY", "toX", "toY", "models", "seenBy"});
constexpr auto page_goal_columns = std::to_array<std::string_view>({"state", "heldFor"});

constexpr std::size_t max_page_effects = 20'000;
/// The columns are 32-bit, and a set of spells must stay positive.
constexpr battle::SpellIndex page_spell_bits = 30;

int page_decimetres(Length length) {
    return static_cast<int>(std::lround(length.amount() * 10));
}

int page_degrees(Angle angle) {
    return static_cast<int>(std::lround(angle.degrees()));
}

/// Rounded up, so that only nothing is 0.
int page_percent(Ratio ratio) {
    return (ratio.count + 9) / 10;
}

int page_spell_set(const battle::VisibleRegiment& regiment) {
    int bits = 0;
    for (const battle::SpellIndex spell : regiment.enchantments) bits |= spell < page_spell_bits ? 1 << spell : 0;
    return bits;
}

/// A bit for each army whose view passes the test.
template <class Views, class Test>
int armies_where(const Views& armies, const Test& test) {
    int bits = 0;
    for (std::size_t seat = 0; seat < armies.size(); ++seat) bits |= test(*armies[seat]) ? 1 << seat : 0;
    return bits;
}

}  // namespace

Json BattlePageFrames::Table::json(std::span<const std::string_view> columns, std::size_t stride) const {
    Json table{{"rows", (rows.size() + stride - 1) / stride}};
    for (std::size_t column = 0; column < columns.size(); ++column) {
        std::vector<int> values;
        for (std::size_t row = 0; row < rows.size(); row += stride) values.push_back(rows[row][column]);
        table["columns"][std::string(columns[column])] = delta_coded(values);
    }
    return table;
}

int BattlePageFrames::track_of(std::optional<battle::RegimentId> id) const {
    const auto found = id ? track_by_id_.find({id->seat.index, id->number}) : track_by_id_.end();
    return found == track_by_id_.end() ? -1 : found->second;
}

void BattlePageFrames::add(const match::RoomSnapshot& room) {
    const auto whole = room.for_viewer(spectator).view_as<battle::View>();
    ArmyViews armies;
    for (std::size_t seat = 0; seat + 1 < room.per_viewer.size(); ++seat)
        armies.push_back(room.per_viewer[seat].view_as<battle::View>());
    add_regiments(*whole, armies);
    for (std::size_t seat = 0; seat < armies.size(); ++seat) add_sightings(*armies[seat], seat);
    add_effects(*whole, armies);
    for (std::size_t index = 0; index < whole->goals.size(); ++index) {
        const battle::GoalStatus& goal = whole->goals[index];
        if (index == goals_.size()) goals_.push_back({static_cast<const battle::Goal&>(goal)});
        goals_[index].states.rows.resize(times_.size() + 1, {std::to_underlying(goal.state), goal.held_for.count});
    }
    times_.push_back(whole->time.count);
}

void BattlePageFrames::add_regiments(const battle::View& whole, const ArmyViews& armies) {
    for (const battle::OwnRegiment& regiment : whole.own) {
        if (track_by_id_.try_emplace({regiment.id.seat.index, regiment.id.number}, static_cast<int>(tracks_.size()))
                .second)
            tracks_.push_back({regiment.id, regiment.type, regiment.name, times_.size()});
    }
    // A damaged replay can lack a regiment for some frames.
    std::vector<int> absent(page_state_columns.size());
    absent.front() = std::to_underlying(battle::Activity::not_arrived);
    for (Track& track : tracks_) track.states.rows.push_back(absent);

    for (const battle::OwnRegiment& regiment : whole.own) {
        if (whole.stage == battle::BattleStage::deployment && !regiment.deployed) continue;
        const int seen_by = armies_where(armies, [&](const battle::View& army) {
            return army.find_friend(regiment.id) != nullptr || army.find_seen(regiment.id) != nullptr;
        });
        tracks_[static_cast<std::size_t>(track_of(regiment.id))].states.rows.back() = {
            std::to_underlying(regiment.activity),
            page_decimetres(regiment.pose.position.x),
            page_decimetres(regiment.pose.position.y),
            page_degrees(regiment.pose.facing),
            regiment.models,
            page_percent(regiment.health),
            page_percent(regiment.morale),
            regiment.braced ? 1 : 0,
            page_spell_set(regiment),
            seen_by,
            track_of(regiment.opponent),
            regiment.order ? int{std::to_underlying(regiment.order->kind())} : -1,
            track_of(battle::target_of(regiment.order))};
    }
}

void BattlePageFrames::add_sightings(const battle::View& army, std::size_t seat) {
    for (const battle::Sighting& sighting : army.remembered) {
        const int index = track_of(sighting.id);
        if (index < 0) continue;
        Track& track = tracks_[static_cast<std::size_t>(index)];
        if (std::exchange(track.last_sightings[seat], sighting) == sighting) continue;
        track.sightings.rows.push_back({static_cast<int>(times_.size()), static_cast<int>(seat),
                                        page_decimetres(sighting.pose.position.x),
                                        page_decimetres(sighting.pose.position.y), page_degrees(sighting.pose.facing),
                                        sighting.models, sighting.time.count, sighting.destroyed ? 1 : 0});
    }
}

void BattlePageFrames::add_effects(const battle::View& whole, const ArmyViews& armies) {
    for (const battle::ProjectileEffect& effect : whole.effects) {
        if (std::ranges::count(last_effects_, effect) > 0) continue;
        const int seen_by = armies_where(
            armies, [&](const battle::View& army) { return std::ranges::count(army.effects, effect) > 0; });
        effects_.rows.push_back({effect.time.count, effect.spell ? static_cast<int>(*effect.spell) : -1,
                                 page_decimetres(effect.from.x), page_decimetres(effect.from.y),
                                 page_decimetres(effect.to.x), page_decimetres(effect.to.y), effect.models, seen_by});
    }
    last_effects_ = whole.effects;
}

Json BattlePageFrames::json() const {
    Json regiments = Json::array();
    for (const Track& track : tracks_) {
        regiments.push_back({{"id", track.id.text()},
                             {"seat", track.id.seat.index},
                             {"type", track.type},
                             {"name", track.name},
                             {"firstFrame", track.first_frame},
                             {"states", track.states.json(page_state_columns)},
                             {"sightings", track.sightings.json(page_sighting_columns)}});
    }
    Json goals = Json::array();
    for (const auto& [goal, states] : goals_) {
        const Circle place = goal.place;
        goals.push_back({{"seat", goal.seat.index},
                         {"text", battle::goal_text(goal)},
                         {"seconds", goal.duration.value_or(0_s).amount()},
                         {"x", place.centre.x.amount()},
                         {"y", place.centre.y.amount()},
                         {"radius", goal.has_place() ? place.radius.amount() : 0},
                         {"states", states.json(page_goal_columns)}});
    }
    return {{"count", times_.size()},
            {"times", delta_coded(times_)},
            {"regiments", std::move(regiments)},
            {"effects", effects_.json(page_effect_columns, effects_.rows.size() / max_page_effects + 1)},
            {"goals", goals}};
}

}  // namespace sandtable::app
