#include "mcp/http/server.hpp"

#include <atomic>
#include <semaphore>
#include <system_error>
#include <thread>

#include <fmt/format.h>
#include <httplib.h>

#include "mcp/http/connection_pool.hpp"
#include "mcp/http/request_stream.hpp"
#include "mcp/http/request_validation.hpp"
#include "sim/os/files.hpp"
#include "sim/os/socket.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::mcp {
namespace {

constexpr int backlog = 512;
/// Leaves room for the framing of a chunked body.
constexpr std::size_t max_raw_body_bytes = max_input_bytes * 2;
/// A parsed body can take fifty times its size in memory, so only a few larger bodies are handled at once.
constexpr std::size_t max_small_body_bytes = 64 << 10;
constexpr std::ptrdiff_t max_concurrent_large_bodies = 4;
/// The request that this thread is answering. cpp-httplib tells its handlers nothing about the connection.
struct CurrentRequest {
    RequestStream* stream = nullptr;
    std::function<void(ConnectionPool::Stage)> set_stage;
    /// The connection can be reused only if the request was read to its end.
    bool keeps_connection = false;
};
thread_local CurrentRequest current_request;

os::NativeHandle native_handle_of(socket_t socket) {
    return static_cast<os::NativeHandle>(socket);
}

/// Runs cpp-httplib's tasks on the accepting thread, because each task only passes a socket to the pool.
class InlineTaskQueue final : public httplib::TaskQueue {
public:
    /// `void` in version 0.11, and `bool` later.
    using Accepted = decltype(std::declval<httplib::TaskQueue&>().enqueue({}));

    Accepted enqueue(std::function<void()> task) override {
        task();
        return Accepted(true);
    }
    void shutdown() override {}
};

/// Adapts a `RequestStream` to cpp-httplib. The library's versions have different virtual functions, so none can be
/// marked `override`, and being a template avoids the warning about that.
// NOLINTBEGIN(modernize-use-override)
template <class Base>
class HttplibStream final : public Base {
public:
    explicit HttplibStream(RequestStream& stream) : stream_(&stream) {}

    ssize_t read(char* bytes, std::size_t most) { return stream_->read(bytes, most); }
    ssize_t write(const char* bytes, std::size_t count) { return stream_->write({bytes, count}); }
    [[nodiscard]] bool is_readable() const { return stream_->wait_to_read(); }
    [[nodiscard]] bool wait_readable() const { return stream_->wait_to_read(); }
    [[nodiscard]] bool is_writable() const { return stream_->wait_to_write(); }
    [[nodiscard]] bool wait_writable() const { return stream_->wait_to_write(); }
    void get_remote_ip_and_port(std::string& /*address*/, int& /*port*/) const {}
    void get_local_ip_and_port(std::string& /*address*/, int& /*port*/) const {}
    [[nodiscard]] socket_t socket() const { return static_cast<socket_t>(stream_->socket().native()); }
    [[nodiscard]] time_t duration() const { return 0; }

private:
    RequestStream* stream_;
};
// NOLINTEND(modernize-use-override)

/// Replies are sent whole and uncompressed. Debian's cpp-httplib would take longer to compress one than to make it.
void ignore_ranges_and_compression(httplib::Request& request) {
    request.ranges.clear();
    request.headers.erase("Accept-Encoding");
}

std::optional<std::string> header(const httplib::Request& request, const char* name) {
    const auto [first, end] = request.headers.equal_range(name);
    return first == end ? std::nullopt : std::optional<std::string>(trimmed(first->second));
}

RequestHead head_of(const httplib::Request& request) {
    return {request.method,
            request.path,
            header(request, "Host"),
            header(request, "Origin"),
            header(request, "Content-Encoding"),
            header(request, "Content-Length"),
            request.is_multipart_form_data()};
}

void send(httplib::Response& response, Response answer) {
    response.status = answer.status;
    if (answer.status == 405) response.set_header("Allow", "POST, DELETE");
    if (answer.new_session_id) response.set_header("Mcp-Session-Id", *answer.new_session_id);
    if (answer.body.empty()) return;
    response.set_content("", "application/json");
    // Moved, since `set_content` would copy it.
    response.body = std::move(answer.body);
}

/// Gives a body to cpp-httplib's own error responses, which have none.
Response explain_status(int status) {
    if (status == 413) return body_too_large();
    if (status == 414 || current_request.stream->has_overflowed())
        return transport_error(431, "The request's head is too long: the limit is 32 KB, and 8 KB for a line.");
    return transport_error(status, "That is not HTTP that can be read, or a line of it is over 8 KB.");
}

class HttplibServer final : public HttpServer, private httplib::Server {
public:
    HttplibServer(Routes routes, ListenOptions options) : routes_(std::move(routes)), options_(std::move(options)) {
        for (const auto& [path, endpoint] : routes_) paths_.push_back(path);
        new_task_queue = [] { return new InlineTaskQueue; };
        // cpp-httplib's default is SO_REUSEPORT, with which a second Sandtable would take half the calls.
        set_socket_options([](socket_t socket) { os::allow_quick_rebind(native_handle_of(socket)); });
#ifdef _WIN32
        // There, cpp-httplib polls for connections at this interval, and its default of zero keeps a core busy.
        set_idle_interval(std::chrono::milliseconds(200));
#endif
        set_tcp_nodelay(true);
        set_payload_max_length(max_input_bytes);
        route();
    }

