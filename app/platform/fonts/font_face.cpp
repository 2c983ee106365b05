#include "app/platform/fonts/font_face.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <span>
#include <utility>

#include <freetype/freetype.h>
#include <freetype/ftcolor.h>
#include <freetype/ftoutln.h>
#include <hb-ft.h>
#include <hb.h>

namespace sandtable::app::fonts {
namespace {

/// No real glyph is larger, or further from its place in the line.
constexpr float max_glyph_ems = 6;
/// HarfBuzz's positions are whole numbers.
constexpr int shaping_units_per_em = 2048;
/// FreeType's lengths are in 64ths of a pixel.
constexpr float freetype_units_per_pixel = 64;
constexpr float emboldening_ems = 0.035F;

template <auto destroy>
struct Destroy {
    void operator()(auto* object) const { destroy(object); }
};

/// A count of 0 asks only for a seek, whose result is 0 for success.
unsigned long read_font_bytes(FT_Stream stream, unsigned long offset, unsigned char* bytes, unsigned long count) {
    if (count == 0) return offset > stream->size ? 1 : 0;
    std::ifstream& file = *static_cast<std::ifstream*>(stream->descriptor.pointer);
    file.clear();
    file.seekg(static_cast<std::streamoff>(offset));
    file.read(reinterpret_cast<char*>(bytes), static_cast<std::streamsize>(count));
    return static_cast<unsigned long>(file.gcount());
}

/// Emoji fonts often hold finished pictures in a few sizes, and no outlines.
bool holds_colour_pictures(FT_Face face) {
    return FT_HAS_COLOR(face) && FT_HAS_FIXED_SIZES(face);
}

/// Selects the smallest pictures that are large enough, or else the largest. Returns their pixels per em, or 0.
float select_picture_size(FT_Face face, float em_pixels) {
    const std::span sizes(face->available_sizes, static_cast<std::size_t>(face->num_fixed_sizes));
    const auto pixels_of = [](const FT_Bitmap_Size& size) {
        return static_cast<float>(size.y_ppem) / freetype_units_per_pixel;
    };
    const auto best = std::ranges::min_element(sizes, {}, [&](const FT_Bitmap_Size& size) {
        return std::pair(pixels_of(size) < em_pixels, std::abs(pixels_of(size) - em_pixels));
    });
    return FT_Select_Size(face, static_cast<int>(best - sizes.begin())) == 0 ? pixels_of(*best) : 0;
}

bool has_colour_picture_or_outline(FT_Face face, FT_UInt glyph) {
    if (holds_colour_pictures(face))
        return select_picture_size(face, 0) > 0 &&
               FT_Load_Glyph(face, glyph, FT_LOAD_COLOR | FT_LOAD_BITMAP_METRICS_ONLY) == 0;
    FT_UInt layer = 0;
    FT_UInt colour = 0;
    FT_LayerIterator layers{};
    return FT_Get_Color_Glyph_Layer(face, glyph, &layer, &colour, &layers) != 0 ||
           (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) == 0 && face->glyph->outline.n_points > 0);
}

bool is_of_sane_size(const FT_GlyphSlotRec& glyph, float em_pixels) {
    const FT_Glyph_Metrics& box = glyph.metrics;
    return std::ranges::all_of(
        std::initializer_list<FT_Pos>{box.width, box.height, box.horiBearingX, box.horiBearingY}, [&](FT_Pos length) {
            return std::abs(static_cast<float>(length)) <= max_glyph_ems * em_pixels * freetype_units_per_pixel;
        });
}

std::optional<GlyphBitmap> bitmap_of(const FT_GlyphSlotRec& glyph) {
    const FT_Bitmap& source = glyph.bitmap;
    if (source.width == 0 || source.rows == 0) return GlyphBitmap{};
    const bool is_coloured = source.pixel_mode == FT_PIXEL_MODE_BGRA;
    if ((!is_coloured && source.pixel_mode != FT_PIXEL_MODE_GRAY) || source.pitch <= 0 || source.buffer == nullptr)
        return std::nullopt;
    GlyphBitmap bitmap{{source.width, source.rows}, {glyph.bitmap_left, -glyph.bitmap_top}, is_coloured};
    bitmap.pixels.reserve(std::size_t{source.width} * source.rows);
    for (std::size_t y = 0; y < source.rows; ++y) {
        const unsigned char* row = source.buffer + y * static_cast<std::size_t>(source.pitch);
        for (std::size_t x = 0; x < source.width; ++x) {
            bitmap.pixels.push_back(is_coloured
                                        ? glm::u8vec4(row[4 * x + 2], row[4 * x + 1], row[4 * x], row[4 * x + 3])
                                        : glm::u8vec4(row[x]));
        }
    }
    return bitmap;
}

std::optional<GlyphBitmap> rasterise_picture(FT_Face face, FT_UInt glyph, float em_pixels) {
    const float stored_pixels = select_picture_size(face, em_pixels);
    if (stored_pixels < 1 || FT_Load_Glyph(face, glyph, FT_LOAD_COLOR) != 0 ||
        face->glyph->format != FT_GLYPH_FORMAT_BITMAP || !is_of_sane_size(*face->glyph, stored_pixels))
        return std::nullopt;
    const std::optional<GlyphBitmap> stored = bitmap_of(*face->glyph);
    return stored ? std::optional(scaled(*stored, em_pixels / stored_pixels)) : std::nullopt;
}

std::optional<GlyphBitmap> rasterise_outline(FT_Face face, FT_UInt glyph, const GlyphStyle& style) {
    const float em = style.em_pixels * freetype_units_per_pixel;
    const FT_Int32 hinting = style.is_hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    const FT_Int32 source = FT_HAS_COLOR(face) ? FT_LOAD_COLOR : FT_LOAD_NO_BITMAP;
    if (FT_Set_Char_Size(face, 0, std::lround(em), 0, 0) != 0 || FT_Load_Glyph(face, glyph, hinting | source) != 0 ||
        face->glyph->format != FT_GLYPH_FORMAT_OUTLINE || !is_of_sane_size(*face->glyph, style.em_pixels))
        return std::nullopt;
    // Only sideways, so that the horizontal strokes of an ideograph stay apart.
    if (style.is_emboldened) FT_Outline_EmboldenXY(&face->glyph->outline, std::lround(em * emboldening_ems), 0);
    return FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) == 0 ? bitmap_of(*face->glyph) : std::nullopt;
}

}  // namespace

