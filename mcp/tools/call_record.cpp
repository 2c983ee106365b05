#include "mcp/tools/call_record.hpp"

#include <cctype>

#include <nlohmann/json.hpp>

#include "sim/core/text.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::size_t longest_arguments = 8000;
constexpr std::size_t longest_refusal = 300;

/// Replaces `secret` however it is spelt in case and separators, since it would work in any such spelling.
void blank(std::string& text, std::string_view secret) {
    const std::string letters = folded(secret);
    if (letters.empty()) return;
    const auto matches = [&](std::size_t at, char letter) {
        return std::tolower(static_cast<unsigned char>(text[at])) == letter;
    };
    for (std::size_t start = 0; start < text.size(); ++start) {
        if (!matches(start, letters.front())) continue;
        std::size_t found = 0;
        std::size_t end = start;
        for (; end < text.size() && found < letters.size(); ++end) {
            if (matches(end, letters[found])) {
                ++found;
            } else if (!std::string_view("-_ ").contains(text[end])) {
                break;
            }
        }
        if (found == letters.size()) text.replace(start, end - start, "***");
    }
}

std::vector<std::string> refusals_in(const Result<Json>& reply) {
    if (!reply) return {printable(reply.error().message, longest_refusal)};
    std::vector<std::string> messages;
    if (const auto results = reply->find("results"); results != reply->end()) {
        for (const Json& result : *results) {
            if (result.contains("error")) messages.push_back(printable(result.value("message", ""), longest_refusal));
        }
    }
    return messages;
}

}  // namespace

CallRecord::CallRecord(const Player& player, std::string_view tool, const Json& arguments, std::string pairing_code)
    : agent_(player.agent()), pairing_code_(std::move(pairing_code)) {
    const match::RoomStatus& status = player.status();
    call_ = agent_->calls.begin({.match_number = status.match_number,
                                 .time = status.time,
                                 .tool = std::string(tool),
                                 .arguments = printable(blanked(to_text(arguments)), longest_arguments)},
                                match::wall_now());
}

void CallRecord::finish(const Result<Json>& reply, const std::string& text) const {
    std::vector<std::string> refusals = refusals_in(reply);
    for (std::string& refusal : refusals) refusal = blanked(std::move(refusal));
    agent_->calls.finish(*call_, blanked(text), std::move(refusals), match::wall_now());
}

std::string CallRecord::blanked(std::string text) const {
    blank(text, agent_->token);
    blank(text, pairing_code_);
    return text;
}

}  // namespace sandtable::mcp
