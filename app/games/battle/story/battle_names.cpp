#include "app/games/battle/story/battle_names.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/scene/battle_stats.hpp"
#include "app/story/player_names.hpp"

namespace sandtable::app {

namespace {

std::string with_small_article(std::string name) {
    if (name.starts_with("The ")) name.front() = 't';
    return name;
}

/// False for an enemy: its name would change as more of its army came into sight.
bool shares_its_type(const battle::View& view, const battle::VisibleRegiment& regiment) {
    const auto is_alike = [&](const battle::OwnRegiment& other) {
        return other.id.seat == regiment.id.seat && other.id != regiment.id && other.type == regiment.type;
    };
    return std::ranges::any_of(view.own, is_alike) || std::ranges::any_of(view.allies, is_alike);
}

}  // namespace

BattleNames::BattleNames(const match::PlayerSnapshot& snapshot, const MatchStats* stats)
    : snapshot_(&snapshot),
      view_(snapshot.view_as<battle::View>()),
      stats_(stats != nullptr ? &battle_stats(*stats) : nullptr) {}

bool BattleNames::uses_scenario_name(Seat seat) const {
    return !view_->armies[seat.index].name.empty() && !is_the_reader(*snapshot_, seat) &&
           !has_own_name(snapshot_->status, seat);
}

std::string BattleNames::army(Seat seat) const {
    // A damaged replay's event can name any seat.
    if (seat.index >= view_->armies.size()) return capitalised(seat.colour());
    return uses_scenario_name(seat) ? with_small_article(view_->armies[seat.index].name)
                                    : player_name(*snapshot_, seat);
}

std::string BattleNames::team(Seat seat) const {
    std::vector<std::string> names;
    for (const Seat member : view_->teams.members_of(seat)) names.push_back(army(member));
    return join_words(names, "and");
}

std::string BattleNames::owned_by(Seat seat, std::string_view thing) const {
    if (is_the_reader(*snapshot_, seat)) return fmt::format("your {}", thing);
    if (seat.index < view_->armies.size() && uses_scenario_name(seat))
        return fmt::format("the {} of {}", thing, army(seat));
    return fmt::format("{}'s {}", army(seat), thing);
}

std::string BattleNames::regiment(battle::RegimentId id) const {
    const std::string name = scenario_name(id);
    return name.empty() ? owned_by(id.seat, type_name(id)) : name;
}

std::string BattleNames::regiment(battle::RegimentId id, Seat known) const {
    const bool is_clear = id.seat == known || (view_->armies.size() == 2 && !is_the_reader(*snapshot_, id.seat));
    return is_clear && scenario_name(id).empty() ? "the " + type_name(id) : regiment(id);
}

std::string BattleNames::with_names(std::string_view text, Seat known) const {
    std::string named;
    for (const std::string_view word : split(text, ' ')) {
        const std::string_view bare = word.substr(0, word.find_first_of(",:\""));
        const auto id = bare.contains('-') ? battle::RegimentId::parse(bare) : std::nullopt;
        if (!named.empty()) named += ' ';
        named += id ? regiment(*id, known) : std::string(bare);
        named += word.substr(bare.size());
    }
    return named;
}

const battle::VisibleRegiment* BattleNames::in_sight(battle::RegimentId id) const {
    const battle::VisibleRegiment* friendly = view_->find_friend(id);
    return friendly != nullptr ? friendly : view_->find_seen(id);
}

std::string BattleNames::scenario_name(battle::RegimentId id) const {
    if (const battle::VisibleRegiment* state = in_sight(id)) return with_small_article(state->name);
    return stats_ != nullptr ? with_small_article(stats_->scenario_name(id)) : "";
}

std::string BattleNames::type_name(battle::RegimentId id) const {
    const battle::VisibleRegiment* state = in_sight(id);
    const battle::Sighting* sighting = view_->find_remembered(id);
    if (state == nullptr && sighting == nullptr) return fmt::format("regiment {}", id.number);
    std::string name = view_->rules->units[state != nullptr ? state->type : sighting->type].name;
    if (!name.empty() && name[0] >= 'A' && name[0] <= 'Z') name[0] = static_cast<char>(name[0] - 'A' + 'a');
    return state != nullptr && shares_its_type(*view_, *state) ? fmt::format("{} #{}", name, id.number) : name;
}

}  // namespace sandtable::app
