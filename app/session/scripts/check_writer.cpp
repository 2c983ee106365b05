#include "app/session/scripts/check_writer.hpp"

#include <algorithm>
#include <cctype>
#include <chrono>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/session/scripts/check_runner.hpp"
#include "sim/core/shell_quoting.hpp"
#include "sim/match/host.hpp"
#include "sim/os/append_file.hpp"
#include "sim/os/files.hpp"
#include "sim/os/paths.hpp"
#include "sim/replay/line_codec.hpp"
#include "sim/replay/resimulate.hpp"

namespace sandtable::app {
namespace {

namespace fs = std::filesystem;

bool is_safe_in_file_name(char character) {
    return static_cast<unsigned char>(character) < 128 && std::isalnum(static_cast<unsigned char>(character)) != 0;
}

/// Waits for the recording, which lags its match by up to half a second, to reach `time`.
Result<std::string> recording_until(const std::shared_ptr<const replay::ReplayBuffer>& recording, Ticks time,
                                    GameList games) {
    constexpr int max_tries = 20;
    for (int tries = 0; tries < max_tries; ++tries) {
        // Also before the first try, since orders that were given in a pause have the time of the tick before them.
        std::this_thread::sleep_for(std::chrono::milliseconds(700));
        const auto playback = replay::Playback::follow(recording, replay_formats(games));
        if (!playback || playback->replay().moments().back().time < time) continue;
        const std::vector<replay::Moment>& moments = playback->replay().moments();
        const auto later = std::ranges::upper_bound(moments, time, {}, &replay::Moment::time);
        return replay_until(playback->replay(), static_cast<std::size_t>(later - moments.begin()) - 1);
    }
    return refuse(error::unavailable, "The match's recording does not reach this moment.");
}

/// Such as "two-fords-1m05s". It needs no quoting anywhere, whatever the map is called.
std::string check_stem(std::string_view title, Ticks time) {
    std::string stem;
    for (const char character : title.substr(0, 40)) {
        if (is_safe_in_file_name(character)) {
            stem += static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
        } else if (!stem.empty() && !stem.ends_with('-')) {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) stem.pop_back();
    const auto seconds = static_cast<int>(time.amount());
    return fmt::format("{}-{}m{:02}s", stem.empty() ? "check" : stem, seconds / 60, seconds % 60);
}

/// A check's two files.
struct CheckFiles {
    fs::path script;
    fs::path replay;
};

/// Creates both files empty, under a name that neither has yet.
Result<CheckFiles> create_check_files(const fs::path& folder, const std::string& stem) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    const bool has_folder = !failure;
    for (int number = 1; has_folder && (!failure || failure == std::errc::file_exists); ++number) {
        const std::string name = number == 1 ? stem : fmt::format("{}-{}", stem, number);
        CheckFiles files{folder / (name + ".lua"), folder / (name + std::string(replay::file_ending))};
        if (const auto script = os::AppendFile::create_new(files.script); !script) {
            failure = script.error();
            continue;
        }
        const auto replay = os::AppendFile::create_new(files.replay);
        if (replay) return files;
        fs::remove(files.script, failure);
        failure = replay.error();
    }
    return refuse(error::bad_file, fmt::format("Nothing can be saved in {}: {}.", folder.string(), failure.message()));
}

std::string check_heading(const CheckFiles& files, const replay::Replay& replay,
                          std::span<const match::SeatSetup> seats) {
    std::vector<std::string> bots;
    for (const match::SeatSetup& seat : seats) bots.push_back("bot:" + printable(seat.bot, 40));
    return fmt::format(
        "-- A check that starts at {} of a match on {}.\n"
        "-- Run it with `sandtable script {}`, and keep {} beside it.\n"
        "-- It plays on that replay's map and rules, unless you add --map FILE or --rules FILE.\n"
        "{} --from {} --seats {}\n\n",
        clock_text(replay.moments().back().time.amount()), in_quotes(replay.header().record.title),
        files.script.filename().string(), files.replay.filename().string(), check_options_prefix,
        files.replay.filename().string(), fmt::join(bots, ","));
}

/// Plays on from the saved replay as `sandtable script` will, so that the generator's asserts hold there.
Result<> fill_check_files(const CheckFiles& files, const std::string& replay_text, const std::string& generator,
                          GameList games) {
    if (auto saved = os::write_file(files.replay, replay::GzipWriter().compress(replay_text, true)); !saved)
        return saved;
    const auto playback = replay::Playback::open(files.replay, replay_formats(games));
    if (!playback) return pass_on(playback);
    const std::size_t last = playback->replay().moments().size() - 1;
    const std::vector<match::SeatSetup> seats = seats_for_check(replay::seats_at(playback->replay(), last));
    auto setup = replay::branch(*playback, last, seats, {});
    if (!setup) return pass_on(setup);
    match::Host host;
    const auto room_id = host.open_room(std::move(*setup));
    if (!room_id) return pass_on(room_id);

    std::string code = check_heading(files, playback->replay(), seats);
    const auto outcome = run_check(host, *room_id, generator, {.print = [&](std::string_view text) { code += text; }});
    return outcome.result ? os::write_file(files.script, code) : pass_on(outcome.result);
}

}  // namespace

std::string replay_until(const replay::Replay& replay, std::size_t moment) {
    return replay::header_line(replay.header()) + replay.text_until(moment) + replay::end_line();
}

Result<fs::path> write_check(const CheckSource& source, GameList games, const fs::path& folder) {
    const auto text = source.recording ? recording_until(source.recording, source.time, games) : source.replay_text;
    if (!text) return pass_on(text);
    const auto header = replay::read_header(std::string_view(*text).substr(0, text->find('\n')));
    if (!header) return pass_on(header);
    std::error_code ignored;
    const auto files = create_check_files(absolute(folder, ignored), check_stem(header->record.title, source.time));
    if (!files) return pass_on(files);
    const auto filled = fill_check_files(*files, *text, source.generator, games);
    if (filled) return files->script;
    fs::remove(files->script, ignored);
    fs::remove(files->replay, ignored);
    return pass_on(filled);
}

std::string command_for_check(const fs::path& file) {
    const std::string program = os::terminal_executable_path().string();
    return shell_command(usual_shell,
                         std::vector<std::string>{program.empty() ? "sandtable" : program, "script", file.string()});
}

}  // namespace sandtable::app
