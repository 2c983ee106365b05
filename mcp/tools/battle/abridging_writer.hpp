#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "sim/core/json/json_writer.hpp"

namespace sandtable::mcp {

/// What a battle's state drops when it is too long, the least needed first. `get_unit_details` or a summary has it.
enum class Detail : std::uint8_t {
    morale_lost_to,
    opponents,
    shot_by,
    melee,
    threats,
    /// The strength of the viewer's army and its enemies', allies' orders, and whether an enemy has rallied.
    last_resort,
};

/// A `JsonWriter` that notes where each detail is in its text, so that the text can be shortened without writing it
/// again.
class AbridgingWriter : public JsonWriter {
public:
    explicit AbridgingWriter(std::string& text) : JsonWriter(text), written_(&text) {}

    /// `write_member` must not write the first member of its object, since the comma before it is dropped with it.
    template <class Member>
    void detail(Detail kind, const Member& write_member) {
        const std::size_t start = size();
        write_member();
        spans_.push_back({kind, start, size() - start});
    }

    [[nodiscard]] std::size_t size() const { return written_->size(); }
    /// Drops one kind of detail after another, until the text fits or none is left.
    void drop_details_to_fit(std::size_t max_bytes);

private:
    struct Span {
        Detail kind{};
        std::size_t start = 0;
        std::size_t size = 0;
    };

    [[nodiscard]] std::size_t bytes_of(Detail kind) const;

    std::string* written_;
    /// In the order of the text.
    std::vector<Span> spans_;
};

}  // namespace sandtable::mcp
