#pragma once

#include <memory>
#include <mutex>
#include <set>

#include "app/players/clients/coding_client.hpp"
#include "sim/os/child_process.hpp"

namespace sandtable::players {

/// One run of a coding client, in a private folder. Destroying it kills the client and removes the folder.
class ClientProcess {
public:
    /// The client gets none of `key_variables`, except those that it logs in with.
    [[nodiscard]] static Result<std::unique_ptr<ClientProcess>> start(const InstalledClient& client,
                                                                      const ClientTask& task,
                                                                      std::set<std::string> key_variables);
    ~ClientProcess();
    ClientProcess(const ClientProcess&) = delete;
    ClientProcess& operator=(const ClientProcess&) = delete;

    /// The events in the lines that the client has written since the last call. It does not wait.
    [[nodiscard]] std::vector<ClientEvent> read_events();
    [[nodiscard]] bool has_exited() const { return process_->exit_status().has_value(); }
    void request_stop() const { process_->stop(os::ChildProcess::StopMode::request); }
    /// Why the client has exited, in its own words if it gave any. The text is untrusted, but holds no key.
    [[nodiscard]] std::string exit_reason() const;

private:
    ClientProcess(const CodingClient& kind, std::filesystem::path folder) : kind_(&kind), folder_(std::move(folder)) {}
    void keep_output(std::string_view bytes);

    const CodingClient* kind_;
    std::filesystem::path folder_;
    /// Guards `unread_output_`, which the process's reading thread adds to.
    std::mutex output_mutex_;
    std::string unread_output_;
    std::string unfinished_line_;
    std::string last_error_;
    /// A client that fails as it starts says why in plain text.
    std::string last_plain_line_;
    std::unique_ptr<os::ChildProcess> process_;
};

}  // namespace sandtable::players
