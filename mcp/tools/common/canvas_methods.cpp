#include <array>
#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/common_tools.hpp"
#include "mcp/tools/common/game_adapter.hpp"
#include "mcp/tools/common/overlay_arguments.hpp"
#include "mcp/tools/common/position_arguments.hpp"

namespace sandtable::mcp {
namespace {

using match::GroundDrawing;

constexpr std::size_t max_drawing_text_length = 80;

constexpr std::array<std::string_view, 11> colour_names{"white", "yellow", "orange", "red",  "green", "cyan",
                                                        "blue",  "violet", "purple", "gold", "black"};
constexpr std::array<std::uint32_t, colour_names.size()> colours{
    0xF6F1E4, 0xFFE15A, 0xFF9A3C, 0xFF5A4D, 0x6BE67A, 0x5EE6E6, 0x5AA2FF, 0xC58BFF, 0xC58BFF, 0xF2C14E, 0x15171C};

Result<std::uint32_t> colour_in(const Arguments& arguments) {
    const std::string word = arguments.text("color").value_or("yellow");
    if (const auto known = find_word(word, colour_names)) return colours[*known];
    const std::string_view digits = std::string_view(word).substr(word.starts_with('#') ? 1 : 0);
    std::uint32_t colour = 0;
    const char* const end = std::to_address(digits.end());
    if (digits.size() == 6 && std::from_chars(std::to_address(digits.begin()), end, colour, 16).ptr == end)
        return colour;
    return refuse(error::bad_argument,
                  fmt::format("color must be #RRGGBB, {}, not {}.", join_words(colour_names), in_quotes(word)));
}

/// `places` each have an `x` and a `y`.
Result<Json> draw(GroundDrawing::Shape shape, const std::vector<Arguments>& places, const Arguments& arguments,
                  const Caller& caller) {
    const auto colour = colour_in(arguments);
    if (!colour) return pass_on(colour);
    const auto text = text_in(arguments, "text", max_drawing_text_length);
    if (!text) return pass_on(text);
    const double default_radius = adapter_for(caller.status().game).default_circle_radius();
    GroundDrawing drawing{overlay_item_in(arguments),
                          shape,
                          {},
                          Length::from(arguments.number("radius").value_or(default_radius)),
                          *text,
                          *colour,
                          arguments.flag("filled"),
                          !arguments.has("arrow") || arguments.flag("arrow")};
    for (const Arguments& place : places) {
        if (!place.validity()) {
            return refuse(error::bad_argument,
                          fmt::format("Point {}: {}", drawing.points.size() + 1, place.validity().error().message));
        }
        drawing.points.push_back(point_in(place));
    }
    const auto id = caller.agent()->overlay.draw(drawing);
    if (!id) return pass_on(id);
    drawing.id = *id;
    record_overlay(caller, std::move(drawing));
    return with_audience_note({{"id", *id}}, caller);
}

Result<Json> draw_text(const Arguments& arguments, Caller& caller) {
    return draw(GroundDrawing::Shape::text, {arguments}, arguments, caller);
}

Result<Json> draw_circle(const Arguments& arguments, Caller& caller) {
    return draw(GroundDrawing::Shape::circle, {arguments}, arguments, caller);
}

Result<Json> draw_path(const Arguments& arguments, Caller& caller) {
    const std::vector<Arguments> points = arguments.list("points");
    if (points.size() < 2) return refuse(error::bad_argument, "points needs at least two places, each {x, y}.");
    return draw(GroundDrawing::Shape::path, points, arguments, caller);
}

Result<Json> clear(const Arguments& arguments, Caller& caller) {
    const auto id = arguments.has("id") ? std::optional(overlay_item_in(arguments).id) : std::nullopt;
    const std::size_t removed = caller.agent()->overlay.erase_drawings(id);
    if (id && removed == 0) {
        return refuse(
            error::bad_argument,
            fmt::format("You have no drawing {}: it has expired, or is not yours. With no id all of yours go.",
                        in_quotes(*id)));
    }
    record_overlay(caller, match::DrawingErasure{id});
    return Json{{"removed", removed}};
}

std::vector<Parameter> with_style(std::vector<Parameter> parameters) {
    parameters.push_back(
        {"color", ParameterType::string, fmt::format("#RRGGBB, {}. Yellow unless given.", join_words(colour_names))});
    parameters.push_back(seconds_parameter("Real seconds that it stays. Until it is cleared, unless given.", 3600));
    parameters.push_back(item_id_parameter("Your name for it. Drawing with the same id again replaces it."));
    return parameters;
}

}  // namespace

std::vector<ApiMethod> canvas_methods() {
    const Access access{match::Permission::act};
    const Parameter& x = point_fields()[0];
    const Parameter& y = point_fields()[1];
    const Parameter label{"text", ParameterType::string,
                          fmt::format("A label, up to {} characters.", max_drawing_text_length)};
    const std::string style =
        " Gives its id. It stays until it is cleared, or for that many real seconds. color is #RRGGBB or a name such "
        "as cyan.";
    Parameter words = label;
    words.required = true;
    return {
        {"canvas.text", access,
         fmt::format("Draws a label on the field. You may have {} drawings.{}", match::Overlay::max_drawings, style),
         with_style({x, y, words}), draw_text},
        {"canvas.circle", access, "Draws a circle on the field, to mark or highlight a place." + style,
         with_style({x,
                     y,
                     {.name = "radius",
                      .type = ParameterType::number,
                      .description = "In metres, 6 unless given. In HexWar it is in hexes, and 0.5 unless given.",
                      .bounds = NumberRange{0.5, 160}},
                     label,
                     {"filled", ParameterType::boolean, "Tint the ground within."}}),
         draw_circle},
        {"canvas.path", access,
         "Draws a line through points on the field, as an arrow, to show a route. Its label goes at the middle." +
             style,
         with_style({{.name = "points",
                      .type = ParameterType::array,
                      .description = "From 2 to 100 places.",
                      .required = true,
                      .fields = &point_fields()},
                     label,
                     {"arrow", ParameterType::boolean, "False for a plain line with no head."}}),
         draw_path},
        {"canvas.clear",
         access,
         "Erases one of your drawings, or all of them. Those of others stay.",
         {item_id_parameter("The drawing to erase. All of yours, unless given.")},
         clear}};
}

}  // namespace sandtable::mcp
