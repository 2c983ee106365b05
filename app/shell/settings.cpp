#include "app/shell/settings.hpp"

#include <nlohmann/json.hpp>

#include "app/players/player_options.hpp"
#include "app/shell/key_catalog.hpp"
#include "sim/core/json/json_cursor.hpp"
#include "sim/core/seat.hpp"
#include "sim/core/teams.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

/// Format 2 adds `dynamic_resolution`, `interface_size`, `window`, `scrolling`, and keys beyond ASCII.
constexpr int settings_format = 2;

/// "automatic", and then the name of each `GraphicsQuality`.
Words quality_names() {
    return {"automatic", "light", "full"};
}

match::SeatSetup read_last_seat(const JsonCursor& node) {
    if (auto player = players::hosted_player_named_in(node.text(400)))
        return {match::SeatKind::agent, "", std::move(*player)};
    if (const std::string text = node.text(400); text.starts_with("bot:"))
        return {match::SeatKind::bot, text.substr(4)};
    return {static_cast<match::SeatKind>(node.choice({"human", "agent", "bot"}))};
}

Settings::LastMatch read_last_match(const JsonCursor& node) {
    Settings::LastMatch last{
        std::nullopt, static_cast<match::ClockKind>(node["clock"].choice({"realtime", "lockstep"})), {}};
    if (const auto game = node.find("game")) last.game = game->text(40);
    if (const auto map = node.find("map")) last.map = map->text(4096);
    for (const JsonCursor& seat : node["seats"].items(min_seats, max_seats)) last.seats.push_back(read_last_seat(seat));
    if (const auto teams = node.find("teams")) {
        for (const JsonCursor& team : teams->items(min_seats, max_seats))
            last.teams.push_back(team.integer(1, static_cast<int>(max_seats)));
        if (const auto checked = check_teams(last.teams, last.seats.size()); !checked)
            teams->fail(checked.error().message);
    }
    if (const auto evens = node.find("even_points")) last.evens_points = evens->flag();
    if (const auto central = node.find("central_goal")) last.has_central_goal = central->flag();
    return last;
}

WindowPlacement read_window_placement(const JsonCursor& node) {
    constexpr int largest = 100'000;
    WindowPlacement placement{node["width"].integer(1, largest), node["height"].integer(1, largest)};
    if (const auto maximised = node.find("maximised")) placement.maximised = maximised->flag();
    return placement;
}

KeyChord read_chord(const JsonCursor& node) {
    const std::string text = node.text(40);
    const auto chord = KeyChord::parse(text);
    if (!chord) node.fail(in_quotes(text) + R"( is no key. Write a key as "K", "Ctrl+Space" or "No key".)");
    if (const auto use = fixed_use_of(*chord)) node.fail(*use);
    return *chord;
}

/// Reads each entry apart, so that a fault in one costs no other.
class SettingsReader {
public:
    explicit SettingsReader(SettingsFile& file) : settings_(file.settings), warnings_(file.warnings) {}

    void read(const JsonCursor& root) {
        warn_of_unknown_keys(
            root, {"format", "quality", "banners", "order_arrows", "last_match", "edge_scrolling", "key_preset", "keys",
                   "coordinates", "welcomed", "volume", "dynamic_resolution", "interface_size", "window", "scrolling"});
        read_entry(root, "quality", [&](const JsonCursor& node) {
            if (const std::size_t index = node.choice(quality_names()); index > 0)
                settings_.quality = static_cast<GraphicsQuality>(index - 1);
        });
        read_flag(root, "banners", settings_.banners);
        read_flag(root, "order_arrows", settings_.order_arrows);
        read_flag(root, "edge_scrolling", settings_.edge_scrolling);
        read_flag(root, "coordinates", settings_.coordinates);
        read_flag(root, "welcomed", settings_.welcomed);
        read_flag(root, "dynamic_resolution", settings_.dynamic_resolution);
        read_entry(root, "volume", [&](const JsonCursor& node) { settings_.volume = node.integer(0, max_volume); });
        read_entry(root, "interface_size",
                   [&](const JsonCursor& node) { settings_.interface_percent = node.integer(50, 400); });
        read_entry(root, "window", [&](const JsonCursor& node) {
            warn_of_unknown_keys(node, {"width", "height", "maximised"});
            settings_.window = read_window_placement(node);
        });
        read_entry(root, "scrolling", [&](const JsonCursor& node) {
            settings_.scrolling = static_cast<ScrollMode>(node.choice(scroll_mode_names));
        });
        read_entry(root, "key_preset", [&](const JsonCursor& node) {
            settings_.keys.preset = static_cast<KeyPreset>(node.choice(key_preset_names));
        });
        read_entry(root, "keys", [&](const JsonCursor& node) {
            for (const auto& entry : node.members())
                warn_of_fault([&] { settings_.keys.changes.insert_or_assign(entry.first, read_chord(entry.second)); });
        });
        read_entry(root, "last_match", [&](const JsonCursor& node) {
            warn_of_unknown_keys(node, {"game", "map", "clock", "seats", "teams", "even_points", "central_goal"});
            settings_.last_match = read_last_match(node);
        });
    }

private:
    void warn_of_fault(const std::function<void()>& reader) {
        if (const auto done = catch_parse_error(reader); !done) warnings_.push_back(done.error().message);
    }

    void warn_of_unknown_keys(const JsonCursor& node, const Words& known) {
        for (const auto& entry : node.members()) warn_of_fault([&] { node.allow_key(entry.first, known); });
    }

