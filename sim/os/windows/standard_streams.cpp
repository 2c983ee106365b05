#include "sim/os/standard_streams.hpp"

#include <array>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "sim/os/windows/win32.hpp"

namespace sandtable::os {
namespace {

bool has_no_error_output = false;
std::atomic<bool> stdout_has_lost_reader = false;

bool is_console(HANDLE stream) {
    DWORD mode = 0;
    return GetFileType(stream) == FILE_TYPE_CHAR && GetConsoleMode(stream, &mode);
}

bool is_usable_stream(HANDLE stream) {
    return stream != nullptr && stream != INVALID_HANDLE_VALUE && GetFileType(stream) != FILE_TYPE_UNKNOWN;
}

/// The handle lasts as long as the program.
HANDLE open_device(const char* name) {
    return reinterpret_cast<HANDLE>(open_shared(name, GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING).release());
}

/// A console takes UTF-16 whatever its code page is.
std::error_code write_to_console(HANDLE console, std::string_view bytes) {
    const std::wstring text = to_utf16(bytes);
    for (std::wstring_view rest = text; !rest.empty();) {
        DWORD written = 0;
        if (!WriteConsoleW(console, rest.data(), static_cast<DWORD>(rest.size()), &written, nullptr))
            return last_error();
        rest.remove_prefix(written);
    }
    return {};
}

/// Reads standard input on a thread of its own, since Windows cannot wait for a pipe's bytes or a console's whole line.
class StdinReader {
public:
    /// Never destroyed, because its thread may be blocked in a read when the program ends.
    static StdinReader& instance() {
        static auto* const reader = new StdinReader;
        return *reader;
    }

    bool wait(std::chrono::milliseconds timeout) {
        std::unique_lock lock(mutex_);
        return changed_.wait_for(lock, timeout, [&] { return has_news(); });
    }

    IoResult read(std::span<char> buffer) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return has_news(); });
        if (unread_.empty()) return {IoResult::Status::end_of_stream};
        const std::size_t count = unread_.copy(buffer.data(), buffer.size());
        unread_.erase(0, count);
        changed_.notify_all();
        return {IoResult::Status::ok, count};
    }

private:
    StdinReader() {
        // Every call on a pipe waits for a read in progress, and a library that is loaded later would make one.
        if (!is_console_) SetStdHandle(STD_INPUT_HANDLE, open_device("NUL"));
        std::thread([this] { run(); }).detach();
    }

    [[nodiscard]] bool has_news() const { return !unread_.empty() || has_ended_; }

    /// Nothing at the end of the input.
    [[nodiscard]] std::optional<std::string> read_piece() const {
        if (!is_console_) {
            std::array<char, 1 << 16> bytes;
            const IoResult got = read_some(input_, bytes);
            return got.is_final() ? std::nullopt : std::optional(std::string(bytes.data(), got.bytes));
        }
        constexpr wchar_t control_z = 0x1A;
        std::array<wchar_t, 1 << 13> typed{};
        DWORD count = 0;
        if (!ReadConsoleW(input_, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr) ||
            typed[0] == control_z)
            return std::nullopt;
        std::string line = to_utf8({typed.data(), count});
        std::erase(line, '\r');
        return line;
    }

    void run() {
        for (bool is_open = true; is_open;) {
            const auto piece = read_piece();
            is_open = piece.has_value();
            std::unique_lock lock(mutex_);
            unread_ = piece.value_or("");
            has_ended_ = !is_open;
            changed_.notify_all();
            changed_.wait(lock, [&] { return unread_.empty(); });
        }
    }

    HANDLE input_ = GetStdHandle(STD_INPUT_HANDLE);
    bool is_console_ = is_console(input_);
    std::mutex mutex_;
    std::condition_variable changed_;
    std::string unread_;
    bool has_ended_ = false;
};

}  // namespace

void reserve_standard_streams() {
    constexpr std::array<DWORD, 3> streams{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    std::array<HANDLE, 3> given{};
    for (std::size_t index = 0; index < streams.size(); ++index) given[index] = GetStdHandle(streams[index]);
    // This fails if the program has a console already. Otherwise it may replace streams that were redirected.
    const bool has_attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    has_no_error_output = !has_attached && !is_usable_stream(given[2]);
    for (std::size_t index = 0; index < streams.size(); ++index) {
        // A shell does not wait for a program that has no console of its own, so what is typed is not for that program.
        const char* const substitute = has_attached && index > 0 ? "CONOUT$" : "NUL";
        HANDLE stream = is_usable_stream(given[index]) ? given[index] : open_device(substitute);
        SetStdHandle(streams[index], stream);
        // For the escape sequences of the progress bar.
        if (DWORD mode = 0; index > 0 && GetConsoleMode(stream, &mode))
            SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

bool output_is_unseen() {
    return has_no_error_output;
}

std::error_code write_all(OutputStream stream, std::string_view bytes) {
    const bool is_stdout = stream == OutputStream::standard_output;
    HANDLE output = GetStdHandle(is_stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    const std::error_code failure = is_console(output) ? write_to_console(output, bytes) : write_whole(output, bytes);
    const auto is = [&](DWORD code) { return failure == win32_error(code); };
    if (!is(ERROR_NO_DATA) && !is(ERROR_BROKEN_PIPE) && !is(ERROR_PIPE_NOT_CONNECTED)) return failure;
    if (is_stdout) stdout_has_lost_reader = true;
    return make_error_code(std::errc::broken_pipe);
}

bool stdin_is_terminal() {
    return is_console(GetStdHandle(STD_INPUT_HANDLE));
}

bool stderr_is_terminal() {
    return is_console(GetStdHandle(STD_ERROR_HANDLE));
}

bool is_background_job() {
    return false;
}

bool wait_for_stdin(std::chrono::milliseconds timeout) {
    return StdinReader::instance().wait(timeout);
}

IoResult read_stdin(std::span<char> buffer) {
    return StdinReader::instance().read(buffer);
}

bool wait_for_stdout(std::chrono::milliseconds /*timeout*/) {
    return true;
}

IoResult write_stdout(std::string_view bytes) {
    if (write_all(OutputStream::standard_output, bytes)) return {IoResult::Status::failed};
    return {IoResult::Status::ok, bytes.size()};
}

bool stdout_is_closed() {
    return stdout_has_lost_reader;
}

}  // namespace sandtable::os
