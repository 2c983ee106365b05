#pragma once

#include <cstdint>

namespace sandtable::app {

/// What a button or a key asks the window to do. `MenuDispatcher` carries it out.
enum class MenuChoice : std::uint8_t {
    none,
    /// Closes the dialog in front.
    close,
    new_match,
    rematch,
    /// A rematch in which the bots that lost are one level harder.
    next_level,
    challenges,
    /// Plays the challenge after the one that has ended.
    next_challenge,
    briefing,
    rooms,
    settings,
    help,
    key_bindings,
    invite,
    result,
    replays,
    ratings,
    /// Watches the room's own match from its start.
    watch_replay,
    /// Saves the match that is shown as a video or a web page.
    export_match,
    go_live,
    play_from_here,
    /// Plays on from the end of an unfinished replay.
    resume,
    /// Opens the editor on the map that it already has, or else on the map that is shown.
    edit,
    edit_this_map,
    edit_from_here,
    /// Opens or closes the Lua console.
    console,
    /// Saves the moment on show as the start of a check.
    save_check,
};

}  // namespace sandtable::app
