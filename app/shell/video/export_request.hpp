#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "app/shell/match_presenter.hpp"

namespace sandtable::app {

/// The part of a match that the window exports.
enum class ExportPart : std::uint8_t { highlights, whole_match, from_here };
/// The kind of file that the window exports.
enum class ExportFormat : std::uint8_t { mp4, webm, gif, html };

inline constexpr std::array<std::string_view, 4> export_format_names{"mp4", "webm", "gif", "html"};
/// Of `ExportPart::from_here`.
inline constexpr Ticks export_clip_length = 30_s;

/// The match that the window shows, and the user's place in it.
struct ExportSource {
    std::filesystem::path replay;
    Viewer viewer;
    Ticks time;
    /// There is no more of the match after `time`.
    bool is_at_end = false;
};

/// Refused for a player in a running match, and for a match whose replay has no file.
[[nodiscard]] Result<ExportSource> export_source_of(const MatchPresenter& presenter);

/// A name in `folder`, made from the replay's, that no file has yet.
[[nodiscard]] std::filesystem::path export_file_for(const ExportSource& source, ExportPart part, ExportFormat format,
                                                    const std::filesystem::path& folder);
/// The arguments of the `replay` command that exports to `file`.
[[nodiscard]] std::vector<std::string> export_arguments(const ExportSource& source, ExportPart part,
                                                        ExportFormat format, const std::filesystem::path& file);

}  // namespace sandtable::app
