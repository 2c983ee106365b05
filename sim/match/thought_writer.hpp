#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "sim/match/model_usage.hpp"

namespace sandtable::match {

class Host;
struct Agent;

/// Cleans an agent's untrusted thinking and plan, and passes them to its `ThoughtStore` and to the replay. Only one
/// thread may use a writer. It never waits for the room's thread.
class ThoughtWriter {
public:
    ThoughtWriter(Host& host, std::shared_ptr<Agent> agent);
    /// An unfinished request stops showing as one in progress.
    ~ThoughtWriter();
    ThoughtWriter(const ThoughtWriter&) = delete;
    ThoughtWriter& operator=(const ThoughtWriter&) = delete;

    /// A request starts. The next piece replaces the old text.
    void begin_thinking();
    /// A piece may end anywhere, even inside a character or a token.
    void add_thinking(std::string_view piece);
    /// The reply is whole, and is recorded.
    void end_thinking(const TokenUsage& match_total);
    /// An empty plan removes the last one.
    void set_plan(std::string_view plan);

private:
    Host* host_;
    std::shared_ptr<Agent> agent_;
    bool is_thinking_ = false;
    /// The first bytes of a character whose other bytes have yet to come.
    std::string unfinished_character_;
    /// Clean text that is not shown yet, because it may be the start of a token or a pairing code.
    std::string held_back_;
};

}  // namespace sandtable::match
