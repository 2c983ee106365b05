#pragma once

#include <atomic>
#include <future>

#include "app/players/hosted_players.hpp"
#include "app/players/player_search.hpp"
#include "app/shell/dialogs/dialog.hpp"
#include "app/ui/text_field.hpp"

namespace sandtable::app {

/// Lists the models that can play on this machine, and lets the user test one, choose one, or give a missing key. It
/// starts to look when it is made, and only Test spends anything.
class ModelPicker final : public Dialog {
public:
    /// Gets the `SeatSetup::player` that was chosen. It is ready to be seated.
    using ChoiceHandler = std::function<void(const std::string& player, MatchController& controller)>;

    ModelPicker(players::HostedPlayers& players, std::string title, bool offers_clients, ChoiceHandler on_choice);
    ~ModelPicker() override { is_closing_ = true; }
    ModelPicker(const ModelPicker&) = delete;
    ModelPicker& operator=(const ModelPicker&) = delete;

    /// Says why the list has opened by itself.
    void show_problem(std::string message) { show_message(std::move(message), ui::danger); }

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    bool back_out() override;
    [[nodiscard]] bool is_typing(const MatchPresenter& /*presenter*/) const override { return true; }
    [[nodiscard]] bool is_busy() const override { return search_.valid() || check_.valid(); }

private:
    /// A player, or a source that offers none.
    struct Row {
        std::string name;
        const players::PlayerSource* source;
    };

    void start_search();
    [[nodiscard]] std::vector<Row> matching_rows() const;
    [[nodiscard]] MenuChoice activate(const Row& row, MatchController& controller);
    void start_check(const std::string& player, bool is_test);
    [[nodiscard]] MenuChoice finish_check(MatchController& controller);
    [[nodiscard]] MenuChoice choose(const Result<std::string>& player, MatchController& controller);
    void show_message(std::string message, Colour colour);
    void use_key(bool saves);
    [[nodiscard]] std::optional<std::size_t> draw_rows(const ui::Panel& panel, const Rect& box,
                                                       std::span<const Row> rows);
    void draw_key_field(const ui::Panel& panel, Rect line);

    players::HostedPlayers* players_;
    std::string title_;
    bool offers_clients_;
    ChoiceHandler on_choice_;
    std::vector<players::PlayerSource> sources_;
    ui::TextField filter_;
    ui::TextField key_;
    /// The variable whose key is being typed. Empty while the key's field is hidden.
    std::string key_variable_;
    std::size_t chosen_ = 0;
    bool scrolls_to_chosen_ = false;
    std::string message_;
    Colour message_colour_ = ui::muted;
    bool check_is_test_ = false;
    /// Declared before the futures, whose destructors wait for threads that read it.
    std::atomic<bool> is_closing_ = false;
    std::future<std::vector<players::PlayerSource>> search_;
    std::future<Result<players::ModelProfile>> check_;
};

}  // namespace sandtable::app
