#include "sim/replay/gzip.hpp"

#include <array>
#include <new>

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

namespace sandtable::replay {
namespace {

constexpr std::string_view opening_bytes = "\x1F\x8B\x08";
/// The largest window, with gzip's wrapper.
constexpr int gzip_window = MAX_WBITS + 16;
/// A third faster than the default, for files a few percent larger.
constexpr int compression_level = 5;
constexpr int memory_level = 8;
/// False starts could otherwise have the same bytes read over and over.
constexpr std::size_t most_readings = 4;

using Buffer = std::array<char, 1 << 16>;

void aim(z_stream& stream, std::string_view input) {
    stream.next_in = reinterpret_cast<const Bytef*>(std::to_address(input.begin()));
    stream.avail_in = static_cast<uInt>(input.size());
}

/// One round of `deflate` or `inflate`, with what it gives added to `output`.
int run(z_stream& stream, int (*work)(z_streamp, int), int flush, std::string& output) {
    Buffer buffer;
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = buffer.size();
    const int status = work(&stream, flush);
    output.append(buffer.data(), buffer.size() - stream.avail_out);
    return status;
}

struct Inflation {
    explicit Inflation(std::string_view bytes) {
        if (inflateInit2(&stream, gzip_window) != Z_OK) throw std::bad_alloc();
        aim(stream, bytes);
    }
    Inflation(const Inflation&) = delete;
    Inflation& operator=(const Inflation&) = delete;
    ~Inflation() { inflateEnd(&stream); }

    z_stream stream{};
};

/// Gives how many bytes it has read. It stops soon after `most_text`.
std::size_t unzip_one(std::string_view bytes, std::size_t most_text, Section& section) {
    Inflation inflation(bytes);
    z_stream& stream = inflation.stream;
    int status = Z_OK;
    while (status == Z_OK && section.text.size() <= most_text) status = run(stream, inflate, Z_NO_FLUSH, section.text);
    if (status != Z_STREAM_END) section.state = status == Z_BUF_ERROR ? Section::State::cut : Section::State::damaged;
    return bytes.size() - stream.avail_in;
}

}  // namespace

Zipper::Zipper() : stream_(std::make_unique<z_stream>()) {
    if (deflateInit2(stream_.get(), compression_level, Z_DEFLATED, gzip_window, memory_level, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc();
}

Zipper::~Zipper() {
    deflateEnd(stream_.get());
}

std::string Zipper::zip(std::string_view text, bool ends_section) {
    std::string bytes;
    aim(*stream_, text);
    do {
        run(*stream_, deflate, ends_section ? Z_FINISH : Z_SYNC_FLUSH, bytes);
    } while (stream_->avail_out == 0);
    if (ends_section) deflateReset(stream_.get());
    return bytes;
}

bool is_gzip(std::string_view bytes) {
    return bytes.starts_with(opening_bytes.substr(0, 2));
}

Result<std::vector<Section>> unzip(std::string_view bytes, std::size_t most_text) {
    std::vector<Section> sections;
    std::size_t text_read = 0;
    std::size_t bytes_read = 0;
    for (std::size_t at = 0; at < bytes.size() && bytes_read <= bytes.size() * most_readings;) {
        Section section{.text = {}, .start = at};
        const std::size_t length = unzip_one(bytes.substr(at), most_text - text_read, section);
        bytes_read += length;
        text_read += section.text.size();
        if (text_read > most_text) return refuse_unzipped_size(most_text);
        const bool is_whole = section.state == Section::State::whole;
        at = is_whole ? at + length : bytes.find(opening_bytes, at + 1);

        // Those bytes also turn up by chance, and then hardly ever lead to any text.
        const bool is_searching = !sections.empty() && sections.back().state != Section::State::whole;
        if (is_searching && !is_whole && (section.state == Section::State::damaged || !section.text.starts_with('{')))
            continue;
        if (is_searching) sections.back().state = Section::State::damaged;
        sections.push_back(std::move(section));
    }
    return sections;
}

std::unexpected<Refusal> refuse_unzipped_size(std::size_t limit, std::string_view where) {
    return refuse(error::bad_file, fmt::format("it unzips to more than the limit of {} MB{}", limit >> 20U, where));
}

Result<> skim(std::string_view bytes, const std::function<Result<>(std::string_view)>& look) {
    Inflation inflation(bytes);
    inflateValidate(&inflation.stream, 0);
    std::string piece;
    for (int status = Z_OK; status == Z_OK; piece.clear()) {
        status = run(inflation.stream, inflate, Z_NO_FLUSH, piece);
        if (auto looked = look(piece); !looked) return looked;
        if (status == Z_STREAM_END) status = inflateReset(&inflation.stream);
    }
    return {};
}

}  // namespace sandtable::replay
