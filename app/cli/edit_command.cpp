#include "app/cli/edit_command.hpp"

#include "app/games/battle/editor/ui/battle_editor.hpp"
#include "app/games/battle/setup/map_identity.hpp"
#include "app/games/registry.hpp"
#include "app/shell/window/main_loop.hpp"
#include "app/shell/window/main_window.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::app {

Result<> run_edit_command(MatchFlags flags, bool port_is_default) {
    const auto source = std::exchange(flags.map, std::nullopt);
    const auto options = options_from(flags, "human,bot");
    if (!options) return pass_on(options);
    const auto window = Window::open();
    if (!window) return refuse(window.error().code, window.error().message + " `sandtable check` needs no window.");
    const auto session = Session::open_in_the_lobby(*options, port_is_default);
    if (!session) return pass_on(session);
    const std::uint64_t seed = options->match.seed.value_or(os::random_seed());
    if (source) warn_if_map_is_ambiguous((*session)->options().asset_paths(), *source);
    auto to_edit =
        source ? load_map_to_edit(**session, *source, seed, min_seats) : blank_map_to_edit(**session, min_seats);
    if (!to_edit) return pass_on(to_edit);
    return run_window(**window, **session, game_modules(), [&](MainWindow& main_window) {
        EditorMode& mode = main_window.editor_mode();
        dynamic_cast<BattleEditor&>(mode.editor()).edit(std::move(*to_edit));
        mode.show();
    });
}

}  // namespace sandtable::app
