#include "sim/os/staging_folder.hpp"

#include <fmt/format.h>

#include "sim/core/text.hpp"
#include "sim/os/file_system.hpp"

namespace sandtable::os {
namespace {

std::unexpected<Refusal> refuse_to_write(const std::filesystem::path& file, std::string_view cause) {
    return refuse(error::bad_file, fmt::format("{} cannot be written: {}.", printable(file.string(), 200), cause));
}

}  // namespace

Result<StagingFolder> StagingFolder::create_for(const std::filesystem::path& file) {
    namespace fs = std::filesystem;
    const auto target = resolve_path(file);
    if (!target) return refuse_to_write(file, target.error().message());
    std::error_code ignored;
    if (!fs::is_directory(target->parent_path(), ignored))
        return refuse_to_write(file, "there is no folder " + printable(target->parent_path().string(), 200));
    if (const fs::file_status old = fs::status(*target, ignored); fs::exists(old) && !fs::is_regular_file(old))
        return refuse_to_write(file, fs::is_directory(old) ? "it is a folder" : "it is not an ordinary file");
    if (const auto failure = check_replaceable(*target)) return refuse_to_write(file, failure.message());
    const auto folder = create_hidden_folder(target->parent_path(), ".sandtable-");
    if (!folder) return refuse_to_write(file, folder.error().message());
    return StagingFolder(*target, *folder);
}

StagingFolder::~StagingFolder() {
    std::error_code ignored;
    if (!folder_.empty()) std::filesystem::remove_all(folder_, ignored);
}

Result<> StagingFolder::commit(std::string_view name) const {
    std::error_code failure = sync_file(folder_ / name);
    if (!failure) failure = replace_file(folder_ / name, file_);
    if (failure) return refuse_to_write(file_, failure.message());
    return {};
}

}  // namespace sandtable::os
