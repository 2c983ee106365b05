#include "app/shell/dialogs/key_bindings_dialog.hpp"

#include <fmt/format.h>

#include "app/input/camera_keys.hpp"
#include "app/input/key_names.hpp"
#include "app/input/list_navigation.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float binding_row_height = 26;
constexpr float binding_column_width = 248;
constexpr float binding_column_gap = 24;

std::string titles_of(const std::vector<KeyCatalog::Entry>& entries) {
    std::vector<std::string> titles;
    for (const KeyCatalog::Entry& entry : entries) titles.push_back(entry.title());
    return join_words(titles, "and");
}

}  // namespace

MenuChoice KeyBindingsDialog::draw(MatchController& /*controller*/) {
    const float width = 4 * binding_column_width + 3 * binding_column_gap + 4 * ui::padding;
    ui::Panel panel("key_bindings_dialog", ui::window_rect().centred({width, 640}), ui::PanelKind::dialog);
    const bool closed = panel.title_bar("Change keys");
    draw_presets(panel);
    Rect foot = panel.rest.cut_bottom(38, ui::gap);
    draw_actions(panel);
    const std::string words = message();
    const bool is_plain = remark_.empty() && !is_listening_ && catalog_.problems(*keys_).empty();
    panel.paragraph(foot, words, ui::body.coloured(is_plain ? ui::muted : ui::accent));
    ui::test_dump::record_fact("keys.message", words);
    return closed ? MenuChoice::close : MenuChoice::none;
}

void KeyBindingsDialog::draw_presets(ui::Panel& panel) {
    Rect row = panel.rest.cut_top(28, 14);
    panel.text(row.cut_left(64), "Preset", ui::strong);
    const auto offer = [&](KeyPreset preset, std::string_view label, std::string_view hint) {
        const std::string name = fmt::format("preset.{}", key_preset_names[std::to_underlying(preset)]);
        if (!panel.button(row.cut_left(96, ui::narrow_gap), name, label,
                          {.selected = *keys_ == KeyBindings{preset}, .hint = hint}))
            return;
        if (!keys_->changes.empty()) before_preset_ = *keys_;
        *keys_ = {preset};
        back_out();
    };
    offer(KeyPreset::classic, "Classic", name_keys("<A> attacks and <D> defends. <Ctrl> and the arrow keys pan"));
    offer(KeyPreset::wasd, "WASD", wasd_preset_summary());
    if (before_preset_ && panel.button(row.cut_left(170), "preset.undo", "Bring my keys back")) {
        *keys_ = *before_preset_;
        before_preset_.reset();
    }
}

void KeyBindingsDialog::draw_actions(const ui::Panel& panel) {
    const std::vector<KeyCatalog::Entry>& entries = catalog_.entries();
    Rect columns = panel.rest;
    Rect column;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const std::string_view group = entries[index].group;
        if (index == 0 || group != entries[index - 1].group) {
            const auto rows = static_cast<float>(std::ranges::count(entries, group, &KeyCatalog::Entry::group) + 1);
            column.cut_top(ui::gap);
            if (rows * binding_row_height > column.size().y)
                column = columns.cut_left(binding_column_width, binding_column_gap);
            panel.text(column.cut_top(binding_row_height), group, ui::label.coloured(ui::accent));
        }
        draw_action(panel, column.cut_top(binding_row_height - ui::tight_gap, ui::tight_gap), index);
    }
}

void KeyBindingsDialog::draw_action(const ui::Panel& panel, Rect row, std::size_t index) {
    const KeyCatalog::Entry& entry = catalog_.entries()[index];
    const KeyChord chord = keys_->chord_of(entry.action);
    const std::string name = fmt::format("bind.{}", entry.action.id);
    const Rect box = row.cut_right(92, ui::narrow_gap);
    if (panel.button(box, name, "", {.selected = chosen_ == index})) listen_for(index);
    Colour colour = chord.is_bound() ? ui::foreground : ui::muted;
    if (!catalog_.conflicts(*keys_, entry, chord).empty()) colour = ui::danger;
    panel.text(box, is_listening_ && chosen_ == index ? "Press a key" : chord_name(chord),
               ui::label.coloured(colour).centred());
    panel.text(row, entry.action.label, ui::small);
    ui::test_dump::record_fact(name, chord_name(chord));
}

std::string KeyBindingsDialog::message() const {
    if (!remark_.empty()) return remark_;
    if (is_listening_ && chosen_) {
        return fmt::format("Press a key for {}, alone or with {}. Backspace leaves it with no key, and Esc cancels.",
                           catalog_.entries()[*chosen_].title(), name_keys("<Ctrl> or <Alt>"));
    }
    if (const auto problems = catalog_.problems(*keys_); !problems.empty()) return problems.front();
    return "Click a key to change it. Esc, Enter, Tab, the arrows, the digits, F1 to F9 and the menu's shortcuts are "
           "fixed, and the map editor has keys of its own.";
}

void KeyBindingsDialog::listen_for(std::size_t index) {
    back_out();
    chosen_ = index;
    is_listening_ = true;
}

bool KeyBindingsDialog::back_out() {
    contested_.reset();
    remark_.clear();
    return std::exchange(is_listening_, false);
}

MenuChoice KeyBindingsDialog::handle_key(const InputEvent& event, MatchController& /*controller*/) {
    if (is_listening_) {
        take_key(event.key == key::backspace || event.key == key::erase ? KeyChord{} : KeyChord::of(event));
    } else if (event.key == key::enter) {
        listen_for(chosen_.value_or(0));
    } else if (const auto row = row_after_key(event.key, chosen_.value_or(0), catalog_.entries().size())) {
        chosen_ = chosen_ ? *row : 0;
    }
    return MenuChoice::none;
}

void KeyBindingsDialog::take_key(KeyChord chord) {
    const KeyCatalog::Entry& entry = catalog_.entries()[chosen_.value_or(0)];
    const bool is_second_press = std::exchange(contested_, chord) == chord;
    if (const auto use = fixed_use_of(chord)) {
        remark_ = *use + " Press another key, or Esc.";
        return;
    }
    const auto others = catalog_.conflicts(*keys_, entry, chord);
    if (!others.empty() && !is_second_press) {
        remark_ =
            fmt::format("{0} is the key of {1}. Press {0} again to take it for {2}, or press another key, or Esc.",
                        chord_name(chord), titles_of(others), entry.action.label);
        return;
    }
    catalog_.rebind(*keys_, entry, chord);
    back_out();
    if (!others.empty())
        remark_ = fmt::format("{} now {} no key.", titles_of(others), others.size() == 1 ? "has" : "have");
}

}  // namespace sandtable::app
