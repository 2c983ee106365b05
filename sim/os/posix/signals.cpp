#include "sim/os/signals.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace sandtable::os {
namespace {

std::atomic<bool> interrupted = false;

void note_interrupt(int /*signal*/) {
    interrupted = true;
}

}  // namespace

void catch_interrupts() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, note_interrupt);
    // `nohup` asks the program to outlive its terminal, by starting it with SIGHUP ignored.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, note_interrupt);
    // The match must go on if the reader of the output goes away.
    std::signal(SIGPIPE, SIG_IGN);
    // The replay writer reports a limit on file size as it reports a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
}

bool was_interrupted() {
    return interrupted;
}

}  // namespace sandtable::os
