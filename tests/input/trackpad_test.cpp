// From SDL's wheel and finger events to the camera.

#include <SDL_events.h>

#include "app/platform/gesture_reader.hpp"
#include "tests/input/controller_fixture.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::app {
namespace {

class Trackpad : public ControllerFixture {
protected:
    Trackpad() {
        for (int step = 0; step < 6; ++step) press('+');
        controller.advance(0);
        middle = controller.viewports().camera().ground_under(uncovered.centre());
        mark();
    }

    void feed(const SDL_Event& event, KeyModifiers modifiers = {}) {
        auto input = gestures.read(event);
        if (!input) return;
        input->pointer = pixel_of(middle);
        input->modifiers = modifiers;
        send(*input);
    }

    void scroll(float right, float up, KeyModifiers modifiers = {}, Uint32 direction = SDL_MOUSEWHEEL_NORMAL) {
        SDL_Event event{};
        event.wheel.type = SDL_MOUSEWHEEL;
        event.wheel.timestamp = time_ms += 10;
        event.wheel.preciseX = right;
        event.wheel.preciseY = up;
        event.wheel.direction = direction;
        feed(event, modifiers);
    }

    void spread_fingers(float distance) {
        SDL_Event event{};
        event.mgesture.type = SDL_MULTIGESTURE;
        event.mgesture.numFingers = 2;
        event.mgesture.dDist = distance;
        feed(event);
    }

    [[nodiscard]] float scale() const { return controller.viewports().camera().pixels_per_metre({middle, 0}); }

    void mark() {
        marked_pixel = pixel_of(middle);
        marked_scale = scale();
    }

    /// Checks what has happened to the field since the last check.
    void expect_view(glm::vec2 moved, float enlarged) {
        EXPECT_NEAR(pixel_of(middle).x - marked_pixel.x, moved.x, 2);
        EXPECT_NEAR(pixel_of(middle).y - marked_pixel.y, moved.y, 2);
        EXPECT_NEAR(scale() / marked_scale, enlarged, 0.03);
        mark();
    }

    static constexpr float notch = 1 / 0.85F;
    GestureReader gestures{false};
    Uint32 time_ms = 0;
    glm::vec2 middle{};
    glm::vec2 marked_pixel{};
    float marked_scale = 0;
};

TEST_F(Trackpad, AWheelZoomsHoweverFineItIsAndSidewaysPans) {
    scroll(0, 1, {.shift = true});
    expect_view({}, notch);
    for (int step = 0; step < 8; ++step) scroll(0.01F, -0.125F);
    expect_view({}, 1 / notch);
    scroll(0.5F, 0.1F);
    expect_view({-15, 0}, 1);
}

TEST_F(Trackpad, TwoFingersPanAndWithCtrlZoomAndWithAltOrbit) {
    gestures.set_mode(ScrollMode::pan);
    scroll(-0.5F, 1);
    expect_view({15, 30}, 1);
    // With natural scrolling the system has already turned the amounts round.
    scroll(0.5F, -1, {}, SDL_MOUSEWHEEL_FLIPPED);
    expect_view({-15, -30}, 1);
    scroll(0, 1, {.control = true});
    expect_view({}, notch);
    const float yaw = controller.viewports().camera().yaw();
    scroll(2, 0, {.alt = true});
    EXPECT_NEAR(controller.viewports().camera().yaw() - yaw, 0.3, 0.01);
}

TEST_F(Trackpad, OnAMacATrackpadPansAndAWheelZooms) {
    gestures = GestureReader(true);
    scroll(0, 0.5F);
    scroll(0, 2);
    expect_view({0, 25}, 1);
    time_ms += 1000;
    scroll(0, 1);
    expect_view({}, notch);
    gestures.set_mode(ScrollMode::zoom);
    scroll(0, -1.5F);
    scroll(0, -1.5F);
    expect_view({}, 1 / notch);
}

TEST_F(Trackpad, APinchZoomsButFingersThatDriftOrScrollDoNot) {
    spread_fingers(0.015F);
    expect_view({}, 1);
    spread_fingers(0.025F);
    expect_view({}, notch);
    scroll(0.5F, 0);
    spread_fingers(0.1F);
    expect_view({-15, 0}, 1);
    feed({.type = SDL_FINGERUP});
    spread_fingers(-0.025F);
    expect_view({}, 1 / notch);
}

TEST_F(Trackpad, APlayerPansWithCtrlAndTheLeftButtonAndKeepsTheSelection) {
    select({1});
    const glm::vec2 from = pixel_of(middle);
    send({.kind = Kind::press, .pointer = from, .modifiers = {.control = true}});
    send({.kind = Kind::motion, .pointer = from + glm::vec2(40, 10)});
    send({.kind = Kind::release, .pointer = from + glm::vec2(40, 10)});
    expect_view({40, 10}, 1);
    EXPECT_EQ(selection(), std::vector{1});
}

TEST_F(Trackpad, TheChoiceIsSaved) {
    const ScratchFolder folder;
    settings.scrolling = ScrollMode::pan;
    ASSERT_TRUE(save_settings(folder.path() / "settings.json", settings));
    const SettingsFile loaded = load_settings(folder.path() / "settings.json").value();
    EXPECT_EQ(loaded.settings, settings);
    EXPECT_TRUE(loaded.warnings.empty());
}

}  // namespace
}  // namespace sandtable::app
