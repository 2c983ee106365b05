#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/result.hpp"

// A gzip file may hold several sections (gzip members), each with its own checksum. zcat reads them as one stream.

struct z_stream_s;

namespace sandtable::replay {

/// Compresses text into gzip sections, incrementally.
class GzipWriter {
public:
    GzipWriter();
    ~GzipWriter();
    GzipWriter(const GzipWriter&) = delete;
    GzipWriter& operator=(const GzipWriter&) = delete;

    /// Returns the file's next bytes. They are flushed, so all the text so far can be read back.
    [[nodiscard]] std::string compress(std::string_view text, bool ends_section);

private:
    std::unique_ptr<z_stream_s> stream_;
};

/// One decompressed section of a gzip file.
struct GzipSection {
    enum class State : std::uint8_t {
        whole,
        /// The file ends inside the section. The text so far is valid.
        cut,
        /// Any part of the text may be wrong.
        damaged,
    };

    State state = State::whole;
    std::string text;
    /// The section's offset in the file.
    std::size_t start = 0;
};

[[nodiscard]] bool is_gzip(std::string_view bytes);
/// After damage, continues from the next section that it can find. Refused past `max_text_bytes`.
[[nodiscard]] Result<std::vector<GzipSection>> unzip(std::string_view bytes, std::size_t max_text_bytes);

[[nodiscard]] std::unexpected<Refusal> refuse_unzipped_size(std::size_t limit, std::string_view where = {});

using ChunkVisitor = std::function<Result<>(std::string_view)>;
/// Passes the text that `unzip` would read to `visit` in chunks, without keeping it. Stops when `visit` refuses.
[[nodiscard]] Result<> unzip_in_chunks(std::string_view bytes, const ChunkVisitor& visit);

}  // namespace sandtable::replay
