#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/games/battle/editor/editor_files.hpp"
#include "app/input/input_event.hpp"

namespace sandtable::app {

/// The editor's modal dialog: the key list, Open, or a question about unsaved work. Showing one replaces any other.
/// Cancelling closes the dialog and calls nothing.
class EditorDialog {
public:
    using Action = std::function<void()>;

    void show_help();
    void show_open(std::vector<MapListing> maps, std::function<void(const std::string& source)> open);
    /// `save_error` is why the last attempt to save failed, or empty.
    void ask_to_save(std::string_view map_name, std::string_view save_error, Action save, Action discard);
    void ask_to_recover(std::string_view map_name, Action recover, Action discard);
    void close() { *this = {}; }

    [[nodiscard]] bool is_open() const { return kind_ != Kind::none; }
    /// Enter accepts, D discards and Esc cancels.
    void handle(const InputEvent& event);
    void draw();

private:
    enum class Kind : std::uint8_t { none, help, open, unsaved, recovery };
    enum class Answer : std::uint8_t { none, accept, discard, cancel };

    void answer(Answer given);
    [[nodiscard]] Answer draw_question(const char* name, std::string_view title, std::string_view accept_label,
                                       std::string_view cancel_label) const;
    [[nodiscard]] Answer draw_map_list();

    Kind kind_ = Kind::none;
    std::string question_;
    Action on_accept_;
    Action on_discard_;

    std::vector<MapListing> maps_;
    std::size_t chosen_map_ = 0;
    bool scrolls_to_chosen_map_ = false;
    std::function<void(const std::string&)> on_open_;
};

}  // namespace sandtable::app
