#include "app/games/hex/hex_factory.hpp"

#include "mcp/tools/hex/hex_resources.hpp"
#include "sim/hex/game/hex_match.hpp"

namespace sandtable::app {
namespace {

match::MatchSetup hex_setup(const MatchConfig& config, std::uint64_t seed) {
    return hex::hex_match({{}, config.seats, config.clock, seed, {}});
}

class HexTemplate final : public MatchTemplate {
public:
    [[nodiscard]] Instance instantiate(const MatchConfig& config, std::uint64_t seed) const override {
        match::MatchSetup setup = hex_setup(config, seed);
        std::string board = setup.record.json;
        return {std::move(setup), std::move(board)};
    }
};

class HexFactory final : public MatchFactory {
public:
    Result<PreparedMatch> prepare(MatchConfig& config, std::uint64_t fresh_seed) override {
        return PreparedMatch{hex_setup(config, config.seed.value_or(fresh_seed))};
    }

    [[nodiscard]] Result<std::shared_ptr<const MatchTemplate>> make_template(
        const MatchConfig& /*config*/) const override {
        return std::make_shared<const HexTemplate>();
    }

    [[nodiscard]] Result<NamedArmy> read_army(std::string_view /*text*/) const override {
        return refuse(error::bad_argument, "HexWar has no armies, so an entrant takes no @.");
    }

    [[nodiscard]] std::vector<mcp::Resource> resources() const override { return {mcp::hexwar_resource()}; }
};

}  // namespace

Result<std::shared_ptr<MatchFactory>> open_hex_factory(const AssetPaths& /*paths*/) {
    return std::make_shared<HexFactory>();
}

}  // namespace sandtable::app
