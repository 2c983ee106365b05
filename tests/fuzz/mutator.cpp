// Random bytes seldom leave valid JSON, so half of all mutations change only a number, and reach the code behind the
// parser.

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

namespace {

constexpr std::string_view in_a_number = "-.0123456789";
constexpr auto edge_values = std::to_array<std::string_view>({"0",          "-1",
                                                              "1",          "0.001",
                                                              "0.1",        "2",
                                                              "30",         "40",
                                                              "60",         "75",
                                                              "-75",        "80",
                                                              "-80",        "100",
                                                              "160",        "-160",
                                                              "1000",       "65535",
                                                              "2147483647", "-2147483648",
                                                              "4294967296", "9223372036854775807",
                                                              "1e18",       "1e308"});

/// Leaves the text as it is if it has no number.
void change_a_number(std::string& text, std::minstd_rand& random) {
    std::vector<std::size_t> starts;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (in_a_number.contains(text[at]) && std::string_view(":[, ").contains(text[at - 1])) starts.push_back(at);
    }
    if (starts.empty()) return;
    const std::size_t start = starts[random() % starts.size()];
    text.replace(start, text.find_first_not_of(in_a_number, start) - start,
                 random() % 2 == 0 ? std::string(edge_values[random() % edge_values.size()])
                                   : std::to_string(static_cast<int>(random() % 201) - 100));
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t room,
                                               unsigned int seed) {
    std::minstd_rand random(seed);
    if (random() % 2 == 0) return LLVMFuzzerMutate(bytes, size, room);
    std::string text(bytes, bytes + size);
    change_a_number(text, random);
    text.resize(std::min(text.size(), room));
    std::ranges::copy(text, bytes);
    return text.size();
}
