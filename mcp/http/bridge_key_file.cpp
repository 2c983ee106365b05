#include "mcp/http/bridge_key_file.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <sstream>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "mcp/http/address.hpp"

namespace sandtable::mcp {
namespace {

constexpr mode_t private_folder = 0700;
constexpr mode_t private_file = 0600;
constexpr mode_t rights_of_others = 0077;
constexpr const char* draft_name = "draft.key";

/// Empty if the user has no home.
std::filesystem::path key_folder() {
    const char* home = std::getenv("HOME");
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> texts{};
    if (home == nullptr || home[0] != '/') {
        getpwuid_r(geteuid(), &entry, texts.data(), texts.size(), &found);
        home = found == nullptr ? nullptr : found->pw_dir;
    }
    return home == nullptr ? std::filesystem::path() : std::filesystem::path(home) / ".sandtable";
}

Descriptor open_folder() {
    return Descriptor(open(key_folder().c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

Descriptor open_in(const Descriptor& folder, const char* name) {
    return Descriptor(openat(folder.number(), name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
}

bool is_private(const Descriptor& file) {
    struct stat facts{};
    return fstat(file.number(), &facts) == 0 && facts.st_uid == geteuid() && (facts.st_mode & rights_of_others) == 0;
}

bool is_locked(const Descriptor& file) {
    return flock(file.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

/// Hosts take turns in the folder, so that none removes a file that another has just put in place of the one it saw.
class Turn {
public:
    explicit Turn(const Descriptor& folder) : folder_(folder.number()) { flock(folder_, LOCK_EX); }
    ~Turn() { flock(folder_, LOCK_UN); }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

private:
    int folder_;
};

void sweep(const Descriptor& folder) {
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(key_folder(), failure), end; !failure && entry != end;
         entry.increment(failure)) {
        const std::filesystem::path name = entry->path().filename();
        const bool is_ours = name == draft_name || (name.string().starts_with("port-") && name.extension() == ".key");
        if (is_ours && !is_locked(open_in(folder, name.c_str()))) unlinkat(folder.number(), name.c_str(), 0);
    }
}

std::unexpected<Refusal> cannot_write(std::string_view cause) {
    return refuse(error::bad_file, fmt::format("cannot write its key in {}: {}", key_folder().string(), cause));
}

std::unexpected<Refusal> cannot_write() {
    return cannot_write(std::generic_category().message(errno));
}

}  // namespace

std::filesystem::path key_path(int port) {
    return key_folder() / fmt::format("port-{}.key", port);
}

Result<std::unique_ptr<BridgeKeyFile>> BridgeKeyFile::write(const std::string& url, const std::string& key) {
    if (key_folder().empty()) return refuse(error::bad_file, "has no place for its key, since HOME is not set");
    if (mkdir(key_folder().c_str(), private_folder) != 0 && errno != EEXIST) return cannot_write();
    Descriptor folder = open_folder();
    if (!folder && (errno == ENOTDIR || errno == ELOOP)) return cannot_write("it is a link or a file, not a folder");
    if (!folder || fchmod(folder.number(), private_folder) != 0) return cannot_write();
    if (!is_private(folder)) return cannot_write("the folder is not this user's alone");

    const Turn turn(folder);
    sweep(folder);
    Descriptor file(openat(folder.number(), draft_name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, private_file));
    if (!file) return cannot_write();
    const std::string text = fmt::format("{}\n{}\n", url, key);
    std::string name = key_path(port_in(url)).filename().string();
    // All that a short write can mean.
    errno = ENOSPC;
    if (::write(file.number(), text.data(), text.size()) != std::ssize(text) ||
        flock(file.number(), LOCK_EX | LOCK_NB) != 0 ||
        renameat(folder.number(), draft_name, folder.number(), name.c_str()) != 0) {
        auto refusal = cannot_write();
        unlinkat(folder.number(), draft_name, 0);
        return refusal;
    }
    return std::unique_ptr<BridgeKeyFile>(new BridgeKeyFile(std::move(folder), std::move(file), std::move(name)));
}

void BridgeKeyFile::remove_stale() {
    const Descriptor folder = open_folder();
    if (!is_private(folder)) return;
    const Turn turn(folder);
    sweep(folder);
}

BridgeKeyFile::~BridgeKeyFile() {
    const Turn turn(folder_);
    struct stat own{};
    struct stat present{};
    // A host on another address can have the same port, and may have put its file here since.
    if (fstat(file_.number(), &own) == 0 &&
        fstatat(folder_.number(), name_.c_str(), &present, AT_SYMLINK_NOFOLLOW) == 0 && own.st_ino == present.st_ino)
        unlinkat(folder_.number(), name_.c_str(), 0);
}

bool BridgeKey::host_is_running() const {
    return is_locked(file);
}

std::optional<BridgeKey> find_key(int port) {
    BridgeKey found{{}, {}, open_in(open_folder(), key_path(port).filename().c_str())};
    if (!is_private(found.file) || !found.host_is_running()) return std::nullopt;
    std::array<char, 1024> text{};
    if (read(found.file.number(), text.data(), text.size() - 1) <= 0) return std::nullopt;
    std::istringstream lines(text.data());
    if (!(lines >> found.url >> found.key) || port_in(found.url) != port) return std::nullopt;
    return found;
}

}  // namespace sandtable::mcp
