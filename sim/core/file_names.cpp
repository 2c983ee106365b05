#include "sim/core/file_names.hpp"

#include <algorithm>
#include <cctype>
#include <string>

namespace sandtable {

bool is_windows_file_name(std::string_view name) {
    const auto is_forbidden = [](char character) {
        return static_cast<unsigned char>(character) < ' ' || std::string_view(R"(<>:"/\|?*)").contains(character);
    };
    if (name.empty() || name.ends_with('.') || name.ends_with(' ') || std::ranges::any_of(name, is_forbidden))
        return false;
    std::string stem(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    for (char& character : stem) character = static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
    const bool is_port =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
    return !is_port && stem != "con" && stem != "prn" && stem != "aux" && stem != "nul";
}

}  // namespace sandtable
