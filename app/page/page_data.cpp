#include "app/page/page_data.hpp"

#include <numeric>

#include <nlohmann/json.hpp>

#include "sim/core/base64.hpp"
#include "sim/replay/gzip.hpp"

namespace sandtable::app {

std::string packed(const Json& data) {
    return to_base64(replay::GzipWriter().compress(to_text(data), true));
}

Json delta_coded(const std::vector<int>& values) {
    std::vector<int> deltas(values.size());
    std::adjacent_difference(values.begin(), values.end(), deltas.begin());
    while (!deltas.empty() && deltas.back() == 0) deltas.pop_back();
    return deltas;
}

}  // namespace sandtable::app
