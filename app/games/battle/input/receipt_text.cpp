#include "app/games/battle/input/receipt_text.hpp"

#include <fmt/format.h>

#include "app/shell/refusal_text.hpp"

namespace sandtable::app {

std::string receipt_text(const battle::Orders::Receipt& receipts) {
    std::string text;
    for (const auto& receipt : receipts) {
        if (!receipt) return cause_of(receipt.error());
        for (const std::string& note : receipt->notes) {
            // A note that names an argument, such as not_before_s, is about how an agent wrote it.
            if (!text.empty() || note.contains('_')) continue;
            // A note calls its regiment "it".
            text = receipts.size() > 1 ? fmt::format("{}: {}", receipt->regiment.text(), note) : note;
        }
    }
    return text;
}

}  // namespace sandtable::app
