#include "mcp/tools/battle/abridging_writer.hpp"

#include <utility>

namespace sandtable::mcp {

std::size_t AbridgingWriter::bytes_of(Detail kind) const {
    std::size_t bytes = 0;
    for (const Span& span : spans_) bytes += span.kind == kind ? span.size : 0;
    return bytes;
}

void AbridgingWriter::drop_details_to_fit(std::size_t max_bytes) {
    int kinds_dropped = 0;
    for (std::size_t bytes = size(); bytes > max_bytes && kinds_dropped <= std::to_underlying(Detail::last_resort);)
        bytes -= bytes_of(static_cast<Detail>(kinds_dropped++));
    // From the end, so that the other spans stay where they are.
    for (; !spans_.empty(); spans_.pop_back()) {
        const Span& span = spans_.back();
        if (std::to_underlying(span.kind) < kinds_dropped) written_->erase(span.start, span.size);
    }
}

}  // namespace sandtable::mcp
