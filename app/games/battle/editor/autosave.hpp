#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "sim/core/result.hpp"
#include "sim/os/file_lock.hpp"

namespace sandtable::app {

/// A copy of the editor's unsaved work, kept on disk in case the program dies. It is a map file with one extra key,
/// which names the file that the map was to be saved as.
class Autosave {
public:
    explicit Autosave(const std::filesystem::path& folder);

    [[nodiscard]] Result<> keep(const std::string& map_text, const std::optional<std::filesystem::path>& destination);
    /// Deletes the copy. Otherwise the copy stays on disk, where `find_abandoned` finds it.
    void discard();

    /// A copy that an earlier run left behind, and the file that it was to be saved as.
    struct Found {
        std::filesystem::path copy;
        std::optional<std::filesystem::path> destination;
    };
    /// The newest copy that no running program has locked.
    [[nodiscard]] static std::optional<Found> find_abandoned(const std::filesystem::path& folder);
    static void remove(const std::filesystem::path& copy);

private:
    std::filesystem::path file_;
    /// Tells other programs that this copy is in use. The lock has its own file, because each save replaces `file_`.
    std::optional<os::LockFile> lock_;
};

}  // namespace sandtable::app
