#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "sim/core/result.hpp"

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
    using Lock = std::unique_ptr<std::FILE, void (*)(std::FILE*)>;
    /// Null if another holds it. It has a file of its own, since each save replaces the copy's.
    [[nodiscard]] static Lock lock(const std::filesystem::path& copy);

    std::filesystem::path file_;
    Lock lock_;
};

}  // namespace sandtable::app
