#include "sim/core/json/json_writer.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/core/json/json_text.hpp"

namespace sandtable {

std::string& JsonWriter::next_value() {
    const char last = text_->empty() ? '\n' : text_->back();
    if (last != ':' && last != '{' && last != '[' && last != '\n') *text_ += ',';
    return *text_;
}

void JsonWriter::raw(std::string_view json) {
    next_value() += json;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    const std::size_t start = next_value().size();
    const std::size_t size = start + name.size() + 3;
    // One resize is much quicker than four appends, and keys are half of all that is written.
    text_->resize_and_overwrite(size, [&](char* buffer, std::size_t /*room*/) {
        buffer[start] = '"';
        name.copy(buffer + start + 1, name.size());
        buffer[size - 2] = '"';
        buffer[size - 1] = ':';
        return size;
    });
    return *this;
}

void JsonWriter::number(std::int64_t value) {
    const fmt::format_int digits(value);
    raw({digits.data(), digits.size()});
}

void JsonWriter::text(std::string_view value) {
    append_quoted(next_value(), value);
}

void JsonWriter::tree(const Json& json) {
    append_json(next_value(), json);
}

void JsonWriter::members_of(const Json& object) {
    for (auto member = object.begin(); member != object.end(); ++member) key(member.key()).tree(*member);
}

}  // namespace sandtable
