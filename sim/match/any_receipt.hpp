#pragma once

#include <any>
#include <utility>

namespace sandtable::match {

/// Holds a game's receipt of any type, or no receipt. It wraps `std::any` because a bare `std::any` can be constructed
/// from the `Result` that holds it, which clang cannot compile with GCC 12's library.
class AnyReceipt {
public:
    template <class Receipt>
    [[nodiscard]] static AnyReceipt of(Receipt receipt) {
        AnyReceipt wrapped;
        wrapped.receipt_ = std::move(receipt);
        return wrapped;
    }

    [[nodiscard]] bool has_value() const { return receipt_.has_value(); }

    template <class Receipt>
    [[nodiscard]] Receipt take() {
        return std::any_cast<Receipt>(std::move(receipt_));
    }

private:
    std::any receipt_;
};

}  // namespace sandtable::match
