#include "sim/battle/playtest/report_json.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::playtest {
namespace {

constexpr int share_decimals = 4;

Json estimate_json(const char* value_key, const arena::Estimate& estimate, int decimals) {
    return {{value_key, rounded(estimate.value, decimals)},
            {"low", rounded(estimate.low, decimals)},
            {"high", rounded(estimate.high, decimals)}};
}

Json seat_share_json(Seat seat, const arena::Estimate& share) {
    Json json{{"seat", seat.number()}, {"colour", seat.colour()}};
    json.update(estimate_json("share", share, share_decimals));
    return json;
}

Json unit_summary_json(const UnitSummary& unit) {
    return {{"seat", unit.seat.number()},
            {"unit_type", unit.id},
            {"regiments", unit.regiments},
            {"points", unit.points},
            {"damage_dealt", rounded(unit.damage_dealt)},
            {"damage_taken", rounded(unit.damage_taken)},
            {"losses", rounded(unit.losses, 3)},
            {"routs", rounded(unit.routs, 3)},
            {"worth", rounded(unit.worth, 3)}};
}

}  // namespace

Json report_json(const Report& report) {
    Json seats = Json::array();
    for (const SeatShare& seat : report.seats) {
        seats.push_back(seat_share_json(seat.seat, seat.share));
        seats.back().update({{"player", seat.player}, {"wins", seat.wins}});
    }
    std::string verdict = report.verdict;
    Json findings = Json::array();
    for (const Finding& finding : report.findings) {
        verdict += ' ' + finding.text;
        findings.push_back({{"heat", heat_kind_names[std::to_underlying(finding.kind)]},
                            {"x", rounded(finding.place.x.amount())},
                            {"y", rounded(finding.place.y.amount())},
                            {"text", finding.text}});
    }
    Json lengths = estimate_json("mean", report.lengths.mean, 1);
    lengths.update({{"shortest", rounded(report.lengths.shortest)},
                    {"median", rounded(report.lengths.median)},
                    {"longest", rounded(report.lengths.longest)}});
    Json endings = Json::object();
    for (const EndingCount& count : report.endings) endings[std::string(name_of(count.ending))] = count.games;
    Json units = Json::array();
    for (const UnitSummary& unit : report.units) units.push_back(unit_summary_json(unit));
    return {{"games", report.games},
            {"seats", seats},
            {"draws", report.draws},
            {"fair_share", rounded(report.fair_share, share_decimals)},
            {"verdict", verdict},
            {"findings", findings},
            {"length_s", lengths},
            {"endings", endings},
            {"jam_s", estimate_json("mean", report.jam_seconds, 1)},
            {"units", units}};
}

Json difference_json(const Difference& difference) {
    Json seats = Json::array();
    for (Seat seat; seat.index < difference.shares.size(); ++seat.index)
        seats.push_back(seat_share_json(seat, difference.shares[seat.index]));
    return {{"games", difference.games},
            {"seats", seats},
            {"changed_winners", difference.changed_winners},
            {"length_s", estimate_json("mean", difference.length_s, 1)},
            {"jam_s", estimate_json("mean", difference.jam_seconds, 1)},
            {"verdict", difference.verdict}};
}

Json sweep_json(const Sweep& sweep) {
    constexpr int value_decimals = 6;
    Json points = Json::array();
    for (const SweepPoint& point : sweep.points) {
        points.push_back({{"value", rounded(point.value, value_decimals)}});
        points.back().update(report_json(point.report));
    }
    return {{"key", sweep.key},
            {"verdict", sweep.verdict},
            {"fair_value", sweep.fair_value ? estimate_json("value", *sweep.fair_value, 3) : Json()},
            {"points", points}};
}

}  // namespace sandtable::playtest
