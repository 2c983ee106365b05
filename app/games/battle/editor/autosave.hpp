#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "sim/core/result.hpp"
#include "sim/os/file_lock.hpp"

namespace sandtable::app {

/// Unsaved work, kept on disk in case the program dies. It is a map file, with a note of the file that it was bound
/// for.
class Autosave {
public:
    explicit Autosave(const std::filesystem::path& folder);

    [[nodiscard]] Result<> keep(const std::string& map_text, const std::optional<std::filesystem::path>& destination);
    /// Without this the copy stays, to be found by `abandoned`.
    void discard();

    struct Found {
        std::filesystem::path copy;
        std::optional<std::filesystem::path> destination;
    };
    /// The newest that no running program holds.
    [[nodiscard]] static std::optional<Found> find_abandoned(const std::filesystem::path& folder);
    static void remove(const std::filesystem::path& copy);

private:
    std::filesystem::path file_;
    /// Tells other programs that this copy is in use. The lock has its own file, because each save replaces `file_`.
    std::optional<os::LockFile> lock_;
};

}  // namespace sandtable::app
