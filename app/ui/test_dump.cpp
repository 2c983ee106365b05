#include "app/ui/test_dump.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <glm/mat4x4.hpp>
#include <nlohmann/json.hpp>

namespace sandtable::app::ui::test_dump {
namespace {

const std::string& dump_file() {
    static const char* const named = std::getenv("SANDTABLE_UI_PROBE");
    static const std::string path = named != nullptr ? named : "";
    return path;
}

nlohmann::json& frame_record() {
    static nlohmann::json record;
    return record;
}

}  // namespace

bool is_enabled() {
    return !dump_file().empty();
}

double pretended_frame_s() {
    const char* milliseconds = std::getenv("SANDTABLE_UI_FRAME_MS");
    return milliseconds != nullptr ? std::strtod(milliseconds, nullptr) / 1000 : 0;
}

void record_widget(std::string_view name, const Rect& box) {
    if (is_enabled()) frame_record()["widgets"][std::string(name)] = {box.low.x, box.low.y, box.high.x, box.high.y};
}

void record_fact(std::string_view name, std::string_view value) {
    if (is_enabled()) frame_record()["facts"][std::string(name)] = value;
}

void record_number(std::string_view name, double value) {
    if (is_enabled()) frame_record()["facts"][std::string(name)] = value;
}

void record_projection(const glm::mat4& world_to_clip) {
    if (!is_enabled()) return;
    for (int entry = 0; entry < 16; ++entry)
        frame_record()["world_to_clip"].push_back(world_to_clip[entry / 4][entry % 4]);
}

void discard() {
    frame_record() = {};
}

void end_frame(float density) {
    if (!is_enabled()) return;
    for (auto& box : frame_record()["widgets"]) {
        for (auto& edge : box) edge = edge.get<float>() * density;
    }
    // Renamed into place, so that a reader never sees half a frame.
    const std::string temporary = dump_file() + ".new";
    std::ofstream(temporary)
        << std::exchange(frame_record(), {}).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    // On Windows this fails while a reader has the file open, and the next frame makes up for it.
    std::error_code ignored;
    std::filesystem::rename(temporary, dump_file(), ignored);
}

}  // namespace sandtable::app::ui::test_dump
