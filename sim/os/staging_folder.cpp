#include "sim/os/staging_folder.hpp"

#include <cstdlib>
#include <string>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "sim/core/text.hpp"
#include "sim/os/posix.hpp"

namespace sandtable::os {
namespace {

std::unexpected<Refusal> refuse_to_write(const std::filesystem::path& file, std::string_view cause) {
    return refuse(error::bad_file, fmt::format("{} cannot be written: {}.", printable(file.string(), 200), cause));
}

}  // namespace

Result<StagingFolder> StagingFolder::create_for(const std::filesystem::path& file) {
    namespace fs = std::filesystem;
    std::error_code failure;
    const fs::path target = fs::weakly_canonical(fs::absolute(file, failure), failure);
    if (failure) return refuse_to_write(file, failure.message());
    if (!fs::is_directory(target.parent_path(), failure))
        return refuse_to_write(file, "there is no folder " + printable(target.parent_path().string(), 200));
    if (const fs::file_status old = fs::status(target, failure); fs::exists(old)) {
        if (!fs::is_regular_file(old))
            return refuse_to_write(file, fs::is_directory(old) ? "it is a folder" : "it is not an ordinary file");
        // A rename would replace even a file that its owner has made read-only.
        if (access(target.c_str(), W_OK) != 0) return refuse_to_write(file, last_error().message());
    }
    std::string folder = (target.parent_path() / ".sandtable-XXXXXX").string();
    if (mkdtemp(folder.data()) == nullptr) return refuse_to_write(file, last_error().message());
    return StagingFolder(target, folder);
}

StagingFolder::~StagingFolder() {
    std::error_code ignored;
    if (!folder_.empty()) std::filesystem::remove_all(folder_, ignored);
}

Result<> StagingFolder::commit(std::string_view name) const {
    namespace fs = std::filesystem;
    const fs::path made = folder_ / name;
    const Handle contents(open(made.c_str(), O_RDONLY | O_CLOEXEC));
    if (!contents || fsync(descriptor_of(contents)) != 0) return refuse_to_write(file_, last_error().message());
    std::error_code failure;
    if (const fs::file_status old = fs::status(file_, failure); fs::is_regular_file(old))
        fs::permissions(made, old.permissions(), failure);
    fs::rename(made, file_, failure);
    if (failure) return refuse_to_write(file_, failure.message());
    return {};
}

}  // namespace sandtable::os
