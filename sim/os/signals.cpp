#include "sim/os/signals.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace sandtable::os {
namespace {

std::atomic<bool> interrupted = false;

}  // namespace

void catch_interrupts() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = true; });
    // The match must go on if the reader of the output goes away.
    std::signal(SIGPIPE, SIG_IGN);
    // The replay writer reports a limit on file size as it reports a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
}

bool was_interrupted() {
    return interrupted;
}

}  // namespace sandtable::os
