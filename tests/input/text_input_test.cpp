// How typed text is prepared for ImGui. tests/window/text_field.test.js tests the fields themselves.

#include <gtest/gtest.h>

#include "app/platform/imgui_text.hpp"
#include "app/platform/input_queue.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

/// In `script`, `<` is Backspace, `v` and `^` press and release a button, and anything else is typed.
InputQueue queue_of(std::string_view script) {
    using enum InputEvent::Kind;
    InputQueue queue;
    queue.set_text_field_keys({'y'});
    for (const char step : script) {
        InputEvent event{.kind = step == 'v' ? press : step == '^' ? release : keystroke};
        if (event.kind == keystroke) event.key = step == '<' ? key::backspace : step;
        if (event.key == step) event.text = {step};
        queue.push(event);
    }
    return queue;
}

/// The next frame, in the notation of `queue_of`.
std::string next_frame(InputQueue& queue, TextFocus focus) {
    std::string script;
    for (const InputEvent& event : queue.take_frame(focus)) {
        if (event.kind == InputEvent::Kind::keystroke) {
            script += event.key == key::backspace ? "<" : event.text;
        } else {
            script += event.kind == InputEvent::Kind::press ? 'v' : '^';
        }
    }
    return script;
}

TEST(InputQueue, WithNoFieldAFrameEndsAtAClickOrAtTheKeyThatOpensAField) {
    InputQueue queue = queue_of("a<bv^cyd");
    for (const char* frame : {"a<bv", "^", "cy", "d"}) EXPECT_EQ(next_frame(queue, TextFocus::none), frame);
    EXPECT_TRUE(queue.is_empty());
}

TEST(InputQueue, InAFieldTextEditingKeysAndClicksNeverShareAFrame) {
    InputQueue queue = queue_of("hey<<av^");
    for (const char* frame : {"hey", "<", "<", "a", "v", "^"}) EXPECT_EQ(next_frame(queue, TextFocus::active), frame);
    EXPECT_TRUE(queue.is_empty());
}

TEST(InputQueue, KeysWaitUntilTheFieldHasTheKeyboard) {
    InputQueue queue = queue_of("^hi");
    EXPECT_EQ(next_frame(queue, TextFocus::pending), "^");
    EXPECT_EQ(next_frame(queue, TextFocus::pending), "");
    EXPECT_EQ(next_frame(queue, TextFocus::active), "hi");
}

TEST(InputQueue, AClickWaitsUntilTheFieldHasTheKeyboard) {
    InputQueue queue = queue_of("v^");
    EXPECT_EQ(next_frame(queue, TextFocus::pending), "");
    EXPECT_EQ(next_frame(queue, TextFocus::active), "v");
}

TEST(InputQueue, AHeldKeyDoesNotPileUp) {
    InputQueue queue = queue_of("a<");
    for (int count = 0; count < 30; ++count)
        queue.push_repeated_key({.kind = InputEvent::Kind::keystroke, .key = key::backspace});
    EXPECT_EQ(next_frame(queue, TextFocus::none), "a<<<");
}

TEST(ImGuiText, EveryCharacterFitsSixteenBitsAndComesBackUnchanged) {
    const std::string text = "é🐎\u3400\uE000🐎🦄漢a";
    const std::string converted = imgui_backend::to_imgui_text(text);
    EXPECT_TRUE(is_utf8(converted));
    EXPECT_EQ(converted.size(), 2U + 6U * 3U + 1U);
    EXPECT_FALSE(converted.contains("\uE000"));
    EXPECT_EQ(imgui_backend::from_imgui_text(converted), text);
}

}  // namespace
}  // namespace sandtable::app
