#include "app/games/battle/hud/battle_lobby_options.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "app/games/battle/hud/lobby_army_builder.hpp"
#include "app/games/battle/scene/unit_and_spell_styles.hpp"
#include "app/games/battle/setup/battle_config.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t maps_in_a_row = 4;

battle::Map map_of_texts(std::string name, std::string description) {
    battle::Map map;
    map.name = std::move(name);
    map.description = std::move(description);
    return map;
}

/// Copies of a file differ at the end of their names, so a name that is too long loses its start.
std::string file_label(std::string_view name, float width) {
    if (ui::text_width(name, ui::label) > width && name.ends_with(".json")) name.remove_suffix(5);
    std::string label(name);
    for (std::size_t bytes = name.size(); bytes > 1 && ui::text_width(label, ui::label) > width; --bytes)
        label = fmt::format("…{}", last_bytes(name, bytes - 1));
    return label;
}

/// Returns the config that a click asks for.
std::optional<MatchConfig> draw_match_options(ui::Panel& panel, const MatchConfig& config) {
    Rect row = draw_lobby_row(panel, "OPTIONS");
    const float width = std::floor((row.size().x + ui::narrow_gap) / maps_in_a_row) * 2 - ui::narrow_gap;
    const bool central =
        panel.button(row.cut_left(width, ui::narrow_gap), "option.central_goal", "Play for the central ground",
                     {.selected = config.has_central_goal,
                      .hint = "A team also wins by holding the middle of the field, with no enemy in it"});
    const bool evens =
        panel.button(row.cut_left(width), "option.even_points", "Even out points",
                     {.selected = config.evens_points,
                      .hint = "A team with fewer points than another gets more regiments, as in two against one"});
    if (!central && !evens) return std::nullopt;
    MatchConfig wanted = config;
    wanted.has_central_goal = config.has_central_goal != central;
    wanted.evens_points = config.evens_points != evens;
    return wanted;
}

/// Whether a human at the window would fight the seat, and so must not be shown a scenario's army for it.
bool is_hidden_army(const MatchConfig& config, const Teams& teams, Seat seat) {
    for (Seat other; other.index < config.seats.size(); ++other.index) {
        if (config.seats[other.index].kind == match::SeatKind::human && !teams.same_team(other, seat)) return true;
    }
    return false;
}

void draw_scenario_army(const ui::Panel& panel, Rect row, const battle::Roster& roster, const battle::Rulebook& rules,
                        Seat seat) {
    const float pitch = std::min(22.0F, std::floor(row.size().x / static_cast<float>(roster.size())));
    for (int number = 1; const battle::RegimentSpec& regiment : roster) {
        const battle::UnitType& type = rules.units[regiment.type];
        const Rect box = row.cut_left(pitch).centred({pitch, 22});
        const std::string hint = regiment.name.empty() ? type.name : fmt::format("{}: {}", regiment.name, type.name);
        std::ignore = panel.hit_area(box, fmt::format("army.{}.regiment.{}", seat.number(), number++), hint);
        const bool is_absent = regiment.arrives_at || regiment.is_lost();
        ui::draw_unit_icon(panel, box.grown(-2), shape_of(type),
                           ui::seat_text_colour(seat).faded(is_absent ? 0.4F : 1));
    }
}

}  // namespace

void BattleLobbyOptions::repair(MatchConfig& config) {
    // A map's file may have been deleted or broken since it was last used.
    if (!has_random_map(config) && !assets_->load_map(map_source_of(config))) config.map.reset();
}

void BattleLobbyOptions::refresh(MatchConfig& config) {
    maps_.clear();
    assets_version_ = assets_->version();
    if (has_random_map(config)) config.map = random_map_name;
    maps_.push_back({std::string(random_map_name),
                     map_of_texts("Random", "A new map, the same from every seat. Click again for another.")});
    for (const content::ListedMap& listed :
         assets_->files().list_maps(has_random_map(config) ? std::nullopt : config.map)) {
        // A broken map is still listed, so that choosing it says what is wrong.
        MapEntry entry{
            listed.source,
            assets_->load_map(listed.source).value_or(map_of_texts(printable(listed.file.stem().string(), 40), {}))};
        entry.map.terrain = {};
        if (listed.distinct_title) {
            entry.hint = fmt::format("{}, from {}", entry.map.name, printable(listed.file.string(), 300));
            entry.map.name = *listed.distinct_title;
        }
        // A map that was chosen by its path or its title comes first, where it is in sight.
        const bool is_first = listed.source == config.map && listed.source != listed.file.stem();
        maps_.insert(is_first ? maps_.begin() : maps_.end(), std::move(entry));
    }
}

