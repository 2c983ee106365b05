#include "app/arena/agent_process.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/arena/agent_report.hpp"
#include "mcp/prompts/prompts.hpp"
#include "sim/core/json/json.hpp"
#include "sim/core/shell_quoting.hpp"
#include "sim/os/append_file.hpp"
#include "sim/os/files.hpp"
#include "sim/os/paths.hpp"
#include "sim/os/system_terms.hpp"

namespace sandtable::app {
namespace {

constexpr int turns_to_void = 3;
/// However short the turns are, a program needs time to start.
constexpr double min_start_timeout_s = 10;
/// Real time has no turns, so a silence this long counts as a missed turn. No call may wait this long.
constexpr double silence_per_missed_turn_s = 45;

std::unexpected<Refusal> cannot_start(std::string_view what, std::error_code cause) {
    return refuse(error::unavailable, fmt::format("{}: {}.", what, cause.message()));
}

/// Lets a program that runs as another user read the config, which holds only the endpoint's address. The working
/// folder stays private, since a program may keep its token there.
std::error_code share_config(const std::filesystem::path& config, const std::filesystem::path& working_folder) {
    namespace fs = std::filesystem;
    std::error_code failure;
    fs::create_directory(working_folder, failure);
    if (!failure) fs::permissions(working_folder, fs::perms::owner_all, failure);
    // For commands that name the file without the variable.
    if (!failure) fs::copy_file(config, working_folder / config.filename(), failure);
    if (!failure)
        fs::permissions(config, fs::perms::group_read | fs::perms::others_read, fs::perm_options::add, failure);
    if (!failure)
        fs::permissions(config.parent_path(), fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add,
                        failure);
    return failure;
}

}  // namespace

Result<std::unique_ptr<AgentProcess>> AgentProcess::start(Session& session, const match::RoleAssignment& assignment,
                                                          const std::string& command,
                                                          const std::filesystem::path& log) {
    std::unique_ptr<AgentProcess> agent_process(new AgentProcess(session.host(), assignment));
    const auto folder = os::create_temporary_folder("sandtable-entrant-");
    if (!folder)
        return refuse(error::unavailable,
                      fmt::format("No folder can be made for an entrant: {}. Set {} to one that can be written.",
                                  folder.error().message(), os::terms::temporary_folder_variable));
    agent_process->folder_ = *folder;

    const std::string url = session.public_url();
    const std::string code = session.host().credentials().unused_code(assignment).value_or("");
    const std::filesystem::path config = *folder / "mcp.json";
    if (const auto written = os::write_file(config, mcp::client_config(url) + '\n'); !written) return pass_on(written);
    const std::filesystem::path working_folder = *folder / "work";
    if (const auto failure = share_config(config, working_folder))
        return cannot_start("An entrant's folder cannot be set up", failure);
    auto output = os::AppendFile::create_private(log);
    if (!output) return cannot_start(fmt::format("{} cannot be written", printable(log.string(), 300)), output.error());
    EntrantLog& entrant_log = agent_process->log_.emplace(std::move(*output), log);
    const std::string prompt =
        mcp::play_prompt(session.host().snapshot(assignment.room_id)->for_viewer(assignment.seat), code, url);
    std::error_code ignored;
    auto process = os::ChildProcess::start({command,
                                            working_folder,
                                            {{"SANDTABLE_URL", url},
                                             {"SANDTABLE_PAIRING_CODE", code},
                                             {"SANDTABLE_PROMPT", text_for_variable(command_shell, prompt)},
                                             {"SANDTABLE_MCP_CONFIG", config.string()},
                                             {"SANDTABLE_START_DIR", std::filesystem::current_path(ignored).string()},
                                             {"PWD", working_folder.string()}},
                                            session.players().key_variables(),
                                            *folder},
                                           [&entrant_log](std::string_view bytes) { entrant_log.append(bytes); });
    if (!process) return cannot_start("An entrant cannot be started", process.error());
    agent_process->process_ = std::move(*process);
    return agent_process;
}

AgentProcess::~AgentProcess() {
    process_.reset();
    if (log_) log_->finish([&](std::string text) { return host_->credentials().redacted(std::move(text)); });
    std::error_code ignored;
    if (!folder_.empty()) std::filesystem::remove_all(folder_, ignored);
}

std::string AgentProcess::find_timeout_fault(const match::RoomSnapshot& room, match::WallTime now) {
    const match::RoomStatus& status = room.status();
    const Seat seat = assignment_.seat.value_or(Seat{});
    if (std::exchange(phase_, status.phase) != status.phase) phase_began_ = now;
    const double start_timeout_s = std::max(turns_to_void * status.clock.turn_timeout_s, min_start_timeout_s);
    if (now - phase_began_ > start_timeout_s) {
        if (!status.participants[seat.index].present) return fmt::format("did not pair within {:g} s", start_timeout_s);
        if (status.phase == match::Phase::deployment && status.awaits(seat))
            return fmt::format("did not deploy within {:g} s", start_timeout_s);
    }
    const auto agent = host_->credentials().agent_at(assignment_);
    if (agent && status.phase == match::Phase::battle && !status.turn && status.is_in_play(seat)) {
        const auto in_a_row =
            static_cast<int>((now - std::max(agent->last_call.load(), phase_began_)) / silence_per_missed_turn_s);
        silences_ += std::max(in_a_row - std::exchange(silences_in_a_row_, in_a_row), 0);
    }
    const bool is_absent = std::max(room.timeouts[seat.index].longest_streak, silences_in_a_row_) >= turns_to_void;
    return is_absent ? fmt::format("missed {} turns in a row", turns_to_void) : "";
}

bool AgentProcess::check_for_fault() {
    // Read the exit status first. Otherwise a program could see the result and exit between these two reads.
    const auto exit_status = process_->exit_status();
    const auto room = host_->snapshot(assignment_.room_id);
    const bool is_needed = !room->status().result && !room->status().eliminated.has(assignment_.seat.value_or(Seat{}));
    fault_ = exit_status && is_needed ? fmt::format("exited with status {} before the end", *exit_status)
                                      : find_timeout_fault(*room, match::wall_now());
    return !fault_.empty();
}

void AgentProcess::stop(os::ChildProcess::StopMode mode) {
    was_stopped_ = was_stopped_ || !has_exited();
    process_->stop(mode);
}

arena::AgentReport AgentProcess::report() const {
    arena::AgentReport report = agent_report(*host_, assignment_);
    report.exit_status = process_->exit_status().value_or(0);
    report.stopped = was_stopped_;
    report.missed_turns += silences_;
    report.fault = fault_;
    report.log = log_->path().string();
    return report;
}

}  // namespace sandtable::app
