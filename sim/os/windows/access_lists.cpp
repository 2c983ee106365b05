#include "sim/os/windows/access_lists.hpp"

#include <array>

#include <aclapi.h>
#include <sddl.h>

namespace sandtable::os {
namespace {

/// Null if the system does not say.
PSID current_user() {
    struct UserWithSid {
        TOKEN_USER token;
        std::array<char, SECURITY_MAX_SID_SIZE> sid;
    };
    static UserWithSid user{};
    static const bool is_known = [] {
        HANDLE opened = nullptr;
        if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened)) return false;
        const Handle token = own_handle(opened);
        DWORD size = 0;
        return GetTokenInformation(opened, TokenUser, &user, sizeof user, &size) != 0;
    }();
    return is_known ? user.token.User.Sid : nullptr;
}

bool is_trusted_account(PSID account) {
    return account != nullptr &&
           ((current_user() != nullptr && EqualSid(account, current_user())) ||
            IsWellKnownSid(account, WinLocalSystemSid) || IsWellKnownSid(account, WinBuiltinAdministratorsSid));
}

}  // namespace

SystemResult<UserOnlyAccess> UserOnlyAccess::make() {
    wchar_t* user = nullptr;
    if (current_user() == nullptr || !ConvertSidToStringSidW(current_user(), &user))
        return std::unexpected(win32_error(ERROR_NO_TOKEN));
    const LocalMemory user_memory(user);
    // The owner, then a list that inherits nothing and gives full access, also to whatever a folder comes to hold.
    const std::wstring text = std::wstring(L"O:") + user + L"D:P(A;OICI;FA;;;" + user + L")";
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorW(text.c_str(), SDDL_REVISION_1, &descriptor, nullptr))
        return std::unexpected(last_error());
    return UserOnlyAccess(descriptor);
}

std::error_code UserOnlyAccess::apply_to(const Handle& file) const {
    const bool is_set = SetKernelObjectSecurity(win32_handle(file), DACL_SECURITY_INFORMATION, descriptor_.get()) != 0;
    return is_set ? std::error_code() : last_error();
}

bool is_user_only(const Handle& file) {
    PSID owner = nullptr;
    ACL* list = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (!file ||
        GetSecurityInfo(win32_handle(file), SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION,
                        &owner, nullptr, &list, nullptr, &descriptor) != ERROR_SUCCESS)
        return false;
    const LocalMemory memory(descriptor);
    // A file with no list is open to everybody.
    if (list == nullptr || !is_trusted_account(owner)) return false;
    for (DWORD index = 0; index < list->AceCount; ++index) {
        void* entry = nullptr;
        if (!GetAce(list, index, &entry)) return false;
        auto& grant = *static_cast<ACCESS_ALLOWED_ACE*>(entry);
        if (grant.Header.AceType == ACCESS_DENIED_ACE_TYPE || (grant.Header.AceFlags & INHERIT_ONLY_ACE) != 0) continue;
        if (grant.Header.AceType != ACCESS_ALLOWED_ACE_TYPE || !is_trusted_account(&grant.SidStart)) return false;
    }
    return true;
}

void copy_own_access_list(const std::filesystem::path& original, const std::filesystem::path& file) {
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (GetNamedSecurityInfoW(original.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, nullptr,
                              nullptr, &descriptor) != ERROR_SUCCESS)
        return;
    const LocalMemory memory(descriptor);
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    if (GetSecurityDescriptorControl(descriptor, &control, &revision) && (control & SE_DACL_PROTECTED) != 0)
        SetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, descriptor);
}

}  // namespace sandtable::os
