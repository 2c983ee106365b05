#pragma once

// The access lists of private files. No other folder includes this header.

#include <memory>

#include "sim/os/windows/win32.hpp"

namespace sandtable::os {

struct LocalMemoryDeleter {
    void operator()(void* memory) const { LocalFree(memory); }
};
/// Memory that Windows has allocated for its caller.
using LocalMemory = std::unique_ptr<void, LocalMemoryDeleter>;

/// The security of a file or folder that this user owns and alone has access to.
class UserOnlyAccess {
public:
    [[nodiscard]] static SystemResult<UserOnlyAccess> make();

    /// For a call that creates a file or folder.
    [[nodiscard]] SECURITY_ATTRIBUTES* attributes() { return &attributes_; }
    /// Replaces the access list of an open file or folder, but not its owner.
    [[nodiscard]] std::error_code apply_to(const Handle& file) const;

private:
    explicit UserOnlyAccess(PSECURITY_DESCRIPTOR descriptor)
        : descriptor_(descriptor), attributes_{sizeof attributes_, descriptor, FALSE} {}

    LocalMemory descriptor_;
    SECURITY_ATTRIBUTES attributes_;
};

/// Whether no other user owns the file or has access. The system and its administrators do not count, since they can
/// read every file anyway.
[[nodiscard]] bool is_user_only(const Handle& file);

/// Gives `file` the access list of `original`, unless that is only inherited from its folder.
void copy_own_access_list(const std::filesystem::path& original, const std::filesystem::path& file);

}  // namespace sandtable::os
