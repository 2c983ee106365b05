#include "app/shell/settings_store.hpp"

#include <utility>

#include <fmt/format.h>

#include "app/session/terminal.hpp"

namespace sandtable::app {

SettingsStore::SettingsStore(std::filesystem::path file, GraphicsQuality automatic)
    : file_(std::move(file)), automatic_quality_(automatic) {
    if (const auto loaded = load_settings(file_)) {
        settings_ = saved_ = loaded->settings;
        for (const std::string& warning : loaded->warnings)
            log(fmt::format("warning: an entry of {} is ignored: {}", file_.string(), warning));
    } else {
        log("using the default settings. " + loaded.error().message);
    }
}

Result<> SettingsStore::save_if_changed() {
    if (std::exchange(saved_, settings_) == settings_ || file_.empty()) return {};
    return save_settings(file_, settings_);
}

}  // namespace sandtable::app
