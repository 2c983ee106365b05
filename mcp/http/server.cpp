#include "mcp/http/server.hpp"

#include <atomic>
#include <cerrno>
#include <system_error>
#include <thread>

#include <fmt/format.h>
#include <httplib.h>

#include "mcp/http/connection_threads.hpp"
#include "mcp/http/sockets.hpp"
#include "mcp/protocol/endpoint.hpp"

namespace sandtable::mcp {
namespace {

/// Longer than an agent thinks, and than clients keep an idle connection, so that it is the client that closes.
constexpr int keep_alive_s = 300;
constexpr int backlog = 512;

class TaskQueue final : public httplib::TaskQueue {
public:
    /// `void` in version 0.11, and `bool` later.
    using Accepted = decltype(std::declval<httplib::TaskQueue&>().enqueue({}));

    Accepted enqueue(std::function<void()> connection) override {
        threads_.serve(std::move(connection));
        return Accepted(true);
    }
    void shutdown() override { threads_.join(); }

private:
    ConnectionThreads threads_;
};

std::optional<std::string> header(const httplib::Request& request, const char* name) {
    return request.has_header(name) ? std::optional<std::string>(trimmed(request.get_header_value(name)))
                                    : std::nullopt;
}

std::optional<std::string> bearer_token(const httplib::Request& request) {
    const std::string value = header(request, "Authorization").value_or("");
    constexpr std::string_view scheme = "bearer";
    if (value.size() <= scheme.size() || folded(value.substr(0, scheme.size())) != scheme) return std::nullopt;
    return std::string(trimmed(value.substr(scheme.size())));
}

void send(httplib::Response& response, const Response& answer) {
    response.status = answer.status;
    if (answer.status == 405) response.set_header("Allow", "POST, DELETE");
    if (answer.new_session_id) response.set_header("Mcp-Session-Id", *answer.new_session_id);
    if (!answer.body.empty()) response.set_content(answer.body, "application/json");
}

class Listener final : public HttpServer, private httplib::Server {
public:
    Listener(Endpoint& endpoint, ListenOptions options) : endpoint_(&endpoint), options_(std::move(options)) {
        new_task_queue = [] { return new TaskQueue; };
        // The library's default is SO_REUSEPORT, with which a second copy would take half the calls.
        set_socket_options([](socket_t socket) {
            const int on = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
        });
        set_tcp_nodelay(true);
        set_keep_alive_timeout(keep_alive_s);
        set_keep_alive_max_count(1'000'000);
        set_payload_max_length(largest_input);
        route();
    }

    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    ~Listener() override {
        if (!thread_.joinable()) return;
        // Repeated, since the accepting thread may not have started yet, or may let in one last connection.
        while (!stopped_) {
            if (is_running() && svr_sock_ != INVALID_SOCKET) stop();
            stop_reading_from_clients(options_.port);
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        thread_.join();
    }

    Result<> start() {
        errno = 0;
        const int wanted = options_.port;
        if (wanted == 0) options_.port = bind_to_any_port(options_.bind);
        if (wanted == 0 ? options_.port <= 0 : !bind_to_port(options_.bind, wanted))
            return cannot_listen(wanted, errno);
        // The library asks for a backlog of 5, which makes a burst of clients wait a second each.
        ::listen(svr_sock_, backlog);
        thread_ = std::thread([this] {
            listen_after_bind();
            stopped_ = true;
        });
        return {};
    }

    [[nodiscard]] std::string url() const override { return local_url(options_.bind, options_.port); }

private:
    [[nodiscard]] std::unexpected<Refusal> cannot_listen(int port, int cause) const {
        if (cause == EADDRINUSE) {
            return refuse(error::unavailable, fmt::format("Port {} is in use, perhaps by another Sandtable. Close "
                                                          "that, or choose another with --port (0 takes a free one).",
                                                          port));
        }
        return refuse(error::unavailable,
                      fmt::format("Cannot listen on {} port {}: {}. Check --bind and --port.", in_quotes(options_.bind),
                                  port, cause == 0 ? "no such address" : std::generic_category().message(cause)));
    }

    void route() {
        set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            // A POST is refused only after its body is read, or the body would be taken for the next request.
            if (request.method == "POST" && !has_unreadable_body(request)) return HandlerResponse::Unhandled;
            auto answer = refusal_of(request);
            if (!answer) answer = endpoint_->end_session(header(request, "Mcp-Session-Id"));
            if (request.method == "POST") response.set_header("Connection", "close");
            send(response, *answer);
            return HandlerResponse::Handled;
        });
        Post(".*",
             [this](const httplib::Request& request, httplib::Response& response, const httplib::ContentReader& read) {
                 const Response answer = post(request, read);
                 if (answer.status == 413) response.set_header("Connection", "close");
                 send(response, answer);
             });
        set_exception_handler([](const httplib::Request&, httplib::Response& response, const std::exception_ptr&) {
            send(response, transport_error(500, "The server failed on this request. The match goes on."));
        });
    }

