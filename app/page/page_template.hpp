#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "sim/core/result.hpp"

namespace sandtable::app {

/// The markup, style and script of one kind of page, from `assets/page`.
class PageTemplate {
public:
    /// Reads `LAYOUT/body.html`, `LAYOUT/style.css`, and `SCRIPT/main.js` with the files that it imports.
    [[nodiscard]] static Result<PageTemplate> read(const std::filesystem::path& share_dir, std::string_view layout,
                                                   std::string_view script);

    /// The whole file. `title` and `description` are plain text, for the tab and for previews of a link. `data` comes
    /// from `packed`.
    [[nodiscard]] std::string html(std::string_view title, std::string_view description, std::string_view data) const;

private:
    std::string body_;
    std::string style_;
    std::string script_;
};

}  // namespace sandtable::app
