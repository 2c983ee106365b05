#include "sim/core/json/json_writer.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/core/json/json.hpp"

namespace sandtable {

void JsonWriter::raw(std::string_view json) {
    if (!text_->empty() && !std::string_view("{[:\n").contains(text_->back())) *text_ += ',';
    *text_ += json;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    raw("\"");
    text_->append(name).append("\":");
    return *this;
}

void JsonWriter::number(std::int64_t value) {
    const fmt::format_int digits(value);
    raw({digits.data(), digits.size()});
}

void JsonWriter::text(std::string_view value) {
    const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
    if (!std::ranges::all_of(value, is_plain)) return raw(to_text(value));
    raw("\"");
    text_->append(value) += '"';
}

}  // namespace sandtable
