#include <gtest/gtest.h>

#include "tests/fuzz/targets.hpp"

namespace sandtable::fuzz {
namespace {

// If a seed were refused, the fuzzer would never get past the parser.
TEST(FuzzTargets, AcceptEachSeedAndRefuseRubbish) {
    for (const Target& target : targets()) {
        const std::vector<std::string> seeds = target.seeds();
        EXPECT_FALSE(seeds.empty()) << target.name;
        for (const std::string& seed : seeds)
            EXPECT_TRUE(target.feed(seed)) << target.name << ": " << seed.substr(0, 200);
        EXPECT_FALSE(target.feed("?\n\xFF[[[")) << target.name;
    }
}

}  // namespace
}  // namespace sandtable::fuzz
