#include "app/story/text_masking.hpp"

#include <gtest/gtest.h>

namespace sandtable::app {
namespace {

TEST(TextMasking, MasksAddressesCodesKeysAndPathsWhereverTheyStand) {
    for (const std::string word : {"http://127.0.0.1:8765/mcp",
                                   "192.168.1.20",
                                   "localhost",
                                   "box:8765",
                                   "fe80::1",
                                   "models.example.org",
                                   "me@example.org",
                                   "WH-7K2M-9QXA-4TTR-B8ZC",
                                   "st_7k2m9qxa4ttrb8zc",
                                   "sk-ant-a",
                                   "AIzaSyD",
                                   "gsk_a",
                                   "xai-a",
                                   "hf_a",
                                   "dummy-key-5f0c1b7e9a3d4c62",
                                   "/home/jo/keys",
                                   "~/notes",
                                   "../up",
                                   "$HOME/keys",
                                   "C:\\Users\\jo",
                                   "replays/first.jsonl.gz"}) {
        EXPECT_EQ(with_private_words_masked(word), "***");
        EXPECT_EQ(with_private_words_masked("See " + word + ". Then go"), "See ***. Then go");
        EXPECT_EQ(with_private_words_masked("{\"at\":\"" + word + "\"}"), "{\"at\":\"***\"}");
        EXPECT_EQ(with_private_words_masked("X=" + word + ", `" + word + "`"), "X=***, `***`");
    }
}

TEST(TextMasking, MasksAWordThatTheOneBeforeAnnounces) {
    EXPECT_EQ(with_private_words_masked("on port 8765, --port=80"), "on port ***, --port=***");
    EXPECT_EQ(with_private_words_masked("password: hunter22"), "password: ***");
    EXPECT_EQ(with_private_words_masked("in /home/Jo Smith/keys now"), "in *** *** now");
}

TEST(TextMasking, FindsWordsInChinese) {
    EXPECT_EQ(with_private_words_masked("先看，文件在/home/张三/keys。再说：example.org，好"),
              "先看，文件在***。再说：***，好");
    EXPECT_EQ(with_private_words_masked("进攻/防守，各占3/4。"), "进攻/防守，各占3/4。");
    EXPECT_EQ(length_of_whole_words("go 先看，再说。密钥sk"), std::string_view("go 先看，再说。").size());
    EXPECT_EQ(length_of_whole_words("先看，go on"), std::string_view("先看，go ").size());
    EXPECT_EQ(length_of_whole_words("密钥sk"), 0U);
}

TEST(TextMasking, LeavesTheTalkOfABattleAlone) {
    for (const std::string_view text :
         {"Move red-1/red-2 to (12.5, -30.0) at 01:20, i.e. before 3/4 of the turn... and/or wait.",
          "The key: hold the ford. Support 3 units; the key regiment is blue-7!",
          "claude-sonnet-4-5-20250929 against gpt-4.1-mini and qwen2.5-coder:32b",
          "meta-llama/llama-3.3-70b-instruct, ollama/qwen3, xai/grok-4 and z-ai/glm-4.6",
          "Voilà — 丘 *** withdraw_below_morale: 0.3", "Turn 12: west_flank first_charge 07:45 / 10:00", ""})
        EXPECT_EQ(with_private_words_masked(text), text);
}

}  // namespace
}  // namespace sandtable::app
