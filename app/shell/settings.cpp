#include "app/shell/settings.hpp"

#include <nlohmann/json.hpp>

#include "app/players/player_options.hpp"
#include "app/shell/key_catalog.hpp"
#include "sim/core/json/json_cursor.hpp"
#include "sim/core/seat.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

constexpr int settings_format = 1;

/// "automatic", and then the name of each `GraphicsQuality`.
Words quality_names() {
    return {"automatic", "light", "full"};
}

match::SeatSetup read_last_seat(const JsonCursor& node) {
    if (auto player = players::hosted_player_named_in(node.text(400)))
        return {match::SeatKind::agent, "", std::move(*player)};
    return {static_cast<match::SeatKind>(node.choice({"human", "agent", "bot"}))};
}

Settings::LastMatch read_last_match(const JsonCursor& node) {
    node.allow_keys({"game", "map", "clock", "seats"});
    Settings::LastMatch last{
        std::nullopt, static_cast<match::ClockKind>(node["clock"].choice({"realtime", "lockstep"})), {}};
    if (const auto game = node.find("game")) last.game = game->text(40);
    if (const auto map = node.find("map")) last.map = map->text(4096);
    for (const JsonCursor& seat : node["seats"].items(min_seats, max_seats)) last.seats.push_back(read_last_seat(seat));
    return last;
}

KeyChord read_chord(const JsonCursor& node) {
    const std::string text = node.text(40);
    const auto chord = KeyChord::parse(text);
    if (!chord) node.fail(in_quotes(text) + R"( is no key. Write a key as "K", "Ctrl+Space" or "No key".)");
    if (const auto use = fixed_use_of(*chord)) node.fail(*use);
    return *chord;
}

void read_controls(const JsonCursor& root, Settings& settings) {
    if (const auto scrolling = root.find("edge_scrolling")) settings.edge_scrolling = scrolling->flag();
    if (const auto preset = root.find("key_preset"))
        settings.keys.preset = static_cast<KeyPreset>(preset->choice(key_preset_names));
    if (const auto keys = root.find("keys")) {
        for (const auto& [action, chord] : keys->members()) settings.keys.changes[action] = read_chord(chord);
    }
}

/// Leaves out what is at its default, so that an earlier version can still read the file.
void write_controls(const Settings& settings, Json& json) {
    if (settings.edge_scrolling) json["edge_scrolling"] = true;
    if (settings.keys.preset != KeyPreset::classic)
        json["key_preset"] = key_preset_names[std::to_underlying(settings.keys.preset)];
    for (const auto& [action, chord] : settings.keys.changes) json["keys"][action] = chord.text();
}

Json json_of(const Settings& settings) {
    Json json{{"format", settings_format},
              {"quality", quality_names()[settings.quality ? std::to_underlying(*settings.quality) + 1U : 0]},
              {"banners", settings.banners},
              {"order_arrows", settings.order_arrows}};
    write_controls(settings, json);
    if (const auto& last = settings.last_match) {
        Words seats;
        for (const match::SeatSetup& seat : last->seats)
            seats.push_back(seat.player.empty() ? name_of(seat.kind) : std::string_view(seat.player));
        json["last_match"] = {{"game", last->game},
                              {"map", last->map ? Json(*last->map) : Json()},
                              {"clock", name_of(last->clock)},
                              {"seats", seats}};
        if (last->game.empty()) json["last_match"].erase("game");
    }
    return json;
}

}  // namespace

Result<Settings> load_settings(const std::filesystem::path& file) {
    Settings settings;
    if (std::error_code ignored; !exists(file, ignored)) return settings;
    const auto read = read_document(file.string(), os::read_file(file), settings_format, [&](const JsonCursor& root) {
        root.allow_keys(
            {"format", "quality", "banners", "order_arrows", "last_match", "edge_scrolling", "key_preset", "keys"});
        if (const auto quality = root.find("quality")) {
            if (const std::size_t index = quality->choice(quality_names()); index > 0)
                settings.quality = static_cast<GraphicsQuality>(index - 1);
        }
        if (const auto banners = root.find("banners")) settings.banners = banners->flag();
        if (const auto arrows = root.find("order_arrows")) settings.order_arrows = arrows->flag();
        read_controls(root, settings);
        if (const auto last = root.find("last_match")) settings.last_match = read_last_match(*last);
    });
    if (!read) return pass_on(read);
    return settings;
}

Result<> save_settings(const std::filesystem::path& file, const Settings& settings) {
    if (const auto kept = load_settings(file); !kept) {
        return refuse(error::bad_file,
                      "Settings are not saved until the file is fixed or deleted. " + kept.error().message);
    }
    const auto saved =
        os::write_file(file, json_of(settings).dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    if (saved) return {};
    return refuse(error::bad_file, saved.error().message + " --data-dir picks another folder.");
}

}  // namespace sandtable::app
