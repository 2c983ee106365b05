#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/result.hpp"

// A gzip file may be a row of sections, each with its own checksum. zcat reads them as one.

struct z_stream_s;

namespace sandtable::replay {

class GzipWriter {
public:
    GzipWriter();
    ~GzipWriter();
    GzipWriter(const GzipWriter&) = delete;
    GzipWriter& operator=(const GzipWriter&) = delete;

    /// The file's next bytes. With them, all the text so far can be read back.
    [[nodiscard]] std::string compress(std::string_view text, bool ends_section);

private:
    std::unique_ptr<z_stream_s> stream_;
};

struct GzipSection {
    enum class State : std::uint8_t {
        whole,
        /// The bytes end inside it. What there is of its text is sound.
        cut,
        /// Its text may go wrong anywhere.
        damaged,
    };

    State state = State::whole;
    std::string text;
    /// Where its bytes begin.
    std::size_t start = 0;
};

[[nodiscard]] bool is_gzip(std::string_view bytes);
/// Goes on after damage, from the next section that it can find. Refused if there is more than `max_text_bytes`.
[[nodiscard]] Result<std::vector<GzipSection>> unzip(std::string_view bytes, std::size_t max_text_bytes);

[[nodiscard]] std::unexpected<Refusal> refuse_unzipped_size(std::size_t limit, std::string_view where = {});

using ChunkVisitor = std::function<Result<>(std::string_view)>;
/// Shows `visit` all that `unzip` would read, piece by piece and keeping none of it, until `visit` refuses.
[[nodiscard]] Result<> unzip_in_chunks(std::string_view bytes, const ChunkVisitor& visit);

}  // namespace sandtable::replay