    static bool has_unreadable_body(const httplib::Request& request) {
        return folded(header(request, "Content-Encoding").value_or("identity")) != "identity" ||
               request.is_multipart_form_data();
    }

    /// Web pages can reach loopback too, by rebinding a name of theirs to it. They cannot forge these headers.
    [[nodiscard]] bool is_welcome(const std::optional<std::string>& address) const {
        if (!address) return true;
        const std::string host = host_in(*address);
        return is_loopback(host) || host == host_in(options_.public_url.value_or(url()));
    }

    [[nodiscard]] std::optional<Response> refusal_of(const httplib::Request& request) const {
        if (!is_welcome(header(request, "Host")) || !is_welcome(header(request, "Origin"))) {
            return transport_error(403,
                                   "The Host or Origin is neither loopback nor that of the server's --public-url.");
        }
        if (request.path != endpoint_path)
            return transport_error(
                404, fmt::format("Not found. The MCP endpoint is {}, and needs no OAuth.", endpoint_path));
        if (request.method != "POST" && request.method != "DELETE")
            return transport_error(405, "POST JSON-RPC messages here. There is no event stream.");
        if (has_unreadable_body(request))
            return transport_error(415, "Send the body as plain JSON, with no Content-Encoding.");
        return std::nullopt;
    }

    Response post(const httplib::Request& request, const httplib::ContentReader& read) {
        // Read with a cap of our own, since version 0.11 lets a chunked body pass its limit.
        std::string body;
        const bool whole = read(
            [&](const char* bytes, std::size_t count) { return body.append(bytes, count).size() <= largest_input; });
        if (auto refusal = refusal_of(request)) return std::move(*refusal);
        const double announced = parse_number(header(request, "Content-Length").value_or("0")).value_or(0);
        if (body.size() > largest_input || announced > largest_input)
            return transport_error(413, "The body is larger than the limit of 1 MB.");
        if (!whole) return transport_error(400, "The body was cut short.");
        return endpoint_->post({std::move(body), header(request, "MCP-Protocol-Version"),
                                header(request, "Mcp-Session-Id"), header(request, "Mcp-Method"),
                                header(request, "Mcp-Name"), bearer_token(request),
                                [&] { return has_hung_up(options_.port, request.remote_addr, request.remote_port); }});
    }

    Endpoint* endpoint_;
    ListenOptions options_;
    std::thread thread_;
    std::atomic<bool> stopped_ = false;
};

}  // namespace

Result<std::unique_ptr<HttpServer>> HttpServer::listen(Endpoint& endpoint, const ListenOptions& options) {
    auto listener = std::make_unique<Listener>(endpoint, options);
    if (const auto started = listener->start(); !started) return pass_on(started);
    return listener;
}

}  // namespace sandtable::mcp
