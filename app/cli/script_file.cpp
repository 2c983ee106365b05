#include "app/cli/script_file.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "app/session/scripts/check_runner.hpp"
#include "sim/core/text_encoding.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

/// An option that a script may give itself. It has a `value` or is a `flag`.
struct ScriptOption {
    std::string_view name;
    std::optional<std::string> MatchFlags::* value = nullptr;
    bool MatchFlags::* flag = nullptr;
};

constexpr auto script_options = std::to_array<ScriptOption>({{"game", &MatchFlags::game},
                                                             {"seats", &MatchFlags::seats},
                                                             {"teams", &MatchFlags::teams},
                                                             {"map", &MatchFlags::map},
                                                             {"rules", &MatchFlags::rules},
                                                             {"seed", &MatchFlags::seed},
                                                             {"from", &MatchFlags::from},
                                                             {"at", &MatchFlags::at},
                                                             {"timeout", &MatchFlags::script_timeout},
                                                             {"even-points", nullptr, &MatchFlags::evens_points},
                                                             {"central-goal", nullptr, &MatchFlags::has_central_goal}});

/// A file's path from the script's folder. Any other value, such as a map's name, stays as it is.
std::string script_option_value(std::string_view name, std::string_view value, const std::filesystem::path& folder) {
    if (value.size() >= 2 && (value.front() == '"' || value.front() == '\'') && value.back() == value.front())
        value = value.substr(1, value.size() - 2);
    std::error_code ignored;
    const bool is_file = name == "from" || name == "rules" ||
                         (name == "map" && (value.contains('.') || is_regular_file(folder / value, ignored)));
    return is_file ? (folder / value).string() : std::string(value);
}

/// `text` is one option, without its dashes.
Result<> add_script_option(std::string_view text, const std::filesystem::path& folder, MatchFlags& flags) {
    const std::string_view name = text.substr(0, text.find_first_of(" ="));
    const std::string_view value = trimmed(text.substr(std::min(name.size() + 1, text.size())));
    const auto* const option = std::ranges::find(script_options, name, &ScriptOption::name);
    if (option == script_options.end()) {
        std::vector<std::string> known;
        for (const ScriptOption& each : script_options) known.push_back(fmt::format("--{}", each.name));
        return refuse(error::bad_argument, fmt::format("a script may set {}, not {}.", join_words(known),
                                                       in_quotes(fmt::format("--{}", name))));
    }
    if (value.empty() != (option->value == nullptr))
        return refuse(error::bad_argument, fmt::format("--{} {} value.", name, value.empty() ? "needs a" : "takes no"));
    if (option->value == nullptr) {
        flags.*option->flag = true;
    } else if (!(flags.*option->value)) {
        flags.*option->value = script_option_value(name, value, folder);
    }
    return {};
}

/// A value runs up to the next option, so a path may have spaces.
Result<> add_script_options(std::string_view line, const std::filesystem::path& folder, MatchFlags& flags) {
    std::string text(line);
    std::ranges::replace(text, '\t', ' ');
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        const std::size_t end = std::min(rest.find(" --"), rest.size());
        if (auto added = add_script_option(trimmed(rest.substr(2, end - 2)), folder, flags); !added) return added;
        rest = trimmed(rest.substr(end));
    }
    return {};
}

}  // namespace

Result<std::string> read_script_file(const std::string& file) {
    const auto bytes = os::read_file(file);
    if (!bytes) return refuse(bytes.error().code, fmt::format("{}: {}.", file, bytes.error().message));
    std::string code = decode_text(*bytes);
    if (code.starts_with("#!")) code.erase(0, code.find('\n'));
    // Or a file that lost its contents would pass as a check.
    if (code.find_first_not_of(" \t\n") == std::string::npos)
        return refuse(error::bad_file, fmt::format("{}: it is empty.", file));
    return code;
}

Result<> add_options_in_script(const std::string& file, std::string_view code, MatchFlags& flags) {
    int number = 0;
    for (std::string_view line : split(code, '\n')) {
        ++number;
        line = trimmed(line);
        if (!line.empty() && !line.starts_with("--")) break;
        if (!line.starts_with(check_options_prefix)) continue;
        line = trimmed(line.substr(check_options_prefix.size()));
        // Prose may begin with the program's name too.
        if (!line.starts_with("--")) continue;
        if (const auto added = add_script_options(line, std::filesystem::path(file).parent_path(), flags); !added)
            return refuse(error::bad_argument, fmt::format("{}:{}: {}", file, number, added.error().message));
    }
    return {};
}

}  // namespace sandtable::app
