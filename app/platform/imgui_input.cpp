#include "app/platform/imgui_input.hpp"

#include <array>
#include <utility>

#include <imgui.h>

#include "app/platform/clipboard.hpp"
#include "app/platform/imgui_text.hpp"

namespace sandtable::app::imgui_backend {
namespace {

/// Enter, Esc and Tab are left out: the owner of a text field decides what they do.
constexpr auto editing_keys = std::to_array<std::pair<Key, ImGuiKey>>({{key::left, ImGuiKey_LeftArrow},
                                                                       {key::right, ImGuiKey_RightArrow},
                                                                       {key::home, ImGuiKey_Home},
                                                                       {key::end, ImGuiKey_End},
                                                                       {key::insert, ImGuiKey_Insert},
                                                                       {key::erase, ImGuiKey_Delete},
                                                                       {key::backspace, ImGuiKey_Backspace},
                                                                       {'a', ImGuiKey_A},
                                                                       {'c', ImGuiKey_C},
                                                                       {'v', ImGuiKey_V},
                                                                       {'x', ImGuiKey_X},
                                                                       {'y', ImGuiKey_Y},
                                                                       {'z', ImGuiKey_Z}});

TextFocus reported_text_focus = TextFocus::none;
int clicks_in_frame = 0;

/// The result is valid until the next call.
const char* paste_into_imgui() {
    static std::string pasted;
    pasted = to_imgui_text(clipboard_text());
    return pasted.c_str();
}

}  // namespace

void configure_input() {
    ImGuiIO& io = ImGui::GetIO();
    // An idle window is not redrawn, so a blinking caret could freeze while hidden.
    io.ConfigInputTextCursorBlink = false;
    // `WindowInput` already reports Cmd as Ctrl.
    io.ConfigMacOSXBehaviors = false;
    const auto paste = [](auto*) { return paste_into_imgui(); };
    const auto copy = [](auto*, const char* text) { copy_to_clipboard(from_imgui_text(text)); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = paste;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = copy;
#else
    io.GetClipboardTextFn = paste;
    io.SetClipboardTextFn = copy;
#endif
#if IMGUI_VERSION_NUM >= 18700
    // `InputQueue` has already divided the events into frames.
    io.ConfigInputTrickleEventQueue = false;
#else
    for (const auto& [ours, theirs] : editing_keys) io.KeyMap[theirs] = theirs;
#endif
}

void feed_input(const FrameInput& input) {
    reported_text_focus = TextFocus::none;
    clicks_in_frame = input.clicks;
    ImGuiIO& io = ImGui::GetIO();
    io.DeltaTime = input.seconds;
    // Every key is first reset to "up", so that the same key in two frames running counts as two presses.
#if IMGUI_VERSION_NUM >= 18700
    io.ClearInputKeys();
    io.AddKeyEvent(ImGuiMod_Shift, input.modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Ctrl, input.modifiers.control);
    for (const auto& [ours, theirs] : editing_keys) io.AddKeyEvent(theirs, ours == input.key);
    io.AddMousePosEvent(input.pointer.x, input.pointer.y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, input.left_down);
    io.AddMouseButtonEvent(ImGuiMouseButton_Right, input.right_down);
    io.AddMouseWheelEvent(0, input.wheel_notches);
#else
    io.KeyShift = input.modifiers.shift;
    io.KeyCtrl = input.modifiers.control;
    for (const auto& [ours, theirs] : editing_keys) {
        io.KeysDownDuration[theirs] = -1;
        io.KeysDown[theirs] = ours == input.key;
    }
    io.MousePos = {input.pointer.x, input.pointer.y};
    io.MouseDown[ImGuiMouseButton_Left] = input.left_down;
    io.MouseDown[ImGuiMouseButton_Right] = input.right_down;
    io.MouseWheel = input.wheel_notches;
#endif
    io.AddInputCharactersUTF8(to_imgui_text(input.text).c_str());
}

int click_count() {
    return clicks_in_frame;
}

void report_text_focus(TextFocus focus) {
    reported_text_focus = focus;
}

TextFocus text_focus() {
    return reported_text_focus;
}

}  // namespace sandtable::app::imgui_backend
