#include "app/session/terminal.hpp"

#include <atomic>
#include <csignal>
#include <iostream>

#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t longest_message = 2000;

std::atomic<bool> interrupted = false;

}  // namespace

void print_line(std::string_view line) {
    std::cout << line << '\n' << std::flush;
}

void log(std::string_view message) {
    std::cerr << "sandtable: " << printable(message, longest_message) << '\n';
}

}  // namespace sandtable::app
namespace sandtable::os {
using app::interrupted;
void catch_interrupts() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = true; });
    // A reader of the output that goes away must not take the match with it.
    std::signal(SIGPIPE, SIG_IGN);
    // Nor must a limit on the size of files, which the replay's writer reports as it does a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
}

bool was_interrupted() {
    return interrupted;
}

}  // namespace sandtable::os
