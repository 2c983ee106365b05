#include "app/session/terminal.hpp"

#include <iostream>

#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t max_message_length = 2000;

}  // namespace

void print_line(std::string_view line) {
    std::cout << line << '\n' << std::flush;
}

void log(std::string_view message) {
    std::cerr << "sandtable: " << printable(message, max_message_length) << '\n';
}

}  // namespace sandtable::app
