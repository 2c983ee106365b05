#include "sim/os/windows/process_tree.hpp"

#include <array>
#include <cstddef>
#include <vector>

#include "sim/core/shell_quoting.hpp"
#include "sim/core/text.hpp"

namespace sandtable::os {
namespace {

std::wstring environment_block(const Environment& environment) {
    std::wstring block;
    for (const auto& [name, value] : environment) block.append(name).append(L"=").append(value).push_back(L'\0');
    return block + L'\0';
}

/// Starts the process suspended.
SystemResult<PROCESS_INFORMATION> create_process(const ProgramStart& program) {
    // Without this list the child would inherit every socket, and the pipes of other children.
    std::array<HANDLE, 2> inherited{program.input, program.output};
    for (HANDLE handle : inherited) SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SIZE_T list_bytes = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &list_bytes);
    std::vector<std::byte> list(list_bytes);
    STARTUPINFOEXW startup{};
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list.data());
    if (!InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &list_bytes))
        return std::unexpected(last_error());
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
    startup.StartupInfo.hStdInput = program.input;
    startup.StartupInfo.hStdOutput = program.output;
    startup.StartupInfo.hStdError = program.output;

    constexpr DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP |
                            CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    std::wstring line = to_utf16(program.command.text);
    std::wstring environment = environment_block(program.environment);
    std::error_code failure;
    const std::filesystem::path folder = absolute(program.working_folder, failure);
    PROCESS_INFORMATION started{};
    if (!UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited.data(),
                                   sizeof inherited, nullptr, nullptr) ||
        !CreateProcessW(program.command.program.c_str(), line.data(), nullptr, nullptr, TRUE, flags, environment.data(),
                        folder.c_str(), &startup.StartupInfo, &started))
        failure = last_error();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    if (started.hProcess == nullptr) return std::unexpected(failure);
    return started;
}

}  // namespace

SystemResult<Pipe> open_pipe(DWORD buffer_bytes) {
    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    if (!CreatePipe(&reader, &writer, nullptr, buffer_bytes)) return std::unexpected(last_error());
    return Pipe{own_handle(reader), own_handle(writer)};
}

Environment own_environment() {
    Environment environment;
    wchar_t* const block = GetEnvironmentStringsW();
    for (const wchar_t* next = block; next != nullptr && *next != L'\0';) {
        const std::wstring_view entry = next;
        next += entry.size() + 1;
        // The names under which cmd.exe keeps each drive's folder begin with `=`.
        if (const std::size_t end = entry.find(L'=', 1); end != std::wstring_view::npos)
            environment.emplace(entry.substr(0, end), entry.substr(end + 1));
    }
    FreeEnvironmentStringsW(block);
    return environment;
}

CommandLine command_for_cmd(const std::string& line) {
    std::wstring folder(MAX_PATH, L'\0');
    folder.resize(GetSystemDirectoryW(folder.data(), MAX_PATH));
    // No AutoRun commands, no meaning for `!`, and only the outermost quotes are removed.
    return {std::filesystem::path(folder) / "cmd.exe", "cmd.exe /d /e:on /v:off /s /c \"" + line + '"'};
}

CommandLine command_for_program(const std::filesystem::path& program, std::span<const std::string> arguments) {
    std::vector<std::string> words{std::filesystem::path(program).make_preferred().string()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    const std::string ending = normalize_key(program.extension().string());
    if (ending == ".cmd" || ending == ".bat") return command_for_cmd(shell_command(Shell::cmd, words));
    return {program, shell_command(Shell::none, words)};
}

SystemResult<ProcessTree> ProcessTree::start(const ProgramStart& program) {
    Handle job = own_handle(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // A crash then shows no dialog, which would keep the process alive.
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (program.ends_with_parent) limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    if (!job || !SetInformationJobObject(win32_handle(job), JobObjectExtendedLimitInformation, &limits, sizeof limits))
        return std::unexpected(last_error());

    const auto started = create_process(program);
    if (!started) return std::unexpected(started.error());
    Handle process = own_handle(started->hProcess);
    const Handle thread = own_handle(started->hThread);
    if (!AssignProcessToJobObject(win32_handle(job), started->hProcess)) {
        const std::error_code failure = last_error();
        TerminateProcess(started->hProcess, status_if_killed);
        return std::unexpected(failure);
    }
    ResumeThread(started->hThread);
    return ProcessTree(std::move(job), std::move(process));
}

ProcessTree::~ProcessTree() {
    constexpr DWORD max_wait_ms = 2000;
    if (!job_) return;
    kill(status_if_killed);
    const ULONGLONG deadline = GetTickCount64() + max_wait_ms;
    WaitForSingleObject(win32_handle(first_), max_wait_ms);
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
    while (QueryInformationJobObject(win32_handle(job_), JobObjectBasicAccountingInformation, &counts, sizeof counts,
                                     nullptr) &&
           counts.ActiveProcesses > 0 && GetTickCount64() < deadline)
        Sleep(1);
}

std::optional<int> ProcessTree::exit_status(DWORD timeout_ms) const {
    if (WaitForSingleObject(win32_handle(first_), timeout_ms) == WAIT_TIMEOUT) return std::nullopt;
    DWORD status = status_if_killed;
    GetExitCodeProcess(win32_handle(first_), &status);
    return static_cast<int>(status);
}

void ProcessTree::kill(UINT status) const {
    TerminateJobObject(win32_handle(job_), status);
}

}  // namespace sandtable::os
