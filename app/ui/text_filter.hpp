#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace sandtable::app::ui {

/// While it exists, every text that this thread draws or measures passes through its function first. A text may pass
/// more than once, so the function must leave its own output as it is.
class ScopedTextFilter {
public:
    using Function = std::function<std::string(std::string_view)>;

    explicit ScopedTextFilter(Function function);
    ~ScopedTextFilter();
    ScopedTextFilter(const ScopedTextFilter&) = delete;
    ScopedTextFilter& operator=(const ScopedTextFilter&) = delete;

    /// The text as the innermost filter leaves it, or unchanged if there is none.
    [[nodiscard]] static std::string apply(std::string text);

private:
    Function function_;
    const ScopedTextFilter* outer_;
};

}  // namespace sandtable::app::ui
