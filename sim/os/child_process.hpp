#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "sim/core/result.hpp"

namespace sandtable::app {

/// A shell command in a session of its own, so that whatever it starts ends with it.
class ChildProcess {
public:
    struct Launch {
        std::string command;
        std::filesystem::path folder;
        /// Takes what it prints.
        std::filesystem::path log;
        /// On top of this program's own.
        std::map<std::string, std::string> environment;
    };

    [[nodiscard]] static Result<std::unique_ptr<ChildProcess>> start(const Launch& launch);
    /// Kills whatever is left of it.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Empty while it runs. After a signal it is 128 and the signal's number, as in a shell.
    [[nodiscard]] std::optional<int> exit_status() const;
    /// To every process of the session.
    void send(int signal) const;

private:
    ChildProcess(int id, int lifeline) : id_(id), lifeline_(lifeline) {}

    int id_;
    /// A pipe, whose closing kills the command. It closes even if this program is killed.
    int lifeline_;
};

}  // namespace sandtable::app
