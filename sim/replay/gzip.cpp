#include "sim/replay/gzip.hpp"

#include <array>
#include <new>
#include <utility>

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

namespace sandtable::replay {
namespace {

constexpr std::string_view gzip_magic = "\x1F\x8B\x08";
/// The largest window, with gzip's wrapper.
constexpr int gzip_window = MAX_WBITS + 16;
/// A third faster than the default, for files a few percent larger.
constexpr int compression_level = 5;
constexpr int memory_level = 8;
/// Limits the total bytes read, in multiples of the file's size. False section starts could otherwise cause endless
/// rereading.
constexpr std::size_t max_passes = 4;

using Buffer = std::array<char, 1 << 16>;

void set_input(z_stream& stream, std::string_view input) {
    stream.next_in = reinterpret_cast<const Bytef*>(std::to_address(input.begin()));
    stream.avail_in = static_cast<uInt>(input.size());
}

/// Calls `deflate` or `inflate` once, and appends the result to `output`.
int run(z_stream& stream, int (*work)(z_streamp, int), int flush, std::string& output) {
    Buffer buffer;
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = buffer.size();
    const int status = work(&stream, flush);
    output.append(buffer.data(), buffer.size() - stream.avail_out);
    return status;
}

struct InflateStream {
    explicit InflateStream(std::string_view bytes) {
        if (inflateInit2(&stream, gzip_window) != Z_OK) throw std::bad_alloc();
        set_input(stream, bytes);
    }
    InflateStream(const InflateStream&) = delete;
    InflateStream& operator=(const InflateStream&) = delete;
    ~InflateStream() { inflateEnd(&stream); }

    z_stream stream{};
};

using SectionEndHandler = std::function<void(std::size_t start, GzipSection::State)>;

/// Passes each section's text to `visit`, and then its state to `end`. After damage, tries each gzip magic number as a
/// start.
Result<> read_sections(std::string_view bytes, const ChunkVisitor& visit, const SectionEndHandler& end) {
    std::size_t bytes_read = 0;
    std::string piece;
    for (std::size_t at = 0; at < bytes.size() && bytes_read <= bytes.size() * max_passes;) {
        InflateStream inflater(bytes.substr(at));
        int status = Z_OK;
        for (; status == Z_OK; piece.clear()) {
            status = run(inflater.stream, inflate, Z_NO_FLUSH, piece);
            if (auto visited = visit(piece); !visited) return visited;
        }
        const std::size_t length = bytes.size() - at - inflater.stream.avail_in;
        bytes_read += length;
        const auto fault = status == Z_BUF_ERROR ? GzipSection::State::cut : GzipSection::State::damaged;
        end(at, status == Z_STREAM_END ? GzipSection::State::whole : fault);
        at = status == Z_STREAM_END ? at + length : bytes.find(gzip_magic, at + 1);
    }
    return {};
}

}  // namespace

GzipWriter::GzipWriter() : stream_(std::make_unique<z_stream>()) {
    if (deflateInit2(stream_.get(), compression_level, Z_DEFLATED, gzip_window, memory_level, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc();
}

GzipWriter::~GzipWriter() {
    deflateEnd(stream_.get());
}

std::string GzipWriter::compress(std::string_view text, bool ends_section) {
    std::string bytes;
    set_input(*stream_, text);
    do {
        run(*stream_, deflate, ends_section ? Z_FINISH : Z_SYNC_FLUSH, bytes);
    } while (stream_->avail_out == 0);
    if (ends_section) deflateReset(stream_.get());
    return bytes;
}

bool is_gzip(std::string_view bytes) {
    return bytes.starts_with(gzip_magic.substr(0, 2));
}

Result<std::vector<GzipSection>> unzip(std::string_view bytes, std::size_t max_text_bytes) {
    std::vector<GzipSection> sections;
    std::string text;
    std::size_t text_read = 0;
    const auto keep = [&](std::string_view piece) -> Result<> {
        text_read += piece.size();
        if (text_read > max_text_bytes) return refuse_unzipped_size(max_text_bytes);
        text += piece;
        return {};
    };
    const auto end_section = [&](std::size_t start, GzipSection::State state) {
        GzipSection section{state, std::exchange(text, {}), start};
        // The magic number also occurs by chance, and then almost never decompresses to any text.
        const bool is_searching = !sections.empty() && sections.back().state != GzipSection::State::whole;
        const bool is_likely =
            state == GzipSection::State::whole || (state == GzipSection::State::cut && section.text.starts_with('{'));
        if (is_searching && !is_likely) return;
        if (is_searching) sections.back().state = GzipSection::State::damaged;
        sections.push_back(std::move(section));
    };
    if (const auto read = read_sections(bytes, keep, end_section); !read) return pass_on(read);
    return sections;
}

std::unexpected<Refusal> refuse_unzipped_size(std::size_t limit, std::string_view where) {
    return refuse(error::bad_file, fmt::format("it unzips to more than the limit of {} MB{}", limit >> 20U, where));
}

Result<> unzip_in_chunks(std::string_view bytes, const ChunkVisitor& visit) {
    return read_sections(bytes, visit, [](std::size_t /*start*/, GzipSection::State /*state*/) {});
}

}  // namespace sandtable::replay