const BattleLobbyOptions::MapEntry* BattleLobbyOptions::entry_of(const MatchConfig& config) const {
    const auto found = std::ranges::find(maps_, map_source_of(config), &MapEntry::source);
    return found == maps_.end() ? nullptr : &*found;
}

std::optional<MatchConfig> BattleLobbyOptions::draw(ui::Panel& panel, const MatchConfig& config) {
    const std::array rows{draw_lobby_row(panel, "MAP"), draw_lobby_row(panel, "")};
    const float pitch = std::floor((rows[0].size().x + ui::narrow_gap) / maps_in_a_row);
    const auto slot = [&](std::size_t index) {
        return Rect::at(rows[index / maps_in_a_row].low + glm::vec2(index % maps_in_a_row, 0) * pitch,
                        {pitch - ui::narrow_gap, lobby_row_height});
    };
    // With more maps than slots, the last slot goes to the next page.
    std::size_t page = rows.size() * maps_in_a_row;
    if (maps_.size() > page) {
        --page;
        if (panel.button(slot(page), "map.more", "More…")) first_map_shown_ += page;
    }
    if (first_map_shown_ >= maps_.size()) first_map_shown_ = 0;

    const MapEntry* chosen = entry_of(config);
    std::optional<MatchConfig> wanted;
    for (std::size_t index = 0; index < std::min(page, maps_.size() - first_map_shown_); ++index) {
        const MapEntry& entry = maps_[first_map_shown_ + index];
        const std::string label =
            entry.hint.empty() ? entry.map.name : file_label(entry.map.name, slot(index).size().x - 10);
        if (!panel.button(slot(index), "map." + entry.source, label,
                          {.selected = &entry == chosen, .hint = entry.hint}))
            continue;
        wanted = config;
        wanted->map = entry.source;
        if (has_random_map(*wanted) && has_random_map(config)) wanted->seed.reset();
    }
    draw_lobby_note(panel, chosen != nullptr ? chosen->map.description : "");
    ui::test_dump::record_fact("lobby.map", chosen != nullptr ? chosen->map.name : "");
    auto with_options = draw_match_options(panel, config);
    return wanted ? wanted : with_options;
}

std::optional<std::size_t> BattleLobbyOptions::fixed_seats(const MatchConfig& config) const {
    const MapEntry* entry = entry_of(config);
    return entry != nullptr && !entry->map.armies.empty() ? std::optional(entry->map.armies.size()) : std::nullopt;
}

std::optional<MatchConfig> BattleLobbyOptions::draw_seat(const ui::Panel& panel, const Rect& box,
                                                         const MatchConfig& config, Seat seat) {
    const MapEntry* entry = entry_of(config);
    const battle::Map map = entry != nullptr ? entry->map : battle::Map();
    const battle::Rulebook& rules = map.rules_or(*assets_->rules());
    // The central goal changes no army, and is slow to place.
    MatchConfig for_armies = config;
    for_armies.has_central_goal = false;
    const battle::Map played = map_with_options(for_armies, *assets_->rules(), map);
    if (seat.index >= played.armies.size()) return std::nullopt;
    const battle::ArmySpec& spec = played.armies[seat.index];
    ui::test_dump::record_fact(fmt::format("army.{}.name", seat.number()), spec.name);

    Rect row = box;
    const bool is_fixed = !map.armies.empty() && !map.armies[seat.index].regiments.empty();
    if (!spec.name.empty()) {
        const float width = std::min(ui::text_width(spec.name, ui::label), is_fixed ? 220.0F : 80.0F);
        panel.text(row.cut_left(width, ui::gap), spec.name, ui::label.coloured(ui::seat_text_colour(seat)));
    }
    if (is_fixed) {
        is_hidden_army(config, played.teams(), seat)
            ? panel.text(row, "The scenario brings its own army.", ui::small_muted)
            : draw_scenario_army(panel, row, spec.regiments, rules, seat);
        return std::nullopt;
    }
    std::vector<battle::UnitIndex> army = army_of(config, seat, rules);
    if (!draw_army_builder(panel, row, seat, rules, army, spec.regiments.size() - army.size(), first_type_shown_))
        return std::nullopt;
    MatchConfig wanted = config;
    wanted.armies[seat.index].clear();
    for (const battle::UnitIndex type : army) wanted.armies[seat.index].push_back(rules.units[type].id);
    return wanted;
}

}  // namespace sandtable::app
