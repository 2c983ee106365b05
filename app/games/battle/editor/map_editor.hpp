#pragma once

#include "app/games/battle/editor/map_document.hpp"
#include "app/games/battle/editor/map_edit.hpp"
#include "app/games/battle/input/debug_overlays.hpp"
#include "app/shell/viewports.hpp"
#include "sim/battle/content/map_lint.hpp"

namespace sandtable::app {

enum class Tool : std::uint8_t { select, hill, woods, river, ford, regiment };
inline constexpr std::array<std::string_view, 6> tool_names{"select", "hill", "woods", "river", "ford", "regiment"};
inline constexpr std::array<Key, 6> tool_keys{'v', 'h', 'w', 'r', 'f', 'u'};

/// A spot on the selected piece that can be dragged.
struct Grip {
    enum class Kind : std::uint8_t { place, size, facing, new_bend };
    Kind kind = Kind::place;
    Piece piece;
    Point point;
};

/// Everything that the person at the map editor has in hand. It knows no window, so that a test can draw through it.
class Editor {
public:
    /// `seats` is for a map that is no scenario.
    Editor(Document document, std::size_t seats);

    /// As `Viewfinder::set_window`.
    void set_window(glm::vec2 size, const Rect& area, const Rect& stage);
    /// Catches the picture up with the draft. True if there is something new to show.
    bool advance(float seconds);
    /// A key, or the pointer's doings on the table.
    void handle(const InputEvent& event);
    /// The pointer is over a panel.
    void point_off_field();

    void take_tool(Tool tool);
    void select(std::optional<Piece> piece) { selected_ = piece; }
    /// Makes one step of what `change` does. False if it is refused, and then the user is told why.
    bool edit(const std::function<void(MapEdit&)>& change);
    bool replace_map(const battle::Map& map);
    void erase_selected();
    void set_seats(std::size_t seats);
    void toggle_mirror() { mirrors_ = !mirrors_; }
    void undo();
    void redo();
    void tell(std::string text);

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const battle::Map& map() const { return document_.draft().map(); }
    [[nodiscard]] const battle::Rulebook& rules() const { return *document_.draft().rules(); }
    [[nodiscard]] std::size_t seats() const { return map().armies.empty() ? seats_ : map().armies.size(); }
    [[nodiscard]] bool mirrors() const { return mirrors_; }
    [[nodiscard]] Tool tool() const { return tool_; }
    /// Empty once the piece has gone from the map.
    [[nodiscard]] std::optional<Piece> selected() const;
    [[nodiscard]] std::optional<Piece> pointed_at() const;
    [[nodiscard]] std::vector<Grip> grips() const;
    /// Where a click would put something.
    [[nodiscard]] std::optional<Point> cursor() const { return cursor_; }
    [[nodiscard]] const std::vector<Point>& river_so_far() const { return river_so_far_; }
    /// Of a regiment, even one that its player deploys.
    [[nodiscard]] Pose pose_of(Piece regiment) const;
    [[nodiscard]] const std::vector<content::MapWarning>& warnings() const { return warnings_; }
    /// The last thing that the user was told. It stays until the next step.
    [[nodiscard]] const std::string& message() const { return message_; }

    [[nodiscard]] Instruments& instruments() { return instruments_; }
    [[nodiscard]] const Instruments& instruments() const { return instruments_; }
    [[nodiscard]] Viewfinder& viewfinder() { return viewfinder_; }
    [[nodiscard]] const Viewfinder& viewfinder() const { return viewfinder_; }
    [[nodiscard]] const Pane& pane() const { return viewfinder_.panes().front(); }

    /// What the regiment tool puts down.
    Seat recruiting_for;
    battle::UnitIndex recruit_type = 0;

private:
    /// From a press to its release. Each motion starts again from `before`, so that nothing drifts.
    struct Drag {
        Grip grip;
        battle::Map before;
        glm::vec2 pressed_at;
        Point pressed_on;
        bool has_moved = false;
    };

    [[nodiscard]] Draft& draft() { return document_.draft(); }
    [[nodiscard]] MapEdit edit_of(const battle::Map& map) const { return {map, seats(), mirrors_}; }
    bool note(const Result<>& outcome);
    void restage();

    [[nodiscard]] bool handle_key(const InputEvent& event);
    void escape();
    void select_next(bool backwards);
    void adjust_selected(const InputEvent& event);

    [[nodiscard]] bool press(glm::vec2 pixel);
    [[nodiscard]] bool pick_up(glm::vec2 pixel);
    void put_down(glm::vec2 pixel, Point place);
    void drag_to(glm::vec2 pixel);
    void extend_river(glm::vec2 pixel, Point place);
    void finish_river();
    void give_order(glm::vec2 pixel);
    [[nodiscard]] std::optional<Grip> grip_at(glm::vec2 pixel) const;
    [[nodiscard]] std::optional<Piece> piece_at(glm::vec2 pixel) const;
    [[nodiscard]] Point ground_at(glm::vec2 pixel) const;

    Document document_;
    std::size_t seats_;
    bool mirrors_ = false;
    Tool tool_ = Tool::select;
    std::optional<Piece> selected_;
    std::optional<Drag> drag_;
    std::vector<Point> river_so_far_;
    std::optional<glm::vec2> pointer_;
    std::optional<Point> cursor_;
    std::string message_;

    Instruments instruments_;
    Viewfinder viewfinder_;
    std::shared_ptr<BattleScene> scene_;
    std::vector<content::MapWarning> warnings_;
    /// The draft's version and the seats, as the scene shows them.
    std::pair<int, std::size_t> staged_{-1, 0};
};

}  // namespace sandtable::app
