#include "mcp/stdio/stdio_server.hpp"

#include <chrono>
#include <future>
#include <list>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/protocol/endpoint.hpp"
#include "mcp/stdio/bridge_tools.hpp"
#include "mcp/stdio/stdio_streams.hpp"

namespace sandtable::mcp {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t max_calls_in_flight = 32;
/// A burst of quick calls is delayed rather than refused. If no call ends within this time, further calls are refused.
constexpr auto free_slot_timeout = 5s;
/// How long a call may run after the input ends. A client that closes its input is leaving, but a script that does so
/// still wants its replies.
constexpr auto waiting_call_grace = 1s;
constexpr auto quick_call_grace = 30s;

Json member(const Json& json, const char* name) {
    return json.is_object() ? json.value(name, Json()) : Json();
}

bool has_ended(const std::shared_future<void>& call) {
    return call.wait_for(0s) == std::future_status::ready;
}

class StdioServer {
public:
    StdioServer(Endpoint& endpoint, std::function<bool()> is_interrupted)
        : endpoint_(&endpoint), streams_(std::move(is_interrupted)) {}

    Result<> run() {
        while (auto line = streams_.read_line()) {
            if (line->is_too_long) {
                streams_.write_line(transport_error(413, "The line is longer than the limit of 1 MB.").body);
            } else {
                handle_line(std::move(line->text));
            }
        }
        input_ended_at_ = Clock::now();
        for (const Call& call : calls_) call.end.wait();
        if (streams_.has_lost_output()) return refuse(error::unavailable, "standard output cannot be written.");
        return {};
    }

private:
    /// A request that is forwarded to the game, on its own thread.
    struct Call {
        std::string id;
        std::atomic<bool> is_cancelled = false;
        std::shared_future<void> end;
    };

    void handle_line(std::string line) {
        const Json message = parse_json(line).value_or(Json());
        const Json method = member(message, "method");
        const Json params = member(message, "params");
        if (method == "notifications/cancelled") cancel(to_text(member(params, "requestId")));

        Request request{.body = std::move(line), .session_id = session_id_, .has_headers = false};
        if (message.is_array() || (message.contains("id") && (method == "tools/call" || method == "resources/read"))) {
            const Json name = member(params, "name");
            return start_call(std::move(request), member(message, "id"),
                              name.is_string() ? name.get<std::string>() : "");
        }
        Response response = answer(request, member(message, "id"));
        if (response.new_session_id) session_id_ = std::move(response.new_session_id);
        if (!response.body.empty()) streams_.write_line(std::move(response.body));
    }

    void start_call(Request request, const Json& id, const std::string& tool) {
        if (!wait_for_free_slot()) {
            const std::string cause =
                fmt::format("{} calls are in flight already. Nothing was done: wait for a reply, or cancel one.",
                            max_calls_in_flight);
            return streams_.write_line(failure(503, id, {rpc::busy, cause}).body);
        }
        Call& call = calls_.emplace_back();
        call.id = to_text(id);
        request.has_hung_up = [this, &call, grace = is_waiting_tool(tool) ? waiting_call_grace : quick_call_grace] {
            return call.is_cancelled || streams_.should_stop() || Clock::now() - grace > input_ended_at_.load();
        };
        auto work = [this, &call, id, sent = std::move(request), sign_in = last_sign_in_] {
            if (sign_in.valid()) sign_in.wait();
            Response response = answer(sent, id);
            if (!call.is_cancelled && !response.body.empty()) streams_.write_line(std::move(response.body));
        };
        call.end = std::async(std::launch::async, std::move(work));
        free_slot_deadline_ = Clock::now() + free_slot_timeout;
        if (tool == sign_in_tool) last_sign_in_ = call.end;
    }

    bool wait_for_free_slot() {
        if (last_sign_in_.valid() && has_ended(last_sign_in_)) last_sign_in_ = {};
        for (;;) {
            calls_.remove_if([](const Call& call) { return has_ended(call.end); });
            if (calls_.size() < max_calls_in_flight) return true;
            if (Clock::now() > free_slot_deadline_) return false;
            calls_.back().end.wait_for(2ms);
        }
    }

    void cancel(const std::string& id) {
        for (Call& call : calls_) {
            // A batch has no id.
            if (call.id != id || id == "null") continue;
            call.is_cancelled = true;
            // The call's thread takes a moment to end, and the client may send the next call at once.
            free_slot_deadline_ = Clock::now() + free_slot_timeout;
        }
    }

    Response answer(const Request& request, const Json& id) {
        try {
            return endpoint_->post(request);
        } catch (const std::exception&) {
            return failure(500, id, {rpc::internal_error, "The bridge failed on this request, and goes on."});
        }
    }

    Endpoint* endpoint_;
    StdioStreams streams_;
    std::atomic<Clock::time_point> input_ended_at_ = Clock::time_point::max();

    // Used only by the thread that reads the input.
    std::optional<std::string> session_id_;
    Clock::time_point free_slot_deadline_;
    /// Later calls wait for this call. Otherwise a call sent right after a pairing code would have the wrong role.
    std::shared_future<void> last_sign_in_;
    std::list<Call> calls_;
};

}  // namespace

Result<> serve_stdio(Endpoint& endpoint, std::function<bool()> is_interrupted) {
    return StdioServer(endpoint, std::move(is_interrupted)).run();
}

}  // namespace sandtable::mcp