    void read_entry(const JsonCursor& root, std::string_view key,
                    const std::function<void(const JsonCursor&)>& reader) {
        if (const auto node = root.find(key)) warn_of_fault([&] { reader(*node); });
    }

    void read_flag(const JsonCursor& root, std::string_view key, bool& flag) {
        read_entry(root, key, [&](const JsonCursor& node) { flag = node.flag(); });
    }

    Settings& settings_;
    std::vector<std::string>& warnings_;
};

/// Leaves out what is at its default, so that an earlier version can still read the file.
void write_optional_settings(const Settings& settings, Json& json) {
    if (settings.edge_scrolling) json["edge_scrolling"] = true;
    if (settings.coordinates) json["coordinates"] = true;
    if (settings.welcomed) json["welcomed"] = true;
    if (!settings.dynamic_resolution) json["dynamic_resolution"] = false;
    if (settings.interface_percent) json["interface_size"] = *settings.interface_percent;
    if (const WindowPlacement& window = settings.window; window != WindowPlacement())
        json["window"] = {{"width", window.width}, {"height", window.height}, {"maximised", window.maximised}};
    if (settings.volume != Settings().volume) json["volume"] = settings.volume;
    if (settings.scrolling != ScrollMode::automatic)
        json["scrolling"] = scroll_mode_names[std::to_underlying(settings.scrolling)];
    if (settings.keys.preset != KeyPreset::classic)
        json["key_preset"] = key_preset_names[std::to_underlying(settings.keys.preset)];
    for (const auto& [action, chord] : settings.keys.changes) json["keys"][action] = chord.text();
}

bool needs_format_2(const Settings& settings) {
    const bool has_key_beyond_ascii = std::ranges::any_of(settings.keys.changes, [](const auto& change) {
        return change.second.key > key::erase && change.second.key <= key::last_character;
    });
    return has_key_beyond_ascii || settings.scrolling != ScrollMode::automatic || !settings.dynamic_resolution ||
           settings.interface_percent || settings.window != WindowPlacement();
}

Json json_of(const Settings& settings) {
    Json json{{"format", needs_format_2(settings) ? settings_format : 1},
              {"quality", quality_names()[settings.quality ? std::to_underlying(*settings.quality) + 1U : 0]},
              {"banners", settings.banners},
              {"order_arrows", settings.order_arrows}};
    write_optional_settings(settings, json);
    if (const auto& last = settings.last_match) {
        std::vector<std::string> seats;
        for (const match::SeatSetup& seat : last->seats) {
            const std::string kind = std::string(name_of(seat.kind)) + (seat.bot.empty() ? "" : ":" + seat.bot);
            seats.push_back(seat.player.empty() ? kind : seat.player);
        }
        json["last_match"] = {{"game", last->game},
                              {"map", last->map ? Json(*last->map) : Json()},
                              {"clock", name_of(last->clock)},
                              {"seats", seats}};
        if (last->game.empty()) json["last_match"].erase("game");
        if (!last->teams.empty()) json["last_match"]["teams"] = last->teams;
        if (last->evens_points) json["last_match"]["even_points"] = true;
        if (last->has_central_goal) json["last_match"]["central_goal"] = true;
    }
    return json;
}

/// The object's own spelling of `key`.
std::string spelling_in(const Json& object, const std::string& key) {
    for (const auto& [own, value] : object.items()) {
        if (!is_comment_key(own) && normalize_key(own) == normalize_key(key)) return own;
    }
    return key;
}

/// Makes the changes from `before` to `after` in `stored`, and leaves the rest of it alone.
void apply_changes(Json& stored, const Json& before, const Json& after) {
    Json either = before;
    either.update(after);
    for (const auto& [key, value] : either.items()) {
        const std::string stored_key = spelling_in(stored, key);
        if (key == "keys" && stored.value(stored_key, Json()).is_object()) {
            apply_changes(stored[stored_key], before.value(key, Json::object()), after.value(key, Json::object()));
            if (stored[stored_key].empty()) stored.erase(stored_key);
        } else if (!after.contains(key)) {
            stored.erase(stored_key);
        } else if (value != before.value(key, Json()) || !stored.contains(stored_key)) {
            stored[stored_key] = value;
        }
    }
}

/// Also copies the file's JSON to `stored`.
Result<SettingsFile> read_settings_file(const std::filesystem::path& file, Json& stored) {
    SettingsFile contents;
    if (std::error_code ignored; !exists(file, ignored)) return contents;
    const auto read = read_document(file.string(), os::read_file(file), settings_format, [&](const JsonCursor& root) {
        SettingsReader(contents).read(root);
        stored = root.json();
    });
    if (!read) return pass_on(read);
    return contents;
}

}  // namespace

Result<SettingsFile> load_settings(const std::filesystem::path& file) {
    Json stored;
    return read_settings_file(file, stored);
}

Result<> save_settings(const std::filesystem::path& file, const Settings& settings) {
    Json stored = Json::object();
    const auto earlier = read_settings_file(file, stored);
    if (!earlier) {
        return refuse(error::bad_file,
                      "Settings are not saved until the file is fixed or deleted. " + earlier.error().message);
    }
    apply_changes(stored, json_of(earlier->settings), json_of(settings));
    const auto saved = os::write_file(file, stored.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    if (saved) return {};
    return refuse(error::bad_file, saved.error().message + " --data-dir picks another folder.");
}

}  // namespace sandtable::app
