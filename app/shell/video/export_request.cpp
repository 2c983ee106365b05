#include "app/shell/video/export_request.hpp"

#include <utility>

#include <fmt/format.h>

#include "sim/replay/replay_buffer.hpp"

namespace sandtable::app {

Result<ExportSource> export_source_of(const MatchPresenter& presenter) {
    ExportSource source{{}, presenter.viewer(), presenter.status().time, true};
    if (const ReplayClient* replay = presenter.replay_client()) {
        source.replay = replay->playback().file();
        source.is_at_end = source.time >= replay->playback().replay().moments().back().time;
    } else if (!presenter.may_see_all()) {
        return refuse(error::forbidden,
                      "An export would show what the fog hides, so it waits until the match is over.");
    } else if (const auto recording = presenter.room().connection().recording()) {
        source.replay = recording->file_status().path;
    }
    if (source.replay.empty())
        return refuse(error::unavailable, "This match's replay is not saved, so it cannot be exported.");
    std::error_code ignored;
    source.replay = absolute(source.replay, ignored);
    return source;
}

std::filesystem::path export_file_for(const ExportSource& source, ExportPart part, ExportFormat format,
                                      const std::filesystem::path& folder) {
    std::filesystem::path replay_name = source.replay.stem();
    if (replay_name.extension() == ".jsonl") replay_name = replay_name.stem();
    std::string stem = replay_name.string();
    if (format != ExportFormat::html) {
        if (source.viewer) stem += fmt::format("-{}", source.viewer->colour());
        if (part == ExportPart::highlights) stem += "-highlights";
        if (part == ExportPart::from_here) stem += fmt::format("-at-{:.0f}s", source.time.amount());
    }
    const std::string_view ending = export_format_names[std::to_underlying(format)];
    std::error_code ignored;
    std::filesystem::path file = folder / fmt::format("{}.{}", stem, ending);
    for (int number = 2; exists(file, ignored); ++number) file = folder / fmt::format("{}-{}.{}", stem, number, ending);
    return absolute(file, ignored);
}

std::vector<std::string> export_arguments(const ExportSource& source, ExportPart part, ExportFormat format,
                                          const std::filesystem::path& file) {
    if (format == ExportFormat::html) return {source.replay.string(), "--html", file.string()};
    std::vector<std::string> arguments{source.replay.string(), "--video", file.string()};
    if (source.viewer) arguments.insert(arguments.end(), {"--view", std::to_string(source.viewer->number())});
    if (part == ExportPart::highlights) arguments.emplace_back("--highlights");
    if (part == ExportPart::from_here) {
        arguments.insert(arguments.end(), {"--at", fmt::format("{}", source.time.amount()), "--until",
                                           fmt::format("{}", (source.time + export_clip_length).amount())});
    }
    return arguments;
}

}  // namespace sandtable::app
