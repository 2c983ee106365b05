#include "tests/fuzz/targets.hpp"

namespace sandtable::fuzz {

std::span<const Target> targets() {
    static const std::vector<Target> all = [] {
        std::vector<Target> list{{"request", feed_requests, request_seeds}};
        for (const auto& group : {match_file_targets(), user_file_targets(), model_stream_targets()})
            list.insert(list.end(), group.begin(), group.end());
        return list;
    }();
    return all;
}

}  // namespace sandtable::fuzz
