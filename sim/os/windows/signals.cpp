#include "sim/os/signals.hpp"

#include <atomic>
#include <mutex>

#include "sim/os/windows/win32.hpp"

namespace sandtable::os {
namespace {

std::atomic<bool> interrupted = false;

BOOL WINAPI note_console_event(DWORD event) {
    interrupted = true;
    // When the console closes, Windows ends the program as soon as this returns, and otherwise after five seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

void CALLBACK note_stop_request(void* /*context*/, BOOLEAN /*has_timed_out*/) {
    interrupted = true;
}

}  // namespace

void catch_interrupts() {
    static std::once_flag once;
    std::call_once(once, [] {
        SetConsoleCtrlHandler(note_console_event, TRUE);
        // Both handles last as long as the program.
        HANDLE stop_request = CreateEventW(nullptr, TRUE, FALSE, stop_event_name(GetCurrentProcessId()).c_str());
        HANDLE wait = nullptr;
        if (stop_request != nullptr)
            RegisterWaitForSingleObject(&wait, stop_request, note_stop_request, nullptr, INFINITE, WT_EXECUTEONLYONCE);
    });
}

bool was_interrupted() {
    return interrupted;
}

}  // namespace sandtable::os
