#include "app/story/report_json.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::app {

Json report_json(const MatchReport& report) {
    return {{"verdict", report.verdict}};
}

}  // namespace sandtable::app
