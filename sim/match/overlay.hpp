#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/core/geometry.hpp"
#include "sim/core/result.hpp"
#include "sim/match/wall_time.hpp"

namespace sandtable::match {

/// The base of everything that an agent shows on the screen. Its texts have passed through `printable`.
struct OverlayItem {
    /// Chosen by the agent. A new item of the same kind and id replaces this item.
    std::string id = {};
    WallTime shown_at = 0;
    /// Empty for an item that stays until it is removed.
    std::optional<WallTime> expires_at = std::nullopt;
};

/// A text, circle or path that an agent draws on the ground.
struct GroundDrawing : OverlayItem {
    enum class Shape : std::uint8_t { text, circle, path };

    Shape shape = Shape::text;
    /// A text or a circle has one point.
    std::vector<Point> points = {};
    Length radius = {};
    /// A text's words, or the label of a circle or a path.
    std::string text = {};
    /// 0xRRGGBB.
    std::uint32_t colour = 0;
    /// `filled` tints the inside of a circle. `arrow` ends a path with an arrowhead.
    bool filled = false;
    bool arrow = false;
};

/// A button whose clicks are reported to the agent.
struct OverlayButton : OverlayItem {
    std::string label = {};
};

/// A short notice that fades by itself.
struct Toast : OverlayItem {
    std::string text = {};
};

/// A speech bubble over a regiment. Its id is the regiment's id.
struct SpeechBubble : OverlayItem {
    std::string text = {};
};

/// A multiple-choice question for the person at the window.
struct OverlayQuestion : OverlayItem {
    std::string text = {};
    std::vector<std::string> options = {};
};

/// The removal of the drawing with that id, or of all of an agent's drawings.
struct DrawingErasure {
    std::optional<std::string> id = std::nullopt;
};

/// A change to an overlay that a replay keeps. Buttons and questions are not kept, since nobody could answer them.
using OverlayChange = std::variant<GroundDrawing, Toast, SpeechBubble, DrawingErasure>;

/// Everything that one agent shows on the screen. Thread-safe.
class Overlay {
public:
    static constexpr std::size_t max_drawings = 64;
    static constexpr std::size_t max_buttons = 6;
    /// Past the limit, a new toast or bubble replaces the oldest.
    static constexpr std::size_t max_toasts = 3;
    static constexpr std::size_t max_bubbles = 8;

    /// The items of an overlay. Each list is oldest first.
    struct Contents {
        std::vector<GroundDrawing> drawings;
        std::vector<OverlayButton> buttons;
        std::vector<Toast> toasts;
        std::vector<SpeechBubble> bubbles;
        std::optional<OverlayQuestion> question;
    };

    // `draw` and `add` return the item's id, which is generated if the item has none. They refuse an item past the
    // limit.
    [[nodiscard]] Result<std::string> draw(GroundDrawing drawing);
    [[nodiscard]] Result<std::string> add(OverlayButton button);
    void add(Toast toast);
    void add(SpeechBubble bubble);

    // With no id, these two remove all items of their kind. They return the number removed.
    std::size_t erase_drawings(const std::optional<std::string>& id);
    std::size_t remove_buttons(const std::optional<std::string>& id);
    /// Removes every item, including the question.
    void clear();

    /// Returns the question's id. Refused while another question is open.
    [[nodiscard]] Result<std::string> ask(OverlayQuestion question);
    /// Records the answer of the person at the window. False if that question is no longer open.
    bool answer(std::string_view question_id, std::size_t option);
    /// True once the question is answered or withdrawn, and false if `deadline` comes first.
    [[nodiscard]] bool wait_until_settled(std::string_view question_id, WallTime deadline);
    /// Removes the question, and returns the option picked, if any.
    std::optional<std::size_t> close_question(std::string_view question_id);

    /// The items that have not expired by `now`.
    [[nodiscard]] Contents contents(WallTime now) const;
    /// Changes whenever an item is added or removed, but not when an item expires.
    [[nodiscard]] int version() const;

private:
    template <class Item>
    [[nodiscard]] Result<std::string> add_or_replace(std::vector<Item>& items, Item item, std::size_t limit,
                                                     std::string_view kind, std::string_view remedy);
    [[nodiscard]] bool is_open(std::string_view question_id) const;

    mutable std::mutex mutex_;
    std::condition_variable settled_;
    Contents contents_;
    std::optional<std::size_t> picked_;
    int ids_made_ = 0;
    int version_ = 0;
};

}  // namespace sandtable::match
