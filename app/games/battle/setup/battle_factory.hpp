#pragma once

#include "app/games/battle/setup/reloading_assets.hpp"
#include "app/session/match_factory.hpp"

namespace sandtable::app {

/// Makes battles from the rules and the maps as their files now are.
class BattleFactory final : public MatchFactory {
public:
    [[nodiscard]] static Result<std::shared_ptr<MatchFactory>> open(const AssetPaths& paths);
    explicit BattleFactory(ReloadingAssets assets) : assets_(std::move(assets)) {}

    [[nodiscard]] Result<PreparedMatch> prepare(MatchConfig& config, std::uint64_t fresh_seed) override;
    [[nodiscard]] Result<std::shared_ptr<const MatchTemplate>> make_template(const MatchConfig& config) const override;
    [[nodiscard]] Result<NamedArmy> read_army(std::string_view text) const override;
    [[nodiscard]] std::vector<mcp::Resource> resources() const override;
    [[nodiscard]] std::vector<ReloadReport> reload_files() override { return assets_.refresh(); }
    [[nodiscard]] Result<std::vector<std::string>> start_from(replay::Playback& playback, std::size_t moment,
                                                              bool changes_rules, MatchConfig& config) override;
    [[nodiscard]] std::string_view branch_warning(const match::PlayerSnapshot& moment) const override;
    [[nodiscard]] std::string map_note(const match::RecordedGameSetup& record) const override;

    [[nodiscard]] ReloadingAssets& assets() { return assets_; }

private:
    [[nodiscard]] Result<battle::Map> map_for(const MatchConfig& config, std::uint64_t seed);

    ReloadingAssets assets_;
};

/// The battle's rules and maps, out of a session's factories.
[[nodiscard]] ReloadingAssets& battle_assets(const MatchFactories& factories);

}  // namespace sandtable::app
