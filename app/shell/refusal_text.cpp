#include "app/shell/refusal_text.hpp"

#include "app/shell/panels/status_text.hpp"

namespace sandtable::app {

std::string cause_of(const Refusal& refusal) {
    // The first sentence of these names a tool's argument.
    if (refusal.code == error::unknown_regiment) return "Your army knows of no such regiment.";
    const auto end = refusal.message.find(". ");
    return in_words(end == std::string::npos ? refusal.message : refusal.message.substr(0, end + 1));
}

}  // namespace sandtable::app
