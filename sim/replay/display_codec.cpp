#include "sim/replay/display_codec.hpp"

#include <fmt/format.h>

namespace sandtable::replay {
namespace {

using namespace match;

template <class Members>
std::string display_line(std::string_view type, AgentKey agent, Ticks time, const Members& write_members) {
    std::string line;
    JsonWriter out(line);
    out.object([&] {
        out.key("type").text(type);
        out.key("tick").number(time);
        out.key(agent.is_attached ? "attached" : "seat").number(agent.number);
        write_members(out);
    });
    return line += '\n';
}

void write_usage(JsonWriter& out, const TokenUsage& usage) {
    out.key("input_tokens").number(usage.input_tokens);
    out.key("cached_tokens").number(usage.cached_tokens);
    out.key("output_tokens").number(usage.output_tokens);
    if (usage.cost_usd) out.key("cost_usd").raw(fmt::format("{:.6f}", *usage.cost_usd));
}

}  // namespace

std::string thought_line(AgentKey agent, Ticks time, const ThoughtChange& change) {
    return display_line("thought", agent, time, [&](JsonWriter& out) {
        if (change.thinking) out.key("thinking").text(*change.thinking);
        if (change.plan) out.key("plan").text(*change.plan);
        if (change.usage) out.key("usage").object([&] { write_usage(out, *change.usage); });
    });
}

}  // namespace sandtable::replay
