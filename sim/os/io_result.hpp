#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <system_error>

namespace sandtable::os {

/// A value, or the error that the system gave.
template <class Value>
using SystemResult = std::expected<Value, std::error_code>;

/// The outcome of one read or write on a socket or a standard stream.
struct IoResult {
    enum class Status : std::uint8_t {
        /// At least one byte was transferred.
        ok,
        /// The stream was not ready, or a signal interrupted the call.
        try_again,
        /// The other side has closed the stream.
        end_of_stream,
        failed,
    };

    Status status = Status::failed;
    std::size_t bytes = 0;

    /// Whether the stream has ended or failed, so that no later transfer will succeed.
    [[nodiscard]] bool is_final() const { return status == Status::end_of_stream || status == Status::failed; }
};

}  // namespace sandtable::os