/// Each member uses those above it.
struct FontFace::Handles {
    /// FreeType would map the file, and then crash if it shrank. On Windows it also fails on names outside the code
    /// page.
    std::ifstream file;
    FT_StreamRec stream{};
    std::unique_ptr<FT_LibraryRec_, Destroy<FT_Done_FreeType>> library;
    std::unique_ptr<FT_FaceRec, Destroy<FT_Done_Face>> face;
    std::unique_ptr<hb_font_t, Destroy<hb_font_destroy>> shaper;
};

FontFace::FontFace(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {}

FontFace::~FontFace() = default;

std::unique_ptr<FontFace> FontFace::open(const std::filesystem::path& path, int index) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    FT_Library library = nullptr;
    if (failure || FT_Init_FreeType(&library) != 0) return nullptr;
    auto handles = std::make_unique<Handles>();
    handles->library.reset(library);
    handles->file.open(path, std::ios::binary);
    handles->stream.size = static_cast<unsigned long>(size);
    handles->stream.descriptor.pointer = &handles->file;
    handles->stream.read = read_font_bytes;

    FT_Open_Args source{};
    source.flags = FT_OPEN_STREAM;
    source.stream = &handles->stream;
    FT_Face face = nullptr;
    if (FT_Open_Face(library, &source, index, &face) != 0) return nullptr;
    handles->face.reset(face);
    if (!FT_IS_SFNT(face) || !(FT_IS_SCALABLE(face) || holds_colour_pictures(face))) return nullptr;

    const std::unique_ptr<hb_face_t, Destroy<hb_face_destroy>> tables(hb_ft_face_create(face, nullptr));
    handles->shaper.reset(hb_font_create(tables.get()));
    hb_font_set_scale(handles->shaper.get(), shaping_units_per_em, shaping_units_per_em);
    // The upper half of the index names a weight of a variable font.
    if (const auto instance = static_cast<unsigned>(index) >> 16U; instance > 0)
        hb_font_set_var_named_instance(handles->shaper.get(), instance - 1);
    return std::unique_ptr<FontFace>(new FontFace(std::move(handles)));
}

bool FontFace::has(char32_t character) {
    hb_codepoint_t glyph = missing_glyph;
    if (hb_font_get_nominal_glyph(handles_->shaper.get(), character, &glyph) == 0) return false;
    FT_Face face = handles_->face.get();
    return !FT_HAS_COLOR(face) || has_colour_picture_or_outline(face, glyph);
}

float FontFace::line_height() const {
    const FT_FaceRec& face = *handles_->face;
    return static_cast<float>(face.ascender - face.descender) / static_cast<float>(face.units_per_EM);
}

ShapedGlyphs FontFace::shape(std::u32string_view text) const {
    const std::unique_ptr<hb_buffer_t, Destroy<hb_buffer_destroy>> buffer(hb_buffer_create());
    const std::vector<std::uint32_t> characters(text.begin(), text.end());
    hb_buffer_add_utf32(buffer.get(), characters.data(), static_cast<int>(characters.size()), 0, -1);
    hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    // The font's own forms, whatever the user's locale is.
    hb_buffer_set_language(buffer.get(), hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(buffer.get());
    hb_shape(handles_->shaper.get(), buffer.get(), nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* chosen = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), &count);
    const auto ems = [](hb_position_t units) {
        return std::clamp(static_cast<float>(units) / shaping_units_per_em, -max_glyph_ems, max_glyph_ems);
    };
    ShapedGlyphs shaped{{}, hb_buffer_get_direction(buffer.get()) == HB_DIRECTION_RTL};
    for (unsigned at = 0; at < count; ++at) {
        shaped.glyphs.push_back({chosen[at].codepoint,
                                 {ems(places[at].x_offset), -ems(places[at].y_offset)},
                                 std::max(ems(places[at].x_advance), 0.0F)});
    }
    return shaped;
}

std::optional<GlyphBitmap> FontFace::rasterise(std::uint32_t glyph, const GlyphStyle& style) {
    FT_Face face = handles_->face.get();
    return holds_colour_pictures(face) ? rasterise_picture(face, glyph, style.em_pixels)
                                       : rasterise_outline(face, glyph, style);
}

}  // namespace sandtable::app::fonts
