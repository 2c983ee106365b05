#include "app/shell/video/export_process.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/os/paths.hpp"

namespace sandtable::app {

Result<std::unique_ptr<ExportProcess>> ExportProcess::start(std::vector<std::string> arguments) {
    std::unique_ptr<ExportProcess> process(new ExportProcess);
    arguments.insert(arguments.begin(), "replay");
    auto started =
        os::PipedProgram::start({os::executable_path(), std::move(arguments)},
                                [output = &process->output_](std::string_view text) { output->append(text); });
    if (!started)
        return refuse(error::unavailable, fmt::format("The export cannot be started: {}.", started.error().message()));
    process->program_ = std::move(*started);
    return process;
}

ExportProcess::~ExportProcess() {
    if (!program_) return;
    cancel();
    std::ignore = program_->wait(std::chrono::seconds(20));
}

ExportProcess::Progress ExportProcess::progress() const {
    Progress latest;
    // `ProgressBar` prints lines such as "[###...] 120 of 1800 frames, 01:10 left".
    for (const std::string& line : output_.lines()) {
        const Words words = split(line, ' ');
        if (!line.starts_with('[') || words.size() < 5) continue;
        const auto done = parse_number(words[1]);
        const auto total = parse_number(words[3]);
        if (done && total && *total > 0)
            latest = {static_cast<float>(*done / *total), line.substr(words[0].size() + 1)};
    }
    return latest;
}

std::optional<Result<>> ExportProcess::outcome() {
    constexpr std::string_view message_prefix = "sandtable: ";
    const auto status = program_->wait({});
    if (!status) return std::nullopt;
    if (*status == 0) return Result<>();
    const std::vector<std::string> lines = output_.lines();
    // After a crash or a signal, the last line is not about the cause.
    const bool gave_a_cause = *status <= 2 && !lines.empty() && lines.back().starts_with(message_prefix);
    return refuse(error::unavailable, gave_a_cause ? lines.back().substr(message_prefix.size())
                                                   : fmt::format("The export failed with status {}.", *status));
}

}  // namespace sandtable::app
