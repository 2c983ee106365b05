#pragma once

#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/key_catalog.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// Chooses a preset of keys, and rebinds single actions.
class KeyBindingsDialog final : public Dialog {
public:
    /// `keys` must outlive the dialog.
    KeyBindingsDialog(KeyBindings& keys, GameModules games) : keys_(&keys), catalog_(games) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    /// The list keys choose an action, and Enter asks for its key.
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    bool back_out() override;
    [[nodiscard]] bool is_typing(const MatchPresenter& /*presenter*/) const override { return is_listening_; }

private:
    void draw_presets(ui::Panel& panel);
    void draw_actions(const ui::Panel& panel);
    void draw_action(const ui::Panel& panel, Rect row, std::size_t index);
    void listen_for(std::size_t index);
    void take_key(KeyChord chord);
    [[nodiscard]] std::string message() const;

    KeyBindings* keys_;
    KeyCatalog catalog_;
    /// An index into the catalog's entries.
    std::optional<std::size_t> chosen_;
    bool is_listening_ = false;
    /// A key of another action that was pressed once. A second press takes it.
    std::optional<KeyChord> contested_;
    /// The keys before the last click on a preset, which discards the user's own changes.
    std::optional<KeyBindings> before_preset_;
    std::string remark_;
};

}  // namespace sandtable::app
