#include "app/arena/entrant_log.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "sim/core/text.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {

void EntrantLog::append(std::string_view bytes) {
    if (!file_) return;
    const std::string_view head = bytes.substr(0, max_part_bytes - std::min(total_bytes_, max_part_bytes));
    total_bytes_ += bytes.size();
    // A full disk must not stop the match.
    std::ignore = file_->append(head);
    tail_ += bytes.substr(head.size());
    if (tail_.size() > 2 * max_part_bytes) tail_.erase(0, tail_.size() - max_part_bytes);
}

void EntrantLog::finish(const std::function<std::string(std::string)>& redact) {
    if (!file_) return;
    const std::string_view tail = last_bytes(tail_, max_part_bytes);
    if (const std::size_t skipped = total_bytes_ - std::min(total_bytes_, max_part_bytes) - tail.size(); skipped > 0)
        std::ignore = file_->append(fmt::format("\n[{} bytes of output are left out here]\n", skipped));
    std::ignore = file_->append(tail);
    // Windows cannot replace a file that is open.
    file_.reset();

    const auto text = os::read_file(path_, 3 * max_part_bytes);
    const std::string redacted = redact(text.value_or(""));
    if (text && (text == redacted || os::write_file(path_, redacted))) return;
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

}  // namespace sandtable::app
