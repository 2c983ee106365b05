#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sim/core/json/json.hpp"
#include "sim/core/quantity.hpp"

namespace sandtable {

/// Appends compact JSON directly to a string, for code where building a `Json` tree would take longer than a tick.
class JsonWriter {
public:
    explicit JsonWriter(std::string& text) : text_(&text) {}

    /// Writes the key of the next value. `name` is not escaped, so it must be plain text.
    JsonWriter& key(std::string_view name);

    void number(std::int64_t value);
    /// Writes the quantity as a count of its smallest unit.
    template <class Unit>
    void number(Quantity<Unit> value) {
        number(value.count);
    }
    void text(std::string_view value);
    void flag(bool value) { raw(value ? "true" : "false"); }
    void null() { raw("null"); }
    /// Writes text that is already JSON.
    void raw(std::string_view json);
    void tree(const Json& json);
    /// Writes each member of an object, whose keys must be plain text. Null has none.
    void members_of(const Json& object);

    template <class Members>
    void object(const Members& write_members) {
        raw("{");
        write_members();
        *text_ += '}';
    }

    /// Writes nothing, not even `name`, if `write_members` writes no member.
    template <class Members>
    void object_if_any(std::string_view name, const Members& write_members) {
        const std::size_t before = text_->size();
        key(name).object(write_members);
        if (text_->ends_with("{}")) text_->resize(before);
    }

    template <class Items, class Write>
    void list(const Items& items, const Write& write_item) {
        raw("[");
        for (const auto& item : items) write_item(item);
        *text_ += ']';
    }

private:
    /// Writes a comma if one is due, and returns the text.
    std::string& next_value();

    std::string* text_;
};

}  // namespace sandtable
