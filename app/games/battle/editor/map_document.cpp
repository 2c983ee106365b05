#include "app/games/battle/editor/map_document.hpp"

#include <cctype>

#include <fmt/format.h>

#include "sim/battle/content/map_file.hpp"
#include "sim/core/json/json.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

/// Letters and digits, of any alphabet, with a dash for each run of anything else.
std::string file_stem_for(std::string_view name) {
    std::string stem;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= 0x80 || std::isalnum(byte) != 0) {
            stem += byte >= 0x80 ? letter : static_cast<char>(std::tolower(byte));
        } else if (!stem.empty() && !stem.ends_with('-') && letter != '\'') {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? "map" : stem;
}

/// Gives the copy's name, which is one that was free.
Result<std::filesystem::path> back_up(const std::filesystem::path& file) {
    for (int number = 1;; ++number) {
        const std::filesystem::path copy =
            fmt::format("{}.bak{}", file.string(), number > 1 ? std::to_string(number) : "");
        std::error_code failure;
        if (copy_file(file, copy, failure)) return copy;
        if (failure != std::errc::file_exists)
            return refuse(error::bad_file,
                          fmt::format("{} cannot be written: {}.", printable(copy.string(), 200), failure.message()));
    }
}

}  // namespace

Document::Document(Draft draft, std::optional<std::filesystem::path> file, Origin origin,
                   const std::filesystem::path& data_dir)
    : draft_(std::move(draft)),
      file_(std::move(file)),
      user_maps_(data_dir / "maps"),
      safety_copy_(drafts_dir(data_dir)),
      saved_text_(origin == Origin::on_record ? current_text() : "") {
    text_ = saved_text_;
}

std::string Document::current_text() const {
    return content::map_file_text(draft_.settled(), *draft_.rules());
}

Result<> Document::keep_safe() {
    if (std::exchange(text_, current_text()) == text_) return {};
    if (is_unsaved()) return safety_copy_.keep(text_, file_);
    safety_copy_.discard();
    return {};
}

std::filesystem::path Document::unused_file(const content::Library& library) const {
    const std::string stem = file_stem_for(draft_.settled().name);
    std::vector<std::string> taken = library.map_names();
    std::ranges::copy(library.lesson_names(), std::back_inserter(taken));
    taken.emplace_back(content::random_map);
    std::string name = stem;
    for (int number = 2; find_word(name, Words(taken.begin(), taken.end())); ++number)
        name = fmt::format("{}-{}", stem, number);
    return user_maps_ / (name + ".json");
}

Result<std::string> Document::save_to(const std::filesystem::path& file) {
    std::string told = fmt::format("Saved as {}", printable(file.string(), 200));
    const std::string text = current_text();
    if (std::error_code ignored; is_regular_file(file, ignored)) {
        const auto old = read_file(file);
        if (!old || (*old != saved_text_ && *old != text)) {
            const auto copy = back_up(file);
            if (!copy) return pass_on(copy);
            told += fmt::format(". What it held before is kept in {}", printable(copy->filename().string(), 100));
        }
    }
    if (const auto written = write_file(file, text); !written) return pass_on(written);
    file_ = file;
    text_ = saved_text_ = text;
    safety_copy_.discard();
    return told;
}

Result<std::string> Document::save(const content::Library& library) {
    return save_to(file_ ? *file_ : unused_file(library));
}

Result<std::string> Document::save_a_copy(const content::Library& library) {
    return save_to(unused_file(library));
}

Result<> Document::reload() {
    if (!file_) return {};
    const auto bytes = read_file(*file_);
    if (bytes && *bytes == saved_text_) return {};
    if (is_unsaved()) {
        return refuse(error::bad_file,
                      "Another program has changed this map's file. Your unsaved work stays as it is, and "
                      "saving keeps a copy of theirs.");
    }
    const auto map = content::parse_map(*file_, bytes, *draft_.rules());
    auto taken = map ? draft_.change(*map) : pass_on(map);
    if (taken) text_ = saved_text_ = current_text();
    return taken;
}

}  // namespace sandtable::app
