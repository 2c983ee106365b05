#pragma once

#include "mcp/tools/common/caller.hpp"

// The arguments and replies shared by the tools and methods that show something on the screen.

namespace sandtable::mcp {

/// Reads the arguments `id` and `seconds`. With neither `seconds` nor `default_seconds`, the item never expires.
[[nodiscard]] match::OverlayItem overlay_item_in(const Arguments& arguments,
                                                 std::optional<double> default_seconds = std::nullopt);

/// Refuses a text that is too long, since cutting it would change its meaning.
[[nodiscard]] Result<std::string> text_within(std::string_view name, std::string_view words,
                                              std::size_t max_characters);
[[nodiscard]] Result<std::string> text_in(const Arguments& arguments, std::string_view name,
                                          std::size_t max_characters);

/// If no person will see what the caller shows on the screen, the reason.
[[nodiscard]] std::optional<std::string> why_nobody_sees(const Caller& caller);
/// Adds `note` to the reply if no person will see the item.
[[nodiscard]] Json with_audience_note(Json reply, const Caller& caller);

[[nodiscard]] Parameter item_id_parameter(std::string description);
[[nodiscard]] Parameter seconds_parameter(std::string description, double most);
[[nodiscard]] Parameter text_parameter(std::string_view name, std::size_t max_characters);
/// The `seconds` of a toast or a speech bubble.
[[nodiscard]] Parameter display_time_parameter();

/// The seconds that a person needs to notice and read the text while doing something else.
[[nodiscard]] double reading_time(const std::string& words);
/// The reply for a toast or a speech bubble: `{shown, seconds}`.
[[nodiscard]] Json shown_json(const match::OverlayItem& item);

/// Adds a change that the caller has made to its overlay to the replay, with tokens and pairing codes redacted.
void record_overlay(const Caller& caller, match::OverlayChange change);

}  // namespace sandtable::mcp
