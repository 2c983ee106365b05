#include "app/page/page_template.hpp"

#include <set>

#include <fmt/format.h>

#include "app/page/private_text.hpp"
#include "sim/core/text.hpp"
#include "sim/os/entropy.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

/// The policy allows no request of any kind, and no script or style but the page's own. It also makes the browser
/// refuse any attempt to insert text as markup.
constexpr std::string_view page_html = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>{title}</title>
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<link rel="icon" href="data:,">
<style nonce="{nonce}">
{style}</style>
</head>
<body>
<p id="unready">This page needs JavaScript, and a browser from 2023 or later.</p>
{body}<script id="data" type="text/plain">{data}</script>
<script type="module" nonce="{nonce}">
{script}</script>
</body>
</html>
)";

std::string as_html_text(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(without_private_text(text), 300)) {
        const bool is_special = std::string_view("&<>\"'").contains(letter);
        escaped += is_special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return escaped;
}

/// Appends a module after those that it imports, without its `import` lines and `export` words. So an import must be on
/// one line, and a name at the top level must be unique in the page.
Result<> append_module(const std::filesystem::path& file, std::set<std::filesystem::path>& joined,
                       std::string& script) {
    if (!joined.insert(file).second) return {};
    const auto source = os::read_file(file);
    if (!source) return pass_on(source);
    for (std::string_view line : split(*source, '\n')) {
        if (const Words parts = split(line, '"'); line.starts_with("import ") && parts.size() == 3) {
            const auto added = append_module((file.parent_path() / parts[1]).lexically_normal(), joined, script);
            if (!added) return pass_on(added);
            continue;
        }
        if (line.starts_with("export ")) line.remove_prefix(line.find(' ') + 1);
        script.append(line).push_back('\n');
    }
    return {};
}

}  // namespace

Result<PageTemplate> PageTemplate::read(const std::filesystem::path& share_dir, std::string_view layout,
                                        std::string_view script) {
    const std::filesystem::path folder = (share_dir / "assets" / "page").lexically_normal();
    const auto body = os::read_file(folder / layout / "body.html");
    const auto common_style = body ? os::read_file(folder / "common" / "style.css") : pass_on(body);
    const auto style = common_style ? os::read_file(folder / layout / "style.css") : pass_on(common_style);
    if (!style) return pass_on(style);
    PageTemplate page;
    page.body_ = *body;
    page.style_ = *common_style + *style;
    std::set<std::filesystem::path> joined;
    if (const auto added = append_module(folder / script / "main.js", joined, page.script_); !added)
        return pass_on(added);
    return page;
}

std::string PageTemplate::html(std::string_view title, std::string_view description, std::string_view data) const {
    return fmt::format(page_html, fmt::arg("nonce", os::random_characters(28)), fmt::arg("title", as_html_text(title)),
                       fmt::arg("description", as_html_text(description)), fmt::arg("style", style_),
                       fmt::arg("body", body_), fmt::arg("data", data), fmt::arg("script", script_));
}

}  // namespace sandtable::app
