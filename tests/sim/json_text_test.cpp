#include "sim/core/json/json_text.hpp"

#include <limits>
#include <random>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace sandtable {
namespace {

std::string library_text(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

TEST(JsonText, WritesEveryRoundedFractionAsTheLibraryDoes) {
    Json numbers = Json::array();
    for (int hundredths = -1000; hundredths <= 100'100; ++hundredths) numbers.push_back(hundredths / 100.0);
    // Not EXPECT_EQ, which would print both texts.
    EXPECT_TRUE(to_text(numbers) == library_text(numbers));
}

TEST(JsonText, WritesOtherValuesAsTheLibraryDoes) {
    using Limits = std::numeric_limits<double>;
    const Json json{{"fractions", {-0.0, 0.001, 0.1 + 0.2, 1e-7, -1e21, Limits::quiet_NaN(), Limits::infinity()}},
                    {"whole", {0, -1, INT64_MIN, UINT64_MAX}},
                    {"a \"key\"\n", {{"empty", Json::object()}, {"none", Json::array()}, {"", ""}}},
                    {"words", {true, false, nullptr}}};
    EXPECT_EQ(to_text(json), library_text(json));
}

TEST(JsonText, QuotesAnyBytesAsTheLibraryDoes) {
    using namespace std::string_view_literals;
    constexpr std::string_view bytes = "aaaa  \"\"\\\\/~\x7F\n\x01\0\xC3\xA9\xE2\x82\xAC\xFF"sv;
    std::mt19937 random(1);
    for (int round = 0; round < 2000; ++round) {
        std::string value(random() % 24, ' ');
        for (char& byte : value) byte = bytes[random() % bytes.size()];
        ASSERT_EQ(to_text(value), library_text(value));
    }
}

TEST(JsonText, APrewrittenValueStandsInForItsTree) {
    Json reply{{"state", prewritten(R"({"x":1.5,"name":"a\"b"})")}, {"turn", 2}};
    const std::string expected = R"({"state":{"x":1.5,"name":"a\"b"},"turn":2})";
    EXPECT_EQ(to_text(reply), expected);
    unwrap_prewritten(reply["state"]);
    EXPECT_EQ(reply, Json::parse(expected));
}

}  // namespace
}  // namespace sandtable
