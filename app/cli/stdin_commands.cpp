#include "app/cli/stdin_commands.hpp"

#include <array>
#include <sstream>

#include <fmt/format.h>

#include "app/cli/seat_names.hpp"
#include "sim/core/text.hpp"
#include "sim/os/standard_streams.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t max_line_bytes = 1024;

}  // namespace

std::optional<std::string> StdinLineReader::next() {
    if (!ended_ && !pending_.contains('\n') && !os::is_background_job() && os::wait_for_stdin({})) {
        std::array<char, max_line_bytes> bytes{};
        const std::size_t count = os::read_stdin(bytes).bytes;
        ended_ = count == 0;
        pending_.append(bytes.data(), count);
    }
    const std::size_t end = pending_.find('\n');
    if (end == std::string::npos && pending_.size() < max_line_bytes && (!ended_ || pending_.empty()))
        return std::nullopt;
    std::string line = pending_.substr(0, end);
    pending_.erase(0, line.size() + 1);
    return line;
}

Result<match::RoleAssignment> read_code_command(std::string_view line, const std::string& default_room) {
    std::istringstream words{std::string(line)};
    std::string command;
    std::string seat_name;
    std::string room;
    std::string excess;
    words >> command >> seat_name >> room >> excess;
    if (normalize_key(command) == "code" && excess.empty()) {
        if (room.empty()) room = default_room;
        if (const auto seat = seat_named(seat_name, max_seats)) return match::RoleAssignment{room, seat};
        for (const match::Role role : {match::Role::observer, match::Role::dev}) {
            if (normalize_key(seat_name) == name_of(role)) return match::RoleAssignment{room, spectator, role};
        }
    }
    return refuse(error::bad_argument, fmt::format("{} is no command. `code SEAT [ROOM]`, such as `code 1`, makes a "
                                                   "new pairing code, and so do `code observer` and `code dev`.",
                                                   in_quotes(trimmed(line))));
}

}  // namespace sandtable::app
