#include "app/shell/dialogs/dialog_stack.hpp"

#include <algorithm>

namespace sandtable::app {

void DialogStack::pop() {
    if (!empty()) dialogs_.pop_back();
}

void DialogStack::close_stale(const MatchPresenter& presenter) {
    std::erase_if(dialogs_, [&](const auto& dialog) { return !dialog->may_stay_open(presenter); });
}

bool DialogStack::delays_result() const {
    return std::ranges::any_of(dialogs_, &Dialog::delays_result);
}

MenuChoice DialogStack::draw(MatchController& controller) {
    return empty() ? MenuChoice::none : dialogs_.back()->draw(controller);
}

MenuChoice DialogStack::handle_key(const InputEvent& event, MatchController& controller) {
    if (empty()) return MenuChoice::none;
    if (event.key != key::escape) return dialogs_.back()->handle_key(event, controller);
    return dialogs_.back()->back_out() ? MenuChoice::none : MenuChoice::close;
}

}  // namespace sandtable::app
