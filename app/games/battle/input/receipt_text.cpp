#include "app/games/battle/input/receipt_text.hpp"

#include <fmt/format.h>

#include "app/shell/refusal_text.hpp"

namespace sandtable::app {
namespace {

/// Empty for a note that is about how an agent wrote an argument.
std::string note_for_person(std::string note) {
    constexpr std::string_view field = "withdraw_below_morale";
    if (const auto found = note.find(field); found != std::string::npos)
        note.replace(found, field.size(), "your Withdraw option");
    return note.contains('_') ? "" : note;
}

}  // namespace

std::string receipt_text(const battle::Orders::Receipt& receipts) {
    std::string text;
    for (const auto& receipt : receipts) {
        if (!receipt) return cause_of(receipt.error());
        for (const std::string& note : receipt->notes) {
            const std::string words = note_for_person(note);
            if (!text.empty() || words.empty()) continue;
            // A note calls its regiment "it".
            text = receipts.size() > 1 ? fmt::format("{}: {}", receipt->regiment.text(), words) : words;
        }
    }
    return text;
}

}  // namespace sandtable::app
