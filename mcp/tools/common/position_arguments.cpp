#include "mcp/tools/common/position_arguments.hpp"

#include <fmt/format.h>

namespace sandtable::mcp {

const std::vector<Parameter>& point_fields() {
    static const std::vector<Parameter> fields = [] {
        std::vector<Parameter> both{coordinate_parameter("x", "Metres east."),
                                    coordinate_parameter("y", "Metres north.")};
        for (Parameter& coordinate : both) coordinate.required = true;
        return both;
    }();
    return fields;
}

Point point_in(const Arguments& arguments) {
    return {Length::from(arguments.number("x").value_or(0)), Length::from(arguments.number("y").value_or(0))};
}

Parameter coordinate_parameter(std::string_view name, std::string description) {
    return {.name = name,
            .type = ParameterType::number,
            .description = std::move(description),
            .bounds = NumberRange{-max_coordinate.amount(), max_coordinate.amount()}};
}

Parameter facing_parameter(const std::string& purpose) {
    return {"facing", ParameterType::number, purpose + " Degrees: east 0, north 90, west 180, south -90."};
}

Result<std::optional<Point>> place_in(const Arguments& arguments) {
    const auto x = arguments.number("x");
    const auto y = arguments.number("y");
    if (x && y) return point_in(arguments);
    if (x || y) return refuse(error::bad_argument, fmt::format("{} is missing: give both x and y.", x ? "y" : "x"));
    return std::nullopt;
}

std::optional<Angle> facing_in(const Arguments& arguments) {
    const auto degrees = arguments.number("facing");
    return degrees ? std::optional(Angle::from_degrees(*degrees)) : std::nullopt;
}

}  // namespace sandtable::mcp
