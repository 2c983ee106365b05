#pragma once

#include <memory>
#include <vector>

#include "app/shell/dialogs/dialog.hpp"

namespace sandtable::app {

/// The main window's open dialogs. Only the one in front is drawn, and closing it brings back the one behind.
class DialogStack {
public:
    /// Closes the others. The caller may keep the pointer, to open the dialog again as it was left.
    void open(std::shared_ptr<Dialog> dialog) { dialogs_ = {std::move(dialog)}; }
    /// In front of the others, for a question or a message that interrupts them.
    void push(std::shared_ptr<Dialog> dialog) { dialogs_.push_back(std::move(dialog)); }
    void pop();
    void clear() { dialogs_.clear(); }
    /// Closes each dialog that may not stay open.
    void close_stale(const MatchPresenter& presenter);

    [[nodiscard]] bool empty() const { return dialogs_.empty(); }
    template <class Kind>
    [[nodiscard]] bool has_in_front() const {
        return !empty() && dynamic_cast<const Kind*>(dialogs_.back().get()) != nullptr;
    }
    [[nodiscard]] bool shows_timer(const MatchPresenter& presenter) const {
        return !empty() && dialogs_.back()->shows_timer(presenter);
    }
    [[nodiscard]] bool is_typing(const MatchPresenter& presenter) const {
        return !empty() && dialogs_.back()->is_typing(presenter);
    }
    [[nodiscard]] bool is_busy() const { return !empty() && dialogs_.back()->is_busy(); }
    [[nodiscard]] bool delays_result() const;

    [[nodiscard]] MenuChoice draw(MatchController& controller);
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller);

private:
    std::vector<std::shared_ptr<Dialog>> dialogs_;
};

}  // namespace sandtable::app
