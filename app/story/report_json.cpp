#include "app/story/report_json.hpp"

#include <array>
#include <utility>

#include <nlohmann/json.hpp>

namespace sandtable::app {
namespace {

Json seat_or_null(std::optional<Seat> seat) {
    return seat ? Json(seat->number()) : Json();
}

void add_report_place(Json& entry, std::optional<Point> place) {
    if (!place) return;
    entry["x"] = rounded(place->x.amount());
    entry["y"] = rounded(place->y.amount());
}

Json turning_point_json(const TurningPoint& point, bool is_decisive) {
    Json entry{{"time_s", rounded(point.time.amount())},
               {"text", point.text},
               {"play_from_s", rounded(point.play_from.amount())},
               {"blunder", point.is_blunder},
               {"decisive", is_decisive},
               {"seat", seat_or_null(point.seat)},
               {"order", point.order},
               {"ordered_at_s", point.ordered_at ? rounded(point.ordered_at->amount()) : Json()},
               {"reason", point.reason},
               {"reason_is_plan", point.reason_is_plan},
               {"swing", rounded(point.swing, 3)}};
    add_report_place(entry, point.place);
    return entry;
}

Json damage_json(const std::vector<DamageByCause>& damage) {
    Json by_cause = Json::object();
    for (const DamageByCause& part : damage) by_cause[part.cause] = rounded(part.amount);
    return by_cause;
}

Json regiment_report_json(const RegimentReport& regiment, bool has_damage) {
    return {{"regiment_id", regiment.id},
            {"name", regiment.name},
            {"seat", regiment.seat.number()},
            {"fate", regiment.fate},
            {"soldiers", regiment.soldiers},
            {"killed", regiment.killed},
            {"fled", regiment.fled},
            {"routs", regiment.routs},
            {"health_at_start", rounded(regiment.health_at_start)},
            {"health_mended", rounded(regiment.health_mended)},
            {"health_left", rounded(regiment.health_left)},
            {"dealt", has_damage ? damage_json(regiment.dealt) : Json()},
            {"taken", has_damage ? damage_json(regiment.taken) : Json()}};
}

Json headline_json(const Headline& headline) {
    Json entry{{"time_s", rounded(headline.time.amount())},
               {"title", headline.title},
               {"text", headline.text},
               {"seat", seat_or_null(headline.seat)}};
    add_report_place(entry, headline.place);
    return entry;
}

Json chance_sample_json(const ChanceSample& sample, std::size_t seats) {
    Json by_seat = Json::array();
    for (const float chance : std::span(sample.chances).first(seats)) by_seat.push_back(rounded(chance, 3));
    return {{"time_s", rounded(sample.time.amount())}, {"by_seat", std::move(by_seat)}};
}

}  // namespace

Json report_json(const MatchReport& report) {
    Json winners = Json::array();
    for (const Seat seat : report.winners) winners.push_back(seat.number());
    Json points = Json::array();
    for (const TurningPoint& point : report.turning_points)
        points.push_back(turning_point_json(point, report.decisive_point == points.size()));
    Json regiments = Json::array();
    for (const RegimentReport& regiment : report.regiments)
        regiments.push_back(regiment_report_json(regiment, !report.damage_causes.empty()));
    Json headlines = Json::array();
    for (const Headline& headline : report.headlines) headlines.push_back(headline_json(headline));
    Json chances = Json::array();
    for (const ChanceSample& sample : report.chances)
        chances.push_back(chance_sample_json(sample, report.team_names.size()));

    return {{"verdict", report.verdict},
            {"winner_seats", std::move(winners)},
            {"notes", report.notes},
            {"turning_points", std::move(points)},
            {"best_regiment", report.best_regiment ? Json(report.regiments[*report.best_regiment].id) : Json()},
            {"regiments", std::move(regiments)},
            {"headlines", std::move(headlines)},
            {"chances", std::move(chances)}};
}

}  // namespace sandtable::app
