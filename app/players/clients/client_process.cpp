#include "app/players/clients/client_process.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/os/files.hpp"
#include "sim/os/paths.hpp"
#include "sim/os/system_terms.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::players {
namespace {

/// The most unread output, and the longest line, that is kept.
constexpr std::size_t max_client_output_bytes = 4 << 20;

/// The user's hosts that need no proxy, and this machine: the agent's token must not go to a proxy.
std::string hosts_without_proxy() {
    std::string hosts = os::environment_variable("no_proxy");
    if (hosts.empty()) hosts = os::environment_variable("NO_PROXY");
    if (hosts == "*") return hosts;
    return hosts.empty() ? "127.0.0.1" : hosts + ",127.0.0.1";
}

std::unexpected<Refusal> cannot_start_client(const CodingClient& kind, std::string_view step, std::error_code cause) {
    return refuse(error::unavailable,
                  fmt::format("{} cannot be started, for lack of {}: {}.", kind.title, step, cause.message()));
}

}  // namespace

Result<std::unique_ptr<ClientProcess>> ClientProcess::start(const InstalledClient& client, const ClientTask& task,
                                                            std::set<std::string> key_variables) {
    const CodingClient& kind = *client.kind;
    const auto folder = os::create_temporary_folder("sandtable-client-");
    if (!folder)
        return cannot_start_client(kind, fmt::format("a folder in {}", os::terms::temporary_folder_variable),
                                   folder.error());
    std::unique_ptr<ClientProcess> run(new ClientProcess(kind, *folder));

    ClientLaunch launch = kind.launch(task);
    for (const auto& [path, text] : launch.files) {
        if (const auto written = os::write_file(*folder / path, text); !written) return pass_on(written);
    }

    launch.environment["PWD"] = folder->string();
    launch.environment["NO_PROXY"] = launch.environment["no_proxy"] = hosts_without_proxy();
    for (const std::string_view variable : kind.login_variables) key_variables.erase(std::string(variable));
    // In one word, so that a name that starts with a dash is no option.
    if (!client.model.empty()) launch.arguments.push_back("--model=" + client.model);
    auto process = os::ChildProcess::start({os::ChildProcess::Program{client.program, std::move(launch.arguments)},
                                            *folder, std::move(launch.environment), std::move(key_variables), *folder},
                                           std::bind_front(&ClientProcess::keep_output, run.get()));
    if (!process) return cannot_start_client(kind, "a process", process.error());
    run->process_ = std::move(*process);
    return run;
}

ClientProcess::~ClientProcess() {
    process_.reset();
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

void ClientProcess::keep_output(std::string_view bytes) {
    const std::scoped_lock lock(output_mutex_);
    if (unread_output_.size() > max_client_output_bytes) unread_output_.erase(0, max_client_output_bytes / 2);
    unread_output_ += bytes;
}

std::vector<ClientEvent> ClientProcess::read_events() {
    const bool is_complete = has_exited();
    process_->flush_output();
    std::unique_lock lock(output_mutex_);
    const std::string bytes = unfinished_line_ + std::exchange(unread_output_, {}) + (is_complete ? "\n" : "");
    lock.unlock();

    Words lines = split(bytes, '\n');
    unfinished_line_ = lines.back().substr(0, max_client_output_bytes);
    lines.pop_back();
    std::vector<ClientEvent> events;
    for (const std::string_view line : lines) {
        if (!line.starts_with('{')) {
            // The lines of a stack trace are indented, or only close a bracket.
            if (trimmed(line).size() > 1 && !line.starts_with(' ')) last_plain_line_ = line;
        } else if (const auto json = parse_json(line)) {
            events.push_back(kind_->read_event(*json));
            if (!events.back().error.empty()) last_error_ = events.back().error;
        }
    }
    return events;
}

std::string ClientProcess::exit_reason() const {
    const int status = process_->exit_status().value_or(0);
    if (last_error_.empty() && status == 0) return "it ended its reply before the match was over";
    std::string reason = last_error_.empty() ? last_plain_line_ : last_error_;
    if (reason.empty()) return fmt::format("it exited with status {}", status);
    // A provider's refusal may quote the key.
    for (const std::string_view variable : kind_->login_variables) {
        const std::string key = os::environment_variable(variable);
        if (key.empty()) continue;
        constexpr std::string_view mask = "[key]";
        for (auto at = reason.find(key); at != std::string::npos; at = reason.find(key, at + mask.size()))
            reason.replace(at, key.size(), mask);
    }
    return reason;
}

}  // namespace sandtable::players
