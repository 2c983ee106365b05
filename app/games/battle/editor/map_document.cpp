#include "app/games/battle/editor/map_document.hpp"

#include <cctype>

#include <fmt/format.h>

#include "sim/battle/content/map_file.hpp"
#include "sim/core/file_names.hpp"
#include "sim/core/json/json.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

/// Keeps the letters and digits of any alphabet, drops apostrophes, and puts a dash for each run of anything else.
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
    if (stem.empty()) return "map";
    // A map may be sent to somebody on Windows.
    return is_windows_file_name(stem) ? stem : stem + "-map";
}

/// Copies the file to the first free name of `.bak`, `.bak2` and so on, and returns that name.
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

MapDocument::MapDocument(UndoStack undo_stack, std::optional<std::filesystem::path> file, InitialState state,
                         const std::filesystem::path& data_dir)
    : undo_stack_(std::move(undo_stack)),
      file_(std::move(file)),
      user_maps_(data_dir / "maps"),
      autosave_(autosave_dir(data_dir)),
      saved_text_(state == InitialState::unmodified ? current_text() : "") {
    text_ = saved_text_;
}

std::string MapDocument::current_text() const {
    return content::map_file_text(undo_stack_.committed(), *undo_stack_.rules());
}

Result<> MapDocument::update_autosave() {
    if (std::exchange(text_, current_text()) == text_) return {};
    if (is_unsaved()) return autosave_.keep(text_, file_);
    autosave_.discard();
    return {};
}

std::filesystem::path MapDocument::unused_file(const content::AssetCatalog& catalog) const {
    const std::string stem = file_stem_for(undo_stack_.committed().name);
    std::vector<std::string> used_names = catalog.map_names();
    std::ranges::copy(catalog.challenge_names(), std::back_inserter(used_names));
    used_names.emplace_back(random_map_name);
    std::string name = stem;
    for (int number = 2; find_word(name, Words(used_names.begin(), used_names.end())); ++number)
        name = fmt::format("{}-{}", stem, number);
    return user_maps_ / (name + ".json");
}

Result<std::string> MapDocument::save_to(const std::filesystem::path& file) {
    std::string message = fmt::format("Saved as {}", printable(file.string(), 200));
    const std::string text = current_text();
    if (std::error_code ignored; is_regular_file(file, ignored)) {
        const auto old = os::read_file(file);
        if (!old || (*old != saved_text_ && *old != text)) {
            const auto copy = back_up(file);
            if (!copy) return pass_on(copy);
            message += fmt::format(". The previous contents are in {}", printable(copy->filename().string(), 100));
        }
    }
    if (const auto written = os::write_file(file, text); !written) return pass_on(written);
    file_ = file;
    text_ = saved_text_ = text;
    autosave_.discard();
    return message;
}

Result<std::string> MapDocument::save(const content::AssetCatalog& catalog) {
    return save_to(file_ ? *file_ : unused_file(catalog));
}

Result<std::string> MapDocument::save_a_copy(const content::AssetCatalog& catalog) {
    return save_to(unused_file(catalog));
}

Result<> MapDocument::reload() {
    if (!file_) return {};
    const auto bytes = os::read_file(*file_);
    if (bytes && *bytes == saved_text_) return {};
    if (is_unsaved()) {
        return refuse(error::bad_file,
                      "Another program has changed this map's file. Your unsaved changes are kept, and "
                      "saving will back up the changed file.");
    }
    const auto map = content::parse_map(*file_, bytes, *undo_stack_.rules());
    auto changed = map ? undo_stack_.change(*map) : pass_on(map);
    if (changed) text_ = saved_text_ = current_text();
    return changed;
}

}  // namespace sandtable::app
