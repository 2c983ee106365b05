#pragma once

#include <filesystem>
#include <future>
#include <optional>

#include "app/session/scripts/check_writer.hpp"
#include "app/shell/dialogs/dialog.hpp"

namespace sandtable::app {

/// The moment on show. Refused for a player who is under the fog, and where no match can go on from it.
[[nodiscard]] Result<CheckSource> check_source_of(MatchController& controller);

/// Saves a check on another thread, and then says where it is and how to run it.
class SaveCheckDialog final : public Dialog {
public:
    SaveCheckDialog(CheckSource source, GameList games, std::filesystem::path folder);

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] bool is_busy() const override { return saving_.valid(); }
    [[nodiscard]] bool delays_result() const override { return true; }
    /// Whether the thread is still at work. The destructor would wait for it.
    [[nodiscard]] bool is_saving() const;

private:
    std::future<Result<std::filesystem::path>> saving_;
    std::optional<Result<std::filesystem::path>> saved_;
    bool has_copied_ = false;
};

}  // namespace sandtable::app
