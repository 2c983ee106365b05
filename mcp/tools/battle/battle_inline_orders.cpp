#include "mcp/tools/battle/battle_inline_orders.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/orders.hpp"

namespace sandtable::mcp {
namespace {

/// With more in sight, the state leaves no room in 8 KB for wordy results.
constexpr std::size_t many_enemies = 12;

class BattleInlineOrders final : public InlineOrders {
public:
    explicit BattleInlineOrders(const std::vector<Arguments>& entries) : batch_(entries) {}

    Result<> submit(const match::SeatHandle& seat, std::optional<int> turn) override {
        const auto receipts = seat.submit(batch_.command(), turn);
        if (!receipts && receipts.error().code == error::stale_turn) return pass_on(receipts);
        outcomes_ = batch_.outcomes(receipts);
        return {};
    }

    Result<bool> submit_and_end_turn(const match::SeatHandle& seat, int turn) override {
        const auto receipts = seat.end_turn(turn, batch_.command());
        if (!receipts) return pass_on(receipts);
        if (*receipts) outcomes_ = batch_.outcomes(**receipts);
        return receipts->has_value();
    }

    void refuse_all(const Refusal& refusal) override { outcomes_ = batch_.outcomes(std::unexpected(refusal)); }

    [[nodiscard]] bool has_mistake() const override {
        return std::ranges::any_of(outcomes_, [](const auto& outcome) {
            return !outcome && outcome.error().code != error::rate_limited &&
                   outcome.error().code != error::wrong_phase;
        });
    }

    [[nodiscard]] Json results(const Caller& caller, bool is_brief) const override {
        const battle::View& view = battle_view(caller);
        const auto detail = view.seen.size() > many_enemies ? ResultDetail::shortened : ResultDetail::all;
        return batch_.results_json(outcomes_, *view.rules, is_brief ? ResultDetail::brief : detail);
    }

private:
    OrderBatch batch_;
    battle::Orders::Receipt outcomes_;
};

}  // namespace

const InlineOrderFormat& battle_inline_order_format() {
    static constexpr InlineOrderFormat format{
        [](std::string description) { return orders_parameter(std::move(description), false); },
        "Orders stand until done or replaced, so send only changes, 20 at most in 10 s. The kinds: move (x, y, "
        "optional facing, engage), attack (target_regiment_id, optional side), hold (optional facing), defend (x, y, "
        "optional radius), retreat, cast (spell, target_regiment_id). queue makes a plan; issue_order explains each.",
        [](const std::vector<Arguments>& entries) -> std::unique_ptr<InlineOrders> {
            return std::make_unique<BattleInlineOrders>(entries);
        }};
    return format;
}

}  // namespace sandtable::mcp
