#include "app/players/profiles/models_file.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/players/http_client.hpp"
#include "sim/core/json/json_cursor.hpp"
#include "sim/os/files.hpp"

namespace sandtable::players {
namespace {

constexpr int models_format = 1;
constexpr std::size_t max_profile_name_length = 40;
constexpr std::size_t max_instructions_length = 20'000;

bool has_only_alphanumerics_and(std::string_view others, std::string_view text) {
    return std::ranges::all_of(text, [&](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || others.contains(letter);
    });
}

ModelPrice read_price(const JsonCursor& node) {
    constexpr double max_price = 1e9;
    node.allow_keys({"input", "cached_input", "cache_write", "output"});
    const double input = node["input"].number(0, max_price);
    const auto or_input = [&](std::string_view key) {
        const auto given = node.find(key);
        return given ? given->number(0, max_price) : input;
    };
    return {input, or_input("cached_input"), or_input("cache_write"), node["output"].number(0, max_price)};
}

/// The error does not repeat the value, which may be a key that was pasted in the wrong place.
std::string read_key_variable(const JsonCursor& node) {
    constexpr std::size_t max_length = 100;
    std::string name(node.json().is_string() ? trimmed(node.json().get_ref<const std::string&>()) : "-");
    if (name.size() > max_length || !has_only_alphanumerics_and("_", name))
        node.fail("must be the name of an environment variable, such as MY_KEY, and not the key itself");
    return name;
}

/// `JsonCursor::text` would join the lines.
std::string read_instructions(const JsonCursor& node) {
    const std::string one_line = node.text(max_instructions_length);
    return node.json().is_string() ? node.json().get<std::string>() : one_line;
}

ModelProfile read_profile(const std::string& name, const JsonCursor& node) {
    if (name.empty() || name.size() > max_profile_name_length || !has_only_alphanumerics_and("-_.", name))
        node.fail(fmt::format("needs a name of 1 to {} letters, digits, '-', '_' and '.'", max_profile_name_length));
    node.allow_keys({"api", "url", "model", "key_env", "context_tokens", "price", "instructions", "reasoning_effort",
                     "extra", "timeout_s"});
    ModelProfile profile{name, static_cast<ModelApi>(node["api"].choice(model_api_names))};
    profile.model = trimmed(node["model"].text(200));
    if (profile.model.empty()) node["model"].fail("must name a model");
    if (const auto variable = node.find("key_env")) profile.key_env = read_key_variable(*variable);
    auto url = checked_base_url(node["url"].text(2000), !profile.key_env.empty());
    if (!url) node["url"].fail(url.error().message);
    profile.url = std::move(*url);
    if (const auto tokens = node.find("context_tokens"))
        profile.context_tokens = tokens->integer(min_context_tokens, 100'000'000);
    if (const auto price = node.find("price")) profile.price = read_price(*price);
    if (const auto instructions = node.find("instructions")) profile.instructions = read_instructions(*instructions);
    if (const auto effort = node.find("reasoning_effort")) profile.reasoning_effort = effort->text(40);
    if (const auto timeout = node.find("timeout_s")) profile.timeout_s = timeout->number(0.1, 86400);
    if (const auto extra = node.find("extra")) {
        if (!extra->json().is_object()) extra->fail("must be an object of request fields");
        profile.extra = to_text(extra->json());
    }
    return profile;
}

}  // namespace

Result<std::vector<ModelProfile>> load_models_file(const std::filesystem::path& file) {
    std::vector<ModelProfile> profiles;
    const auto read = read_document(file.string(), os::read_file(file), models_format, [&](const JsonCursor& root) {
        root.allow_keys({"format", "models"});
        for (const auto& [name, node] : root["models"].members()) profiles.push_back(read_profile(name, node));
    });
    if (!read) return pass_on(read);
    return profiles;
}

}  // namespace sandtable::players
