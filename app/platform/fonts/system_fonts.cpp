#include "app/platform/fonts/system_fonts.hpp"

#if defined(_WIN32) || defined(__APPLE__)

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "sim/os/this_process.hpp"

namespace sandtable::app::fonts {
namespace {

using KnownFont = std::pair<FontUse, const char8_t*>;

#ifdef _WIN32
constexpr auto known_fonts = std::to_array<KnownFont>({{FontUse::general, u8"segoeui.ttf"},
                                                       {FontUse::general, u8"seguisym.ttf"},
                                                       {FontUse::general, u8"arial.ttf"},
                                                       {FontUse::general, u8"Nirmala.ttc"},
                                                       {FontUse::general, u8"Nirmala.ttf"},
                                                       {FontUse::general, u8"LeelawUI.ttf"},
                                                       {FontUse::general, u8"ebrima.ttf"},
                                                       {FontUse::emoji, u8"seguiemj.ttf"},
                                                       {FontUse::chinese, u8"msyh.ttc"},
                                                       {FontUse::chinese, u8"msjh.ttc"},
                                                       {FontUse::chinese, u8"simsun.ttc"},
                                                       {FontUse::chinese, u8"simsunb.ttf"},
                                                       {FontUse::japanese, u8"YuGothM.ttc"},
                                                       {FontUse::japanese, u8"meiryo.ttc"},
                                                       {FontUse::japanese, u8"msgothic.ttc"},
                                                       {FontUse::korean, u8"malgun.ttf"}});

std::filesystem::path system_font_folder() {
    return std::filesystem::path(os::environment_variable("WINDIR")) / "Fonts";
}
#else
constexpr auto known_fonts = std::to_array<KnownFont>({{FontUse::general, u8"LucidaGrande.ttc"},
                                                       {FontUse::general, u8"Menlo.ttc"},
                                                       {FontUse::general, u8"Apple Symbols.ttf"},
                                                       {FontUse::general, u8"Supplemental/Arial Unicode.ttf"},
                                                       {FontUse::general, u8"Supplemental/STIXTwoMath.otf"},
                                                       {FontUse::emoji, u8"Apple Color Emoji.ttc"},
                                                       {FontUse::chinese, u8"Hiragino Sans GB.ttc"},
                                                       {FontUse::chinese, u8"STHeiti Light.ttc"},
                                                       {FontUse::japanese, u8"ヒラギノ角ゴシック W3.ttc"},
                                                       {FontUse::korean, u8"AppleSDGothicNeo.ttc"}});

std::filesystem::path system_font_folder() {
    return "/System/Library/Fonts";
}
#endif

}  // namespace

std::vector<FontFile> system_fonts(FontUse use) {
    std::vector<FontFile> files;
    for (const bool is_meant_for_use : {true, false}) {
        for (const auto& [its_use, name] : known_fonts) {
            if ((its_use == use) == is_meant_for_use) files.push_back({system_font_folder() / name});
        }
    }
    return files;
}

}  // namespace sandtable::app::fonts

#else

#include <array>
#include <memory>
#include <span>
#include <utility>

#include <SDL.h>
#include <fontconfig/fontconfig.h>

namespace sandtable::app::fonts {
namespace {

/// fontconfig is loaded by name and never bundled: only the system's own copy finds its configuration and its caches.
/// Without those it would read every font on the machine.
void* fontconfig_library() {
    static void* const library = SDL_LoadObject("libfontconfig.so.1");
    return library;
}

#define FONTCONFIG(function) reinterpret_cast<decltype(&(function))>(SDL_LoadFunction(fontconfig_library(), #function))

/// Every font, with the best match for the pattern first. Null if fontconfig has no usable configuration.
std::shared_ptr<FcFontSet> fonts_sorted_for(const char* pattern_text) {
    const std::unique_ptr<FcPattern, void (*)(FcPattern*)> pattern(
        FONTCONFIG(FcNameParse)(reinterpret_cast<const FcChar8*>(pattern_text)), FONTCONFIG(FcPatternDestroy));
    FONTCONFIG(FcConfigSubstitute)(nullptr, pattern.get(), FcMatchPattern);
    FONTCONFIG(FcDefaultSubstitute)(pattern.get());
    FcResult result{};
    // Fonts that add no character stay in the list, since an earlier one may turn out to be damaged.
    FcFontSet* sorted = FONTCONFIG(FcFontSort)(nullptr, pattern.get(), FcFalse, nullptr, &result);
    return sorted == nullptr ? nullptr : std::shared_ptr<FcFontSet>(sorted, FONTCONFIG(FcFontSetDestroy));
}

}  // namespace

std::vector<FontFile> system_fonts(FontUse use) {
    // In the order of `FontUse`.
    constexpr std::array patterns{"sans\\-serif", "emoji:color=true:lang=und-zsye", "sans\\-serif:lang=zh-cn",
                                  "sans\\-serif:lang=ja", "sans\\-serif:lang=ko"};
    if (fontconfig_library() == nullptr) return {};
    const std::shared_ptr<FcFontSet> sorted = fonts_sorted_for(patterns.at(std::to_underlying(use)));
    if (!sorted) return {};
    const auto get_string = FONTCONFIG(FcPatternGetString);
    const auto get_integer = FONTCONFIG(FcPatternGetInteger);
    const auto get_characters = FONTCONFIG(FcPatternGetCharSet);
    const auto contains = FONTCONFIG(FcCharSetHasChar);
    std::vector<FontFile> files;
    for (const FcPattern* font : std::span(sorted->fonts, static_cast<std::size_t>(sorted->nfont))) {
        FcChar8* path = nullptr;
        int index = 0;
        FcCharSet* characters = nullptr;
        if (get_string(font, FC_FILE, 0, &path) != FcResultMatch ||
            get_integer(font, FC_INDEX, 0, &index) != FcResultMatch ||
            get_characters(font, FC_CHARSET, 0, &characters) != FcResultMatch)
            continue;
        // `sorted` owns the set of characters.
        const std::shared_ptr<const FcCharSet> kept(sorted, characters);
        files.push_back({reinterpret_cast<const char*>(path), index,
                         [kept, contains](char32_t character) { return contains(kept.get(), character) != FcFalse; }});
    }
    return files;
}

#undef FONTCONFIG

}  // namespace sandtable::app::fonts

#endif
