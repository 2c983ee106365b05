#include "app/shell/replies_to_agents.hpp"

#include "sim/core/text.hpp"

namespace sandtable::app {

bool answer_question(MatchController& controller, std::optional<std::size_t> option) {
    MatchPresenter& presenter = controller.presenter();
    const VisibleOverlays overlays = presenter.overlays(presenter.scene());
    if (overlays.questions.empty()) return false;
    const auto& question = overlays.questions.front();
    return presenter.room().send(command::AnswerQuestion{question.author->agent_id, question->id, option}).has_value();
}

bool handle_answer_key(MatchController& controller, const InputEvent& event) {
    if (!event.modifiers.alt || event.key < '0' || event.key > '9') return false;
    return answer_question(controller,
                           event.key == '0' ? std::nullopt : std::optional(static_cast<std::size_t>(event.key - '1')));
}

void click_agent_button(MatchController& controller, const AuthoredItem<match::OverlayButton>& button) {
    controller.send(command::ClickButton{button.author->agent_id, *button.item, controller.presenter().own_army()});
}

void send_chat(MatchController& controller, std::string_view words, bool only_to_own_army) {
    const MatchPresenter& presenter = controller.presenter();
    if (trimmed(words).empty() || !presenter.is_live() || presenter.is_curtained()) return;
    controller.send(command::Chat{presenter.own_army(), std::string(words), only_to_own_army});
}

}  // namespace sandtable::app
