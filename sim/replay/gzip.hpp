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
    [[nodiscard]] std::string zip(std::string_view text, bool ends_section);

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
/// Goes on after damage, from the next section that it can find. Refused if there is more than `most_text`.
[[nodiscard]] Result<std::vector<GzipSection>> unzip(std::string_view bytes, std::size_t most_text);

[[nodiscard]] std::unexpected<Refusal> refuse_unzipped_size(std::size_t limit, std::string_view where = {});

using Look = std::function<Result<>(std::string_view)>;
/// Shows `look` all that `unzip` would read, piece by piece and keeping none of it, until `look` refuses.
[[nodiscard]] Result<> skim(std::string_view bytes, const Look& look);

}  // namespace sandtable::replay
