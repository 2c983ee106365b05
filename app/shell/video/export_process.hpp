#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/shell/video/output_tail.hpp"
#include "sim/core/result.hpp"
#include "sim/os/piped_program.hpp"

namespace sandtable::app {

/// Runs this same program's `replay` command for the window, which an export would otherwise hold up.
class ExportProcess {
public:
    /// How far a video has come.
    struct Progress {
        /// From 0 to 1.
        float share = 0;
        /// Such as "120 of 1800 frames, 01:10 left". Empty before the first frames.
        std::string text = {};
    };

    /// `arguments` follow the command's name.
    [[nodiscard]] static Result<std::unique_ptr<ExportProcess>> start(std::vector<std::string> arguments);
    /// Cancels the export, and gives it a moment to delete its files.
    ~ExportProcess();
    ExportProcess(const ExportProcess&) = delete;
    ExportProcess& operator=(const ExportProcess&) = delete;

    void cancel() const { program_->request_stop(); }
    [[nodiscard]] Progress progress() const;
    /// Empty while it runs. A refusal has the command's own message.
    [[nodiscard]] std::optional<Result<>> outcome();

private:
    ExportProcess() = default;

    OutputTail output_;
    std::unique_ptr<os::PipedProgram> program_;
};

}  // namespace sandtable::app
