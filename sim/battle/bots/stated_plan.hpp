#pragma once

#include <string>
#include <string_view>

#include "sim/core/quantity.hpp"

namespace sandtable::battle {

/// A bot's plan as spectators read it. Each sentence stays long enough to be read, however often the intent flickers.
class StatedPlan {
public:
    void update(Ticks now, std::string_view intent) {
        if (intent == text_ || (!text_.empty() && now - stated_at_ < shortest_life)) return;
        text_ = intent;
        stated_at_ = now;
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    static constexpr Ticks shortest_life = 15_s;

    std::string text_;
    Ticks stated_at_;
};

}  // namespace sandtable::battle
