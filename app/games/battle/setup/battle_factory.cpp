#include "app/games/battle/setup/battle_factory.hpp"

#include <algorithm>

#include "app/games/battle/setup/battle_config.hpp"
#include "app/games/battle/setup/changed_moment.hpp"
#include "app/games/battle/setup/map_identity.hpp"
#include "mcp/tools/battle/battle_resources.hpp"
#include "sim/battle/bots/bot_factory.hpp"
#include "sim/battle/content/army_composition.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/battle/model/view.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {
namespace {

class BattleTemplate final : public MatchTemplate {
public:
    /// With no map, each match gets a random one.
    BattleTemplate(std::shared_ptr<const battle::Rulebook> rules, std::optional<battle::Map> map, std::string source)
        : rules_(std::move(rules)), map_(std::move(map)), source_(std::move(source)) {}

    [[nodiscard]] std::string map_source() const override { return source_; }

    [[nodiscard]] std::optional<std::size_t> fixed_seats() const override {
        return map_ && !map_->armies.empty() ? std::optional(map_->armies.size()) : std::nullopt;
    }

    [[nodiscard]] Teams teams() const override { return map_ ? map_->teams() : Teams(); }
    [[nodiscard]] bool takes_armies() const override { return !map_ || !map_->has_regiments(); }

    [[nodiscard]] Instance instantiate(const MatchConfig& config, std::uint64_t seed) const override {
        battle::Map map = map_ ? *map_ : content::generate_map(seed, config.team_count());
        std::string text = content::map_text(map, *rules_);
        // Each match gets a copy of the rules, since cores that share a reference count slow each other down.
        return {battle_setup(config, seed, std::make_shared<const battle::Rulebook>(*rules_), std::move(map)),
                std::move(text)};
    }

private:
    std::shared_ptr<const battle::Rulebook> rules_;
    std::optional<battle::Map> map_;
    std::string source_;
};

}  // namespace

Result<std::shared_ptr<MatchFactory>> BattleFactory::open(const AssetPaths& paths) {
    auto assets = ReloadingAssets::open(paths);
    if (!assets) return pass_on(assets);
    return std::make_shared<BattleFactory>(std::move(*assets));
}

Result<battle::Map> BattleFactory::map_for(const MatchConfig& config, std::uint64_t seed) {
    if (const UnsavedMap* unsaved = unsaved_map_of(config)) return unsaved->map;
    if (has_random_map(config)) return content::generate_map(seed, config.team_count());
    return assets_.load_map(map_source_of(config));
}

Result<PreparedMatch> BattleFactory::prepare(MatchConfig& config, std::uint64_t fresh_seed) {
    auto map = map_for(config, config.seed.value_or(fresh_seed));
    if (!map) return pass_on(map);
    const UnsavedMap* unsaved = unsaved_map_of(config);
    const bool is_scenario = !map->armies.empty();
    if (config.seats_are_default && is_scenario) fit_default_seats(config, *map);
    auto rules = unsaved != nullptr ? unsaved->rules : assets_.rules();
    if (const auto teams = check_config_teams(config, *rules, *map); !teams) return pass_on(teams);
    std::string briefing = is_scenario && map->briefing.empty() ? map->description : map->briefing;
    const std::uint64_t seed = config.seed.value_or(map->seed.value_or(fresh_seed));
    return PreparedMatch{battle_setup(config, seed, std::move(rules), std::move(*map)), std::move(briefing)};
}

Result<std::shared_ptr<const MatchTemplate>> BattleFactory::make_template(const MatchConfig& config) const {
    std::optional<battle::Map> map;
    std::string source(random_map_name);
    if (const UnsavedMap* unsaved = unsaved_map_of(config)) {
        map = unsaved->map;
    } else if (config.map && !has_random_map(config)) {
        auto loaded = assets_.files().load_map(*config.map);
        if (!loaded) return pass_on(loaded);
        map = std::move(*loaded);
        std::error_code ignored;
        const bool is_file = std::filesystem::is_regular_file(*config.map, ignored);
        source = is_file ? std::filesystem::absolute(*config.map).string() : *config.map;
    }
    if (const auto teams = check_config_teams(config, *assets_.rules(), map.value_or(battle::Map{})); !teams)
        return pass_on(teams);
    return std::make_shared<const BattleTemplate>(assets_.rules(), std::move(map), std::move(source));
}

Result<NamedArmy> BattleFactory::read_army(std::string_view text) const {
    auto army = content::read_army_composition(text, *assets_.rules());
    if (!army) return pass_on(army);
    return NamedArmy{std::move(army->text), std::move(army->regiments)};
}

std::vector<mcp::Resource> BattleFactory::resources() const {
    return mcp::battle_resources(*assets_.rules());
}

Result<std::vector<std::string>> BattleFactory::start_from(replay::Playback& playback, std::size_t moment,
                                                           bool changes_rules, MatchConfig& config) {
    SeatSet bots;
    for (Seat seat; seat.index < config.seats.size(); ++seat.index) {
        const match::SeatSetup& player = config.seats[seat.index];
        if (player.kind == match::SeatKind::bot && player.bot != "idle") bots.add(seat);
    }
    const replay::ReplayHeader& header = playback.replay().header();
    auto scenario = scenario_of_moment(playback.at(moment), &header, bots);
    if (!scenario) return pass_on(scenario);
    const std::uint64_t seed = config.seed.value_or(header.seed);
    config.seed = seed;

    MomentChanges changes;
    if (config.map) {
        MatchConfig wanted = config;
        wanted.teams = scenario->view->teams.numbers(config.seats.size());
        auto map = map_for(wanted, seed);
        if (!map) return pass_on(map);
        changes.map = std::move(*map);
    }
    if (changes_rules || (changes.map && changes.map->own_rules))
        changes.rules = changes.map ? changes.map->rules_or(assets_.rules()) : assets_.rules();
    std::vector<std::string> notes;
    auto changed = changed_moment(std::move(*scenario), changes, notes);
    if (!changed) return pass_on(changed);
    config.unsaved_map = std::move(*changed);
    return notes;
}

std::string_view BattleFactory::branch_warning(const match::PlayerSnapshot& moment) const {
    if (moment.view_as<battle::View>()->rules->source == assets_.rules()->source) return {};
    return "This match used different unit and spell values from those loaded now. It keeps its own.";
}

std::string BattleFactory::map_note(const match::RecordedGameSetup& record) const {
    return recorded_map_note(assets_.files(), record);
}

ReloadingAssets& battle_assets(const MatchFactories& factories) {
    return dynamic_cast<BattleFactory&>(factories.of(battle::game_name)).assets();
}

}  // namespace sandtable::app
