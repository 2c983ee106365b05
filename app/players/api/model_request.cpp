#include "app/players/api/model_request.hpp"

#include <nlohmann/json.hpp>

#include "app/players/api/wire_formats.hpp"

namespace sandtable::players {

HttpRequest next_request(const Conversation& conversation, const ModelProfile& profile,
                         const RequestSettings& settings) {
    Json body = conversation.request_body(settings);
    body.merge_patch(parse_json(profile.extra).value());
    return {profile.url + std::string(conversation.path()), request_headers(profile), to_text(body)};
}

RequestAttempt attempt_request(HttpClient& http, const HttpRequest& request, Conversation& conversation,
                               const ModelProfile& profile, const CancelCheck& is_cancelled,
                               const ThinkingHandler& on_thinking) {
    ReplyReader reader(conversation, profile, on_thinking);
    HttpResponse response = http.send(
        request, [&] { return reader.has_error() || is_cancelled(); },
        [&](std::string_view line) { reader.read_line(line); });
    return reader.finish(request, std::move(response));
}

}  // namespace sandtable::players
