#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace sandtable::app {

/// Enter gives `yes`, D `no`, and Esc `cancel`.
enum class DialogAnswer : std::uint8_t { none, yes, no, cancel };

/// `yes` is Save, and `no` Discard. `trouble` is why the last try at saving failed, if it did.
[[nodiscard]] DialogAnswer unsaved_dialog(std::string_view map_name, std::string_view trouble);
/// `yes` is Recover, and `no` Discard.
[[nodiscard]] DialogAnswer recovery_dialog(std::string_view map_name);

struct MapListing {
    std::string source;
    std::string name;
    /// What it is, or what is wrong with its file.
    std::string about;
};
/// A click chooses a row and gives `yes`.
[[nodiscard]] DialogAnswer open_map_dialog(std::span<const MapListing> maps, std::size_t& chosen, bool reveal);

}  // namespace sandtable::app
