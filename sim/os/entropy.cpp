#include "sim/os/entropy.hpp"

#include <random>
#include <string_view>

namespace sandtable::os {
namespace {

#ifdef _WIN32
constexpr const char* system_random_source = "rand_s";
#else
constexpr const char* system_random_source = "/dev/urandom";
#endif

}  // namespace

std::string random_characters(std::size_t count) {
    constexpr std::string_view alphabet = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
    std::random_device source(system_random_source);
    std::uniform_int_distribution<std::size_t> pick(0, alphabet.size() - 1);
    std::string characters;
    while (characters.size() < count) characters += alphabet[pick(source)];
    return characters;
}

std::uint64_t random_seed() {
    return std::random_device{system_random_source}();
}

}  // namespace sandtable::os
