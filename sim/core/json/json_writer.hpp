#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sim/core/quantity.hpp"

namespace sandtable {

/// Writes compact JSON straight into a string, for where a tree of values would cost more than a tick does.
class JsonWriter {
public:
    explicit JsonWriter(std::string& text) : text_(&text) {}

    /// The name of the next value. It is written as it stands, so it must need no escape.
    JsonWriter& key(std::string_view name);

    void number(std::int64_t value);
    /// As a count of its smallest unit.
    template <class Unit>
    void number(Quantity<Unit> value) {
        number(value.count);
    }
    void text(std::string_view value);
    void flag(bool value) { raw(value ? "true" : "false"); }
    void null() { raw("null"); }
    /// For what is JSON already.
    void raw(std::string_view json);

    template <class Members>
    void object(const Members& write_members) {
        raw("{");
        write_members();
        *text_ += '}';
    }

    /// Writes nothing, not even `name`, unless there turns out to be a member.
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
    std::string* text_;
};

}  // namespace sandtable