    HttplibServer(const HttplibServer&) = delete;
    HttplibServer& operator=(const HttplibServer&) = delete;

    ~HttplibServer() override {
        if (!thread_.joinable()) return;
        connections_.close_all();
        // cpp-httplib ignores a stop that comes before its loop has begun.
        while (!is_running() && !stopped_) std::this_thread::yield();
        stop();
        thread_.join();
    }

    Result<> start() {
        os::clear_socket_error();
        const int wanted = options_.port;
        if (wanted == 0) options_.port = bind_to_any_port(options_.bind);
        if (wanted == 0 ? options_.port <= 0 : !bind_to_port(options_.bind, wanted))
            return cannot_listen(wanted, os::last_listen_error(options_.bind, wanted));
        own_host_ = host_in(options_.public_url.value_or(url()));
        // cpp-httplib's backlog of 5 makes each client of a burst wait a second.
        os::set_listen_backlog(native_handle_of(svr_sock_), backlog);
        thread_ = std::thread([this] {
            listen_after_bind();
            stopped_ = true;
        });
        return {};
    }

    [[nodiscard]] std::string url() const override { return local_url(options_.bind, options_.port); }

private:
    [[nodiscard]] std::unexpected<Refusal> cannot_listen(int port, std::error_code cause) const {
        if (cause == std::errc::address_in_use) {
            return refuse(error::unavailable, fmt::format("Port {} is in use, perhaps by another Sandtable. Close "
                                                          "that, or choose another with --port (0 takes a free one).",
                                                          port));
        }
        return refuse(error::unavailable,
                      fmt::format("Cannot listen on {} port {}: {}. Check --bind and --port.", in_quotes(options_.bind),
                                  port, cause ? cause.message() : "no such address"));
    }

    bool process_and_close_socket(socket_t socket) override {
        connections_.add(os::Socket(native_handle_of(socket)));
        return true;
    }

    bool answer_request(const os::Socket& socket, const std::function<void(ConnectionPool::Stage)>& set_stage) try {
        RequestStream bytes(socket);
        HttplibStream<httplib::Stream> stream(bytes);
        current_request = {&bytes, set_stage};
        bool client_closes = false;
        return process(stream, client_closes) && current_request.keeps_connection && !client_closes;
    } catch (const std::bad_alloc&) {
        return false;
    }

    /// Later versions of cpp-httplib also take both ends' addresses, which this server does not use.
    bool process(auto& stream, bool& client_closes) {
        if constexpr (requires { this->process_request(stream, false, client_closes, nullptr); }) {
            return process_request(stream, false, client_closes, ignore_ranges_and_compression);
        } else {
            return process_request(stream, "", 0, "", 0, false, client_closes, ignore_ranges_and_compression);
        }
    }

