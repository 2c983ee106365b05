#include "app/platform/window_input.hpp"

#include <string>

#include <SDL.h>

#include "app/platform/sdl_keys.hpp"

namespace sandtable::app {
namespace {

MouseButton button_of(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) return MouseButton::left;
    return button == SDL_BUTTON_RIGHT ? MouseButton::right : MouseButton::middle;
}

void start_text_input() {
    if (SDL_IsTextInputActive() == SDL_FALSE) SDL_StartTextInput();
}

/// Takes the text of the key press that was just polled. SDL sends it as the next event.
std::string take_text_of_key(KeyModifiers modifiers) {
    SDL_Event next{};
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_MOUSEWHEEL) != 1 || next.type != SDL_TEXTINPUT)
        return "";
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    // Some Ctrl shortcuts come with text too. Ctrl with Alt is how Windows reports AltGr, which does type.
    return modifiers.control && !modifiers.alt ? "" : next.text.text;
}

void add_event(imgui_backend::FrameInput& input, const InputEvent& event, TextFocus focus) {
    using enum InputEvent::Kind;
    input.pointer = event.pointer;
    if (event.kind == wheel) input.wheel_notches += event.notches;
    input.modifiers = event.modifiers;
    if (event.kind == press || event.kind == release) {
        input.clicks = event.clicks;
        if (event.button == MouseButton::left) input.left_down = event.kind == press;
        if (event.button == MouseButton::right) input.right_down = event.kind == press;
    } else if (focus == TextFocus::active) {
        input.text += event.text;
        if (event.text.empty()) input.key = event.key;
    }
    // ImGui ignores text while Ctrl is down.
    if (!input.text.empty()) input.modifiers.control = false;
}

}  // namespace

void WindowInput::set_hints() {
    // SDL 3 would report US letters for a layout of another alphabet, and so hide the names of its keys.
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "none");
    // macOS then reports a trackpad's fingers, from which SDL makes pinches. The pointer works as before.
    SDL_SetHint("SDL_TRACKPAD_IS_TOUCH_ONLY", "1");
}

WindowInput::WindowInput() {
    update_layout();
    SDL_StopTextInput();
    SDL_AddEventWatch(start_text_input_early, this);
}

WindowInput::~WindowInput() {
    SDL_DelEventWatch(start_text_input_early, this);
}

/// Text input is off while no field has the keyboard, or an input method would swallow the shortcuts. SDL calls this
/// as it reads each event from the system, which is in time for the very next key to produce its text.
int WindowInput::start_text_input_early(void* input, SDL_Event* event) {
    if (event->type == SDL_KEYDOWN &&
        static_cast<WindowInput*>(input)->queue_.opens_text_field(key_of(event->key.keysym).value_or(-1)))
        start_text_input();
    return 0;
}

void WindowInput::handle(const SDL_Event& event, glm::vec2 scale) {
    // F10 changes the window's size, which must not flicker while the key is held.
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F10 && event.key.repeat != 0) return;
    if (event.type == SDL_KEYMAPCHANGED) update_layout();
    track_held_input(event);
    queue_event(event, scale);
}

void WindowInput::update_layout() {
    const KeyboardLayout layout = read_keyboard_layout();
    // A key that is down would come up as another, and the camera would pan for ever.
    if (layout != keyboard_layout()) held_keys_.clear();
    set_keyboard_layout(layout);
}

void WindowInput::track_held_input(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        const auto key = key_of(event.key.keysym);
        if (key) std::erase(held_keys_, *key);
        if (key && event.type == SDL_KEYDOWN) held_keys_.push_back(*key);
    } else if (event.type == SDL_MOUSEMOTION) {
        // SDL also reports a motion when the window opens under a pointer that is standing still.
        const glm::ivec2 place(event.motion.x, event.motion.y);
        pointer_is_live_ = pointer_is_live_ || (last_motion_ && *last_motion_ != place);
        last_motion_ = place;
    } else if (event.type == SDL_WINDOWEVENT &&
               (event.window.event == SDL_WINDOWEVENT_LEAVE || event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
        pointer_is_live_ = false;
        last_motion_.reset();
    }
}

void WindowInput::queue_event(const SDL_Event& event, glm::vec2 scale) {
    using enum InputEvent::Kind;
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        pointer_ = glm::vec2(event.button.x, event.button.y) * scale;
        queue_.push({.kind = event.type == SDL_MOUSEBUTTONDOWN ? press : release,
                     .pointer = pointer_,
                     .modifiers = modifiers_,
                     .button = button_of(event.button.button),
                     .clicks = event.button.clicks});
    } else if (event.type == SDL_MOUSEMOTION) {
        pointer_ = glm::vec2(event.motion.x, event.motion.y) * scale;
        queue_.push({.kind = motion, .pointer = pointer_, .modifiers = modifiers_});
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        // Read from the event, because the keyboard's current state may be several events ahead.
        const unsigned held = event.key.keysym.mod;
        modifiers_ = {(held & KMOD_SHIFT) != 0, (held & (KMOD_CTRL | KMOD_GUI)) != 0, (held & KMOD_ALT) != 0};
        if (const auto key = key_of(event.key.keysym); key && event.type == SDL_KEYDOWN) {
            const InputEvent stroke{.kind = keystroke,
                                    .pointer = pointer_,
                                    .modifiers = modifiers_,
                                    .key = *key,
                                    .text = take_text_of_key(modifiers_)};
            const bool repeats_an_edit = event.key.repeat != 0 && text_focus_ != TextFocus::none && stroke.text.empty();
            repeats_an_edit ? queue_.push_repeated_key(stroke) : queue_.push(stroke);
        }
    } else if (auto gesture = gestures_.read(event)) {
        gesture->pointer = pointer_;
        gesture->modifiers = modifiers_;
        queue_.push(*gesture);
    } else if (event.type == SDL_TEXTINPUT) {
        queue_.push({.kind = typing, .pointer = pointer_, .text = event.text.text});
    }
}

WindowInput::Frame WindowInput::take_frame() {
    // SDL may still hold a key that opens a field, and stopping would discard the text that was typed after it.
    const bool has_input = !queue_.is_empty() || SDL_HasEvent(SDL_KEYDOWN) == SDL_TRUE;
    if (text_focus_ == TextFocus::none && !has_input && SDL_IsTextInputActive() == SDL_TRUE) SDL_StopTextInput();
    std::vector<InputEvent> events = queue_.take_frame(text_focus_);
    frame_input_ = {.size = {},
                    .pointer = frame_input_.pointer,
                    .left_down = frame_input_.left_down,
                    .right_down = frame_input_.right_down,
                    .modifiers = modifiers_};
    for (const InputEvent& event : events) add_event(frame_input_, event, text_focus_);
    return {std::move(events), frame_input_};
}

void WindowInput::set_text_focus(TextFocus focus) {
    text_focus_ = focus;
    if (focus != TextFocus::none) start_text_input();
}

}  // namespace sandtable::app
