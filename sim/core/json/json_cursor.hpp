#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "sim/core/geometry.hpp"
#include "sim/core/json/json.hpp"
#include "sim/core/text.hpp"

namespace sandtable {

/// An error at some path in a JSON file. Readers throw it, and `read_document` turns it into a refusal.
class ParseError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A value in a JSON file, with its path for error messages. Keys and words match in any letter case, and numbers may
/// be in quotes. On bad input, every accessor throws a `ParseError` that says what was expected.
class JsonCursor {
public:
    JsonCursor(const Json& value, std::string path) : value_(&value), path_(std::move(path)) {}

    [[noreturn]] void fail(const std::string& cause) const;
    [[nodiscard]] const Json& json() const { return *value_; }
    [[nodiscard]] bool is_null() const;

    /// Fails if the object has a key that is not in `keys`, and suggests a similar allowed key.
    void allow_keys(const Words& keys) const;
    /// The same check for one of the object's keys.
    void allow_key(std::string_view key, const Words& keys) const;
    /// Empty if the key is missing or null.
    [[nodiscard]] std::optional<JsonCursor> find(std::string_view key) const;
    [[nodiscard]] JsonCursor operator[](std::string_view key) const;
    [[nodiscard]] std::vector<std::pair<std::string, JsonCursor>> members() const;
    [[nodiscard]] std::vector<JsonCursor> items(std::size_t minimum, std::size_t maximum) const;

    [[nodiscard]] std::string text(std::size_t max_characters) const;
    /// The index of this value in `words`.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> words) const;
    [[nodiscard]] std::size_t choice(std::initializer_list<std::string_view> words) const {
        return choice(std::span(words.begin(), words.end()));
    }
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number(double minimum, double maximum) const;
    [[nodiscard]] int integer(int minimum, int maximum) const;
    template <class Unit>
    void read(Quantity<Unit>& quantity, double minimum, double maximum) const {
        quantity = Quantity<Unit>::from(number(minimum, maximum));
    }
    [[nodiscard]] Length length(double minimum, double maximum) const { return Length::from(number(minimum, maximum)); }

private:
    [[noreturn]] void fail_expecting(const std::string& wanted) const;
    [[nodiscard]] const Json& object() const;
    [[nodiscard]] JsonCursor member(std::string_view key, const Json& value) const;

    const Json* value_;
    std::string path_;
};

/// Runs `reader`, and turns a `ParseError` into a refusal.
[[nodiscard]] Result<> catch_parse_error(const std::function<void()>& reader);

/// Parses a file's bytes, checks that its `format` is no newer than `newest_format`, and passes the root to `reader`. A
/// refusal starts with `file_name`.
[[nodiscard]] Result<> read_document(std::string_view file_name, const Result<std::string>& bytes, int newest_format,
                                     const std::function<void(const JsonCursor&)>& reader);

}  // namespace sandtable
