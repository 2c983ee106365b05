#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/geometry.hpp"
#include "sim/core/result.hpp"
#include "sim/match/wall_time.hpp"

namespace sandtable::match {

/// Something that an agent has put on the screen. Its texts are `printable`.
struct OverlayItem {
    /// The agent's own name for it. Another item of the same kind and id takes its place.
    std::string id = {};
    WallTime shown_at = 0;
    /// With none it stays until it is removed.
    std::optional<WallTime> expires_at = std::nullopt;
};

/// A drawing on the ground.
struct GroundDrawing : OverlayItem {
    enum class Shape : std::uint8_t { text, circle, path };

    Shape shape = Shape::text;
    /// One for a text or a circle.
    std::vector<Point> points = {};
    Length radius = {};
    /// A text's words, or the label of a circle or a path.
    std::string text = {};
    /// 0xRRGGBB.
    std::uint32_t colour = 0;
    /// A circle is tinted within, and a path ends in an arrowhead.
    bool filled = false;
    bool arrow = false;
};

struct OverlayButton : OverlayItem {
    std::string label = {};
};

struct Toast : OverlayItem {
    std::string text = {};
};

/// Its id is that of the regiment that speaks.
struct SpeechBubble : OverlayItem {
    std::string text = {};
};

struct OverlayQuestion : OverlayItem {
    std::string text = {};
    std::vector<std::string> options = {};
};

/// All that one agent has on the screen. Safe to use from any thread.
class Overlay {
public:
    static constexpr std::size_t most_drawings = 64;
    static constexpr std::size_t most_buttons = 6;
    /// A further toast or bubble pushes out the oldest.
    static constexpr std::size_t most_toasts = 3;
    static constexpr std::size_t max_bubbles = 8;

    /// Oldest first.
    struct Contents {
        std::vector<GroundDrawing> drawings;
        std::vector<OverlayButton> buttons;
        std::vector<Toast> toasts;
        std::vector<SpeechBubble> bubbles;
        std::optional<OverlayQuestion> question;
    };

    // Both give the id, which they make up if the item has none, and refuse one too many.
    [[nodiscard]] Result<std::string> draw(GroundDrawing drawing);
    [[nodiscard]] Result<std::string> add(OverlayButton button);
    void add(Toast toast);
    void add(SpeechBubble bubble);

    // With no id, both remove all of their kind. They give how many went.
    std::size_t erase_drawings(const std::optional<std::string>& id);
    std::size_t remove_buttons(const std::optional<std::string>& id);
    /// Withdraws the question too.
    void clear();

    /// Gives the question's id. Refused while another is open.
    [[nodiscard]] Result<std::string> ask(OverlayQuestion question);
    /// For the person at the window. False if that question is no longer open.
    bool answer(std::string_view question_id, std::size_t option);
    /// True once the question is answered or withdrawn, and false if `deadline` comes first.
    [[nodiscard]] bool wait_until_settled(std::string_view question_id, WallTime deadline);
    /// Takes the question down, and gives the option picked, if any.
    std::optional<std::size_t> close_question(std::string_view question_id);

    /// What has not expired by `now`.
    [[nodiscard]] Contents contents(WallTime now) const;
    /// Changes whenever something is added or removed, but not when it expires.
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