    void route() {
        set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            const auto refusal = validate_request(head_of(request), paths_, own_host_);
            current_request.stream->allow(max_raw_body_bytes);
            if (!refusal && request.method == "POST") return HandlerResponse::Unhandled;
            send(response, refusal ? *refusal
                                   : routes_.at(request.path)
                                         ->handle_delete(header(request, "Mcp-Session-Id"),
                                                         bearer_token_in(header(request, "Authorization"))));
            return HandlerResponse::Handled;
        });
        for (const std::string_view path : paths_) {
            Post(std::string(path),
                 [this](const httplib::Request& request, httplib::Response& response,
                        const httplib::ContentReader& read) { send(response, post(request, read)); });
        }
        set_exception_handler([](const httplib::Request&, httplib::Response& response, const std::exception_ptr&) {
            send(response, transport_error(500, "The server failed on this request. The match goes on."));
        });
        set_error_handler(HandlerWithResponse([](const httplib::Request&, httplib::Response& response) {
            if (!response.body.empty()) return HandlerResponse::Unhandled;
            send(response, explain_status(response.status));
            return HandlerResponse::Handled;
        }));
        set_post_routing_handler([](const httplib::Request&, httplib::Response& response) {
            current_request.set_stage(ConnectionPool::Stage::replying);
            response.headers.erase("Connection");
            response.headers.erase("Keep-Alive");
            if (current_request.keeps_connection) {
                response.set_header("Keep-Alive", fmt::format("timeout={}", ConnectionPool::keep_alive.count()));
            } else {
                response.set_header("Connection", "close");
            }
        });
    }

    Response post(const httplib::Request& request, const httplib::ContentReader& read) {
        // The limit is checked here too, because cpp-httplib 0.11 lets a chunked body exceed it.
        std::string body;
        const bool whole = read(
            [&](const char* bytes, std::size_t count) { return body.append(bytes, count).size() <= max_input_bytes; });
        if (!whole)
            return body.size() >= max_input_bytes || current_request.stream->has_overflowed()
                       ? body_too_large()
                       : transport_error(400, "The body was cut short.");
        current_request.keeps_connection = true;
        const bool is_large = body.size() > max_small_body_bytes;
        if (is_large && !large_bodies_.try_acquire_for(std::chrono::milliseconds(500)))
            return transport_error(429, "Other requests of over 64 KB are being answered. Try again, or send less.");
        const std::unique_ptr<Permits, void (*)(Permits*)> permit(is_large ? &large_bodies_ : nullptr,
                                                                  [](Permits* permits) { permits->release(); });
        current_request.set_stage(ConnectionPool::Stage::answering);
        Endpoint& endpoint = *routes_.at(request.path);
        return endpoint.post({std::move(body), header(request, "MCP-Protocol-Version"),
                              header(request, "Mcp-Session-Id"), header(request, "Mcp-Method"),
                              header(request, "Mcp-Name"), bearer_token_in(header(request, "Authorization")),
                              [&socket = current_request.stream->socket()] { return socket.peer_has_closed(); }});
    }

    Routes routes_;
    /// The keys of `routes_`.
    Words paths_;
    ListenOptions options_;
    /// The one host besides loopback that a request may name.
    std::string own_host_;
    using Permits = std::counting_semaphore<max_concurrent_large_bodies>;
    Permits large_bodies_{max_concurrent_large_bodies};
    ConnectionPool connections_{std::bind_front(&HttplibServer::answer_request, this)};
    std::thread thread_;
    std::atomic<bool> stopped_ = false;
};

}  // namespace

Result<std::unique_ptr<HttpServer>> HttpServer::listen(Routes routes, const ListenOptions& options) {
    os::share_heaps_between_threads();
    os::raise_open_file_limit();
    auto server = std::make_unique<HttplibServer>(std::move(routes), options);
    if (const auto started = server->start(); !started) return pass_on(started);
    return server;
}

}  // namespace sandtable::mcp
