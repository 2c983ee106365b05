#include "app/games/battle/editor/autosave.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/core/json/json.hpp"
#include "sim/os/entropy.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

constexpr const char* destination_key = "_bound_for";

std::filesystem::path lock_file_of(std::filesystem::path copy) {
    return copy.replace_extension(".lock");
}

std::optional<std::filesystem::path> destination_of(const std::filesystem::path& copy) {
    const auto bytes = os::read_file(copy);
    const auto json = bytes ? parse_lenient_json(*bytes) : pass_on(bytes);
    if (!json || !json->contains(destination_key) || !json->at(destination_key).is_string()) return std::nullopt;
    return json->at(destination_key).get<std::string>();
}

}  // namespace

Autosave::Autosave(const std::filesystem::path& folder)
    : file_(folder / fmt::format("{:016x}.json", os::random_seed())) {}

Result<> Autosave::keep(const std::string& map_text, const std::optional<std::filesystem::path>& destination) {
    std::error_code ignored;
    create_directories(file_.parent_path(), ignored);
    if (!lock_) lock_ = os::LockFile::try_acquire(lock_file_of(file_));
    Json json = Json::parse(map_text);
    if (destination) json[destination_key] = absolute(*destination, ignored).string();
    return os::write_file(file_, to_text(json));
}

void Autosave::discard() {
    remove(file_);
    lock_.reset();
}

void Autosave::remove(const std::filesystem::path& copy) {
    std::error_code ignored;
    std::filesystem::remove(copy, ignored);
    std::filesystem::remove(lock_file_of(copy), ignored);
}

std::optional<Autosave::Found> Autosave::find_abandoned(const std::filesystem::path& folder) {
    std::error_code ignored;
    std::optional<std::filesystem::path> newest;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().extension() != ".json" || !os::LockFile::try_acquire(lock_file_of(entry.path()))) continue;
        if (!newest || entry.last_write_time(ignored) > last_write_time(*newest, ignored)) newest = entry.path();
    }
    return newest ? std::optional(Found{*newest, destination_of(*newest)}) : std::nullopt;
}

}  // namespace sandtable::app
