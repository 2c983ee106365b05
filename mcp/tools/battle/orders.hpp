#pragma once

#include <cstdint>
#include <vector>

#include "mcp/tools/common/caller.hpp"
#include "sim/battle/model/player_commands.hpp"

// The parameters for orders, and their readers.

namespace sandtable::mcp {

/// The arguments of one order, for every kind.
[[nodiscard]] const std::vector<Parameter>& order_parameters();
/// The arguments of an order whose kind is already known.
[[nodiscard]] std::vector<Parameter> order_parameters(battle::OrderKind kind);
[[nodiscard]] Parameter orders_parameter(std::string description, bool required);

/// The regiments that an order or a placement names, in `regiment_id` or `regiment_ids`, if their ids can be read.
[[nodiscard]] std::vector<battle::RegimentId> regiments_named_in(const Arguments& entry);
[[nodiscard]] Result<battle::OrderRequest> order_request_in(const Arguments& entry);
/// Submits one order for the caller's seat, with the `turn` in `arguments`, and returns the receipt.
[[nodiscard]] Result<Json> give_one_order(const battle::OrderRequest& request, const Arguments& arguments,
                                          const Caller& caller);

/// How much results say. All but the first leave out routine notes, such as that an order of an earlier moment was
/// replaced, and advice that an earlier refusal has given.
enum class ResultDetail : std::uint8_t { all, shortened, brief };

/// The `orders` argument of one call. An entry with invalid arguments keeps its place in the results.
class OrderBatch {
public:
    explicit OrderBatch(const std::vector<Arguments>& entries);

    [[nodiscard]] battle::Orders command() const;
    /// One outcome for each entry. If the command was refused as a whole, every entry gets that refusal.
    [[nodiscard]] battle::Orders::Receipt outcomes(const Result<battle::Orders::Receipt>& receipts) const;
    [[nodiscard]] Json results_json(const battle::Orders::Receipt& outcomes, const battle::Rulebook& rules,
                                    ResultDetail wanted = ResultDetail::all) const;

private:
    std::vector<Result<battle::OrderRequest>> requests_;
    /// For each entry, so that a refusal can say which order it is about.
    std::vector<std::vector<battle::RegimentId>> regiments_;
};

}  // namespace sandtable::mcp
