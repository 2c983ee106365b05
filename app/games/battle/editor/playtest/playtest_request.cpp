#include "app/games/battle/editor/playtest/playtest_request.hpp"

#include <fmt/format.h>

#include "sim/battle/content/map_file.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

bool plays_alike(battle::Map a, const battle::Map& b) {
    a.name = b.name;
    a.description = b.description;
    a.briefing = b.briefing;
    // A playtest brings its own seeds.
    a.seed = b.seed;
    return a == b;
}

/// Sets the request's saved map, if it can be compared. Returns the note for the user.
std::string add_saved_version(PlaytestRequest& request, const MapDocument& document) {
    const auto& file = document.file() ? document.file() : document.shipped_file();
    if (std::error_code ignored; !file || !exists(*file, ignored))
        return "There is no saved version to compare with. Save this one, and a later playtest shows what your changes "
               "did.";
    const std::string name = printable(file->filename().string(), 60);
    auto saved = content::parse_map(*file, os::read_file(*file), *request.rules);
    if (!saved) return "The saved version has an error, so it is not compared. " + saved.error().message;
    if (plays_alike(*saved, request.map))
        return fmt::format("This map plays the same as {}. Change it and playtest again to see the difference.", name);
    if (!saved->armies.empty() && saved->armies.size() != request.seats) {
        return fmt::format("The saved version has {} seats and this one has {}, so they cannot be compared.",
                           saved->armies.size(), request.seats);
    }
    request.saved_map = std::move(*saved);
    return document.file() ? fmt::format("Before is {} as saved when these games began.", name)
                           : fmt::format("Before is the shipped {}.", name);
}

}  // namespace

PlaytestRequest playtest_request_for(const MapEditor& editor, const PlaytestBots& bots, std::size_t games) {
    const UndoStack& maps = editor.document().undo_stack();
    PlaytestRequest request{maps.committed(), maps.rules(), editor.seats(), bots, games};
    request.comparison_note = add_saved_version(request, editor.document());
    return request;
}

PlaytestChange change_since(const PlaytestRequest& request, const MapEditor& editor, const PlaytestBots& bots) {
    const UndoStack& maps = editor.document().undo_stack();
    if (request.rules != maps.rules() || request.seats != editor.seats() || !plays_alike(request.map, maps.committed()))
        return PlaytestChange::map;
    for (Seat seat; seat.index < request.seats; ++seat.index) {
        if (playtest_bot_of(bots, request.map, seat) != playtest_bot_of(request.bots, request.map, seat))
            return PlaytestChange::bots;
    }
    return PlaytestChange::none;
}

}  // namespace sandtable::app
