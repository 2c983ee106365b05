// libFuzzer's entry. SANDTABLE_FUZZ_TARGET names the target, and its seeds are put in the folder SANDTABLE_FUZZ_CORPUS.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "tests/fuzz/targets.hpp"

namespace {

const sandtable::fuzz::Target* chosen_target = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    const auto targets = sandtable::fuzz::targets();
    const char* name = std::getenv("SANDTABLE_FUZZ_TARGET");
    const auto found =
        std::ranges::find(targets, std::string_view(name != nullptr ? name : ""), &sandtable::fuzz::Target::name);
    if (found == targets.end()) {
        std::cerr << "The fuzz targets are:";
        for (const auto& target : targets) std::cerr << ' ' << target.name;
        std::cerr << '\n';
        std::exit(2);
    }
    chosen_target = &*found;
    if (const char* corpus = std::getenv("SANDTABLE_FUZZ_CORPUS")) {
        int number = 0;
        for (const std::string& seed : found->seeds())
            std::ofstream(std::string(corpus) + "/seed-" + std::to_string(++number), std::ios::binary) << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosen_target->feed({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
