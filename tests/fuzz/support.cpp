#include "tests/fuzz/support.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include "sim/os/files.hpp"

namespace sandtable::fuzz {

namespace fs = std::filesystem;

fs::path as_file(std::string_view bytes) {
    static const int file = memfd_create("input", 0);
    require(ftruncate(file, 0) == 0 && pwrite(file, bytes.data(), bytes.size(), 0) == std::ssize(bytes),
            "the input is written");
    return "/proc/self/fd/" + std::to_string(file);
}

std::vector<std::string> files_named(std::string_view prefix, std::initializer_list<const char*> folders) {
    std::vector<std::string> contents;
    for (const char* folder : folders) {
        for (const auto& entry : fs::directory_iterator(fs::path(SANDTABLE_ROOT) / folder)) {
            if (entry.path().filename().string().starts_with(prefix))
                contents.push_back(os::read_file(entry.path()).value());
        }
    }
    return contents;
}

}  // namespace sandtable::fuzz
