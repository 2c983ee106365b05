#include "app/players/http_client.hpp"

#include <curl/curl.h>

#include "sim/core/text.hpp"
#include "sim/match/wall_time.hpp"
#include "sim/os/paths.hpp"

namespace sandtable::players {
namespace {

/// A stream wraps each token in a few hundred bytes, and the longest list of models is about 1 MB.
constexpr std::size_t max_stream_bytes = 64 << 20;
constexpr std::size_t max_kept_bytes = 8 << 20;
constexpr std::size_t max_kept_stream_bytes = 16 << 10;
constexpr long connect_timeout_s = 10;
constexpr int poll_interval_ms = 50;

using EasyHandle = std::unique_ptr<CURL, decltype(&curl_easy_cleanup)>;

EasyHandle new_easy_handle() {
    [[maybe_unused]] static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    return {curl_easy_init(), curl_easy_cleanup};
}

/// Empty if the address lacks that part, or is no address.
std::string url_part(const std::string& url, CURLUPart part) {
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parsed(curl_url(), curl_url_cleanup);
    char* found = nullptr;
    if (curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) != CURLUE_OK ||
        curl_url_get(parsed.get(), part, &found, 0) != CURLUE_OK)
        return "";
    const std::unique_ptr<char, decltype(&curl_free)> owned(found, curl_free);
    return found;
}

bool is_on_this_machine(const std::string& url) {
    const std::string host = url_part(url, CURLUPART_HOST);
    const bool is_numeric = host.find_first_not_of("0123456789.") == std::string::npos;
    return host == "localhost" || host == "[::1]" || host == "0.0.0.0" || (is_numeric && host.starts_with("127."));
}

void set_address(CURL* easy, const std::string& url) {
    curl_easy_setopt(easy, CURLOPT_URL, url.c_str());
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT, connect_timeout_s);
    if (is_on_this_machine(url)) curl_easy_setopt(easy, CURLOPT_NOPROXY, "*");
#ifdef _WIN32
    // Windows would otherwise refuse a certificate whose list of revocations cannot be reached, as a private one's.
    curl_easy_setopt(easy, CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_REVOKE_BEST_EFFORT});
#endif
    // conda-forge's libcurl looks for certificates in the environment where it was installed, which a copy lacks.
    if (const std::string certificates = os::trusted_certificates_file().string(); !certificates.empty())
        curl_easy_setopt(easy, CURLOPT_CAINFO, certificates.c_str());
}

int status_of(CURL* easy) {
    long status = 0;
    curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
    return static_cast<int>(status);
}

/// Receives one response's body.
struct BodyReceiver {
    CURL* easy;
    const HttpClient::LineHandler* on_line;
    match::WallTime last_data_at = match::wall_now();
    std::size_t received_bytes = 0;
    std::string kept = {};
    std::string unfinished_line = {};

    [[nodiscard]] bool take(std::string_view bytes) {
        last_data_at = match::wall_now();
        received_bytes += bytes.size();
        const bool is_stream = *on_line && status_of(easy) == 200;
        if (!is_stream || kept.size() < max_kept_stream_bytes) kept += bytes;
        if (is_stream) pass_on_lines(bytes);
        return received_bytes <= max_stream_bytes && kept.size() + unfinished_line.size() <= max_kept_bytes;
    }

    void pass_on_lines(std::string_view bytes) {
        for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
            unfinished_line += bytes.substr(0, end);
            (*on_line)(unfinished_line);
            unfinished_line.clear();
            bytes.remove_prefix(end + 1);
        }
        unfinished_line += bytes;
    }

    static std::size_t write_callback(char* bytes, std::size_t /*one*/, std::size_t count, void* receiver) {
        return static_cast<BodyReceiver*>(receiver)->take({bytes, count}) ? count : 0;
    }
};

TransferOutcome transfer_of(CURLcode code) {
    switch (code) {
        case CURLE_OK: return TransferOutcome::complete;
        case CURLE_COULDNT_RESOLVE_PROXY:
        case CURLE_COULDNT_RESOLVE_HOST:
        case CURLE_COULDNT_CONNECT:
        case CURLE_SSL_CONNECT_ERROR:
        case CURLE_OPERATION_TIMEDOUT: return TransferOutcome::unreachable;
        case CURLE_PEER_FAILED_VERIFICATION:
        case CURLE_SSL_CACERT_BADFILE: return TransferOutcome::untrusted;
        case CURLE_WRITE_ERROR: return TransferOutcome::too_long;
        default: return TransferOutcome::cut;
    }
}

