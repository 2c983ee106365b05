#include "mcp/tools/common/wake_rule.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "mcp/tools/common/game_adapter.hpp"
#include "mcp/tools/common/next_step.hpp"

namespace sandtable::mcp {

Result<WakeRule> WakeRule::read(const Arguments& arguments, const Caller& caller) {
    WakeRule rule;
    rule.min_wait_s_ = std::clamp(arguments.number("min_wait_s").value_or(0), 0.0, max_wait_s);
    if (!arguments.has("wake_on")) return rule;
    Words known = adapter_for(caller.status().game).event_kinds();
    for (const std::string_view kind : {"chat", "ui_click", "phase", "directive", "takeover"}) known.push_back(kind);
    for (const std::string& entry : arguments.texts("wake_on")) {
        // Some models send the list as one string.
        for (const std::string_view kind : split(entry, ',')) {
            const auto found = find_word(kind, known);
            if (!found) {
                return refuse(error::bad_argument, fmt::format("wake_on cannot name {}. Use {}. Nothing was done.",
                                                               in_quotes(kind), join_words(known)));
            }
            rule.kinds_.emplace_back(known[*found]);
        }
    }
    return rule;
}

bool WakeRule::is_urgent(const match::Event& event) const {
    // No filter may hide a change of phase, or the host.
    if (event.kind == "phase" || event.kind == "directive" || event.kind == "takeover") return true;
    return std::ranges::find(kinds_, event.kind) != kinds_.end();
}

Parameter min_wait_parameter() {
    return {"min_wait_s", ParameterType::number,
            "News ends the wait only after this long, unless it is of a kind in wake_on. Your turn, a new phase and "
            "the host always end it at once."};
}

Parameter wake_on_parameter() {
    return {"wake_on", ParameterType::array,
            "The kinds of event that end the wait at once, such as sighted, charge, clash, flee or order_done. Other "
            "news then ends it only if you give min_wait_s."};
}

}  // namespace sandtable::mcp
