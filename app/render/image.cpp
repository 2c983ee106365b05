#include "app/render/image.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <png.h>

namespace sandtable::app {
namespace {

/// Shrinks each row to `length` pixels, and transposes the image.
Image shrunk_and_transposed(const Image& image, int length) {
    const auto from = static_cast<std::size_t>(image.size.x);
    const auto to = static_cast<std::size_t>(length);
    const auto rows = static_cast<std::size_t>(image.size.y);
    Image turned{{image.size.y, length}, std::vector<std::uint8_t>(to * rows * 3)};
    std::vector<std::size_t> sums;
    for (std::size_t column = 0; column < to; ++column) {
        // In units in which a source pixel is `to` wide, and a result pixel is `from` wide.
        const std::size_t start = column * from;
        sums.assign(rows * 3, from / 2);
        for (std::size_t old = start / to; old * to < start + from; ++old) {
            const std::size_t weight = std::min((old + 1) * to, start + from) - std::max(old * to, start);
            for (std::size_t at = 0; at < rows * 3; ++at)
                sums[at] += weight * image.pixels[(at / 3 * from + old) * 3 + at % 3];
        }
        for (std::size_t at = 0; at < rows * 3; ++at)
            turned.pixels[column * rows * 3 + at] = static_cast<std::uint8_t>(sums[at] / from);
    }
    return turned;
}

}  // namespace

Image shrunk(const Image& image, glm::ivec2 size) {
    return size == image.size ? image : shrunk_and_transposed(shrunk_and_transposed(image, size.x), size.y);
}

Result<std::string> png_of(const Image& image) {
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = static_cast<png_uint_32>(image.size.x);
    header.height = static_cast<png_uint_32>(image.size.y);
    header.format = PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string bytes(size, '\0');
    // A negative stride says that the rows run upwards.
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.pixels.data(), -3 * image.size.x, nullptr) ==
        0)
        return refuse(error::unavailable, fmt::format("The picture cannot be made into a PNG: {}.", header.message));
    bytes.resize(size);
    return bytes;
}

}  // namespace sandtable::app