HttpResponse run_transfer(CURLM* multi, const BodyReceiver& receiver, double silence_timeout_s,
                          const CancelCheck& is_cancelled) {
    for (int running = 1; curl_multi_perform(multi, &running) == CURLM_OK && running > 0;) {
        if (is_cancelled()) return {TransferOutcome::cancelled};
        if (match::wall_now() - receiver.last_data_at > silence_timeout_s) return {TransferOutcome::stalled};
        curl_multi_poll(multi, nullptr, 0, poll_interval_ms, nullptr);
    }
    int queued = 0;
    const CURLMsg* const done = curl_multi_info_read(multi, &queued);
    const CURLcode code = done == nullptr ? CURLE_OUT_OF_MEMORY : done->data.result;
    return {transfer_of(code), curl_easy_strerror(code)};
}

std::optional<double> retry_after_of(CURL* easy) {
    curl_header* header = nullptr;
    if (curl_easy_header(easy, "Retry-After", 0, CURLH_HEADER, -1, &header) != CURLHE_OK) return std::nullopt;
    curl_off_t seconds = 0;
    curl_easy_getinfo(easy, CURLINFO_RETRY_AFTER, &seconds);
    return static_cast<double>(seconds);
}

}  // namespace

struct HttpClient::Handles {
    EasyHandle easy = new_easy_handle();
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi{curl_multi_init(), curl_multi_cleanup};
};

HttpClient::HttpClient() : handles_(std::make_unique<Handles>()) {}

HttpClient::~HttpClient() = default;

HttpResponse HttpClient::send(const HttpRequest& request, const CancelCheck& is_cancelled, const LineHandler& on_line) {
    CURL* const easy = handles_->easy.get();
    curl_easy_reset(easy);
    set_address(easy, request.url);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "sandtable/" SANDTABLE_VERSION);
    // An empty Expect saves libcurl's wait for leave to send a long body.
    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(curl_slist_append(nullptr, "Expect:"),
                                                                              curl_slist_free_all);
    for (const std::string& header : request.headers) curl_slist_append(headers.get(), header.c_str());
    if (!request.body.empty()) {
        curl_slist_append(headers.get(), "Content-Type: application/json");
        curl_easy_setopt(easy, CURLOPT_POSTFIELDS, request.body.c_str());
    }
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers.get());
    BodyReceiver receiver{easy, &on_line};
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, &BodyReceiver::write_callback);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &receiver);

    curl_multi_add_handle(handles_->multi.get(), easy);
    HttpResponse response = run_transfer(handles_->multi.get(), receiver, request.silence_timeout_s, is_cancelled);
    response.status = status_of(easy);
    response.retry_after_s = retry_after_of(easy);
    curl_multi_remove_handle(handles_->multi.get(), easy);
    if (response.is_ok() && !receiver.unfinished_line.empty()) on_line(receiver.unfinished_line);
    response.body = std::move(receiver.kept);
    return response;
}

Result<std::string> checked_base_url(std::string_view url, bool is_sent_a_key) {
    std::string base(trimmed(url));
    while (base.ends_with('/')) base.pop_back();
    const std::string scheme = url_part(base, CURLUPART_SCHEME);
    if (scheme != "http" && scheme != "https")
        return refuse(error::bad_argument, "must be an http or https address, such as http://127.0.0.1:8000/v1");
    // Messages show the address, so it may not hold a secret.
    if (base.find_first_of("@?#") != std::string::npos)
        return refuse(error::bad_argument, "must have no password, query or fragment. A key comes from key_env");
    if (is_sent_a_key && scheme != "https" && !is_on_this_machine(base))
        return refuse(error::bad_argument, "must be https, because a key is sent over plain http only on this machine");
    return base;
}

bool is_listening(const std::string& url) {
    const EasyHandle easy = new_easy_handle();
    set_address(easy.get(), url);
    curl_easy_setopt(easy.get(), CURLOPT_CONNECT_ONLY, 1L);
    return curl_easy_perform(easy.get()) == CURLE_OK;
}

}  // namespace sandtable::players
