#include "app/players/profiles/key_store.hpp"

#include <fmt/format.h>

#include "sim/core/text.hpp"
#include "sim/os/private_folder.hpp"
#include "sim/os/system_terms.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::players {

std::string KeyStore::find(const std::string& variable) const {
    constexpr std::size_t max_key_bytes = 8192;
    if (const auto typed = typed_.find(variable); typed != typed_.end()) return typed->second;
    if (std::string key = os::environment_variable(variable); !key.empty()) return key;
    const auto folder = os::PrivateFolder::open(folder_);
    return folder ? os::read_private_file(folder->open_file(variable), max_key_bytes) : "";
}

std::string KeyStore::missing_key_text(const std::string& variable) const {
    if (std::error_code ignored; folder_.empty() || !exists(folder_ / variable, ignored))
        return fmt::format("There is no key. Set {} to it.", variable);
    return fmt::format("The saved key is empty, or others can read it. {} {}, or set {}.",
                       os::terms::how_to_make_private, printable((folder_ / variable).string(), 200), variable);
}

Result<> KeyStore::save(const std::string& variable, const std::string& key) const {
    const auto cannot_save = [&](const std::string& cause) {
        return refuse(error::bad_file,
                      fmt::format("The key cannot be saved in {}: {}.", printable(folder_.string(), 200), cause));
    };
    std::error_code ignored;
    std::filesystem::create_directories(folder_.parent_path(), ignored);
    const auto folder = os::PrivateFolder::create(folder_);
    if (!folder) return cannot_save(folder.error());
    const auto file = folder->write_locked_file(variable, fmt::format("{}.{}.new", variable, os::process_id()), key);
    return file ? Result<>() : cannot_save(file.error().message());
}

}  // namespace sandtable::players
