#include "sim/battle/bots/bot_factory.hpp"

#include "sim/battle/bots/defender_bot.hpp"
#include "sim/battle/bots/keep_orders_bot.hpp"
#include "sim/battle/bots/marshal/marshal.hpp"
#include "sim/battle/bots/random_bot.hpp"
#include "sim/battle/bots/recruit_bot.hpp"
#include "sim/battle/bots/rush_bot.hpp"
#include "sim/battle/bots/sergeant_bot.hpp"
#include "sim/battle/bots/tactician/tactician.hpp"
#include "sim/battle/model/bot_names.hpp"

namespace sandtable::battle {
namespace {

class IdleBot final : public Bot {
public:
    std::vector<OrderRequest> decide(const View& /*view*/) override { return {}; }
};

}  // namespace

Words bot_names() {
    return {all_bot_names.begin(), all_bot_names.end()};
}

std::unique_ptr<Bot> make_bot(std::string_view name, std::uint64_t seed, Seat seat, BotStance stance) {
    if (stance != BotStance::attack && name != "idle") {
        auto commander = make_bot(name, seed, seat);
        if (commander && stance == BotStance::defend) commander = std::make_unique<DefenderBot>();
        return commander ? std::make_unique<KeepOrdersBot>(std::move(commander)) : nullptr;
    }
    // The stream number is far from those of the regiments, so the bot shares no stream with them.
    const Random random(seed, ~std::uint64_t{seat.index});
    if (name == "idle") return std::make_unique<IdleBot>();
    if (name == "random") return std::make_unique<RandomBot>(random);
    if (name == "rush") return std::make_unique<RushBot>(random);
    if (name == "recruit") return std::make_unique<RecruitBot>(random);
    if (name == "sergeant") return std::make_unique<SergeantBot>(random);
    if (name == "tactician") return std::make_unique<tactics::Tactician>(random);
    if (name == "marshal") return std::make_unique<marshal::Marshal>(random);
    return nullptr;
}

}  // namespace sandtable::battle
