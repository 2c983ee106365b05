#include "app/render/image.hpp"

#include <fmt/format.h>
#include <png.h>

namespace sandtable::app {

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
