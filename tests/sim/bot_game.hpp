#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sim/battle/rules/orders/order_queue.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {

/// A battle in which a bot plays red. An order of its that is refused, or has no reason, fails the test.
class BotGame {
public:
    BotGame(std::string_view bot, BattleFixture scene, std::uint64_t seed = 1)
        : field(std::move(scene)), bot_(make_bot(bot, seed, red)) {
        if (field.battle.stage == BattleStage::deployment) begin(field.battle);
    }

    /// False if `limit` passes, or the battle ends, first.
    bool play_until(const std::function<bool()>& done, Ticks limit = 120_s) {
        for (const Ticks end = field.battle.time + limit; !done(); field.run(1_s)) {
            if (field.battle.time >= end || field.battle.outcome) return false;
            give_orders();
        }
        return true;
    }

    void play_for(Ticks length) {
        play_until([] { return false; }, length);
    }

    /// For example, "terror blue-2".
    [[nodiscard]] std::string first_spell() {
        if (!play_until([&] { return !field.events(EventKind::spell).empty(); }, 20_s)) return "none";
        const Event spell = field.events(EventKind::spell).front();
        return field.battle.rules->spells[spell.spell].id + " " + must(spell.target).text();
    }

    BattleFixture field;
    /// Plays blue. Without it, blue keeps whatever orders the test gives it.
    std::unique_ptr<Bot> enemy;
    /// The bot's orders in each second.
    std::vector<std::vector<OrderRequest>> orders;
    /// Each plan that the bot has stated.
    std::vector<std::string> plans;

private:
    void give_orders() {
        const View view = field.view(red);
        for (const OrderRequest& request : orders.emplace_back(bot_->decide(view))) {
            EXPECT_NE(request.reason, "");
            const OrderReceipt receipt = must(check_order(view, request));
            give_order(field.battle, receipt.regiment, receipt.order);
        }
        if (plans.empty() || plans.back() != bot_->plan()) plans.push_back(bot_->plan());
        if (enemy == nullptr) return;
        for (const OrderRequest& request : enemy->decide(field.view(blue))) must(field.order(request));
    }

    std::unique_ptr<Bot> bot_;
};

}  // namespace sandtable::battle
