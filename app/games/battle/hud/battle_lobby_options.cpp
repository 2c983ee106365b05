#include "app/games/battle/hud/battle_lobby_options.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "app/games/battle/hud/lobby_army_builder.hpp"
#include "app/games/battle/setup/battle_config.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t maps_in_a_row = 4;

}  // namespace

void BattleLobbyOptions::repair(MatchConfig& config) {
    // A map's file may have been deleted or broken since it was last used.
    if (!has_random_map(config) && !assets_->load_map(map_source_of(config))) config.map.reset();
}

void BattleLobbyOptions::refresh(MatchConfig& config) {
    maps_.clear();
    assets_version_ = assets_->version();
    std::vector<std::string> sources = assets_->files().map_names();
    sources.emplace(sources.begin(), random_map_name);
    std::ranges::copy(assets_->files().challenge_names(), std::back_inserter(sources));
    if (has_random_map(config)) config.map = random_map_name;
    if (config.map && std::ranges::count(sources, *config.map) == 0) sources.insert(sources.begin(), *config.map);
    for (const std::string& source : sources) {
        if (source == random_map_name) {
            maps_.push_back({source, "Random", "A new map, the same from every seat. Click again for another.", {}});
        } else if (const auto map = assets_->load_map(source)) {
            maps_.push_back({source, map->name, map->description, map->armies});
        } else {
            // A broken map is still listed, so that choosing it says what is wrong.
            maps_.push_back({source, printable(source, 40), {}, {}});
        }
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
        const MapEntry& map = maps_[first_map_shown_ + index];
        if (!panel.button(slot(index), "map." + map.source, map.name, {.selected = &map == chosen})) continue;
        wanted = config;
        wanted->map = map.source;
        if (has_random_map(*wanted) && has_random_map(config)) wanted->seed.reset();
    }
    draw_lobby_note(panel, chosen != nullptr ? chosen->description : "");
    return wanted;
}

std::optional<std::size_t> BattleLobbyOptions::fixed_seats(const MatchConfig& config) const {
    const MapEntry* map = entry_of(config);
    return map != nullptr && !map->armies.empty() ? std::optional(map->armies.size()) : std::nullopt;
}

std::optional<MatchConfig> BattleLobbyOptions::draw_seat(const ui::Panel& panel, const Rect& box,
                                                         const MatchConfig& config, Seat seat) {
    if (const MapEntry* map = entry_of(config);
        map != nullptr && seat.index < map->armies.size() && !map->armies[seat.index].regiments.empty()) {
        panel.text(box, "The scenario brings its own army.", ui::small_muted);
        return std::nullopt;
    }
    const battle::Rulebook& rules = *assets_->rules();
    std::vector<battle::UnitIndex> army = army_of(config, seat, rules);
    if (!draw_army_builder(panel, box, seat, rules, army, first_type_shown_)) return std::nullopt;
    MatchConfig wanted = config;
    wanted.armies[seat.index].clear();
    for (const battle::UnitIndex type : army) wanted.armies[seat.index].push_back(rules.units[type].id);
    return wanted;
}

}  // namespace sandtable::app
