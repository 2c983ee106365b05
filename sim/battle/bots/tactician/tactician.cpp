#include "sim/battle/bots/tactician/tactician.hpp"

namespace sandtable::battle::tactics {

Tactician::Tactician(Random random)
    : random_(random), general_({random_.between(doctrine_.least_patience.count, doctrine_.most_patience.count)}) {}

std::vector<OrderRequest> Tactician::decide(const View& view) {
    situation_.survey(view);
    if (situation_.friends.empty()) return {};
    search_.update(situation_, random_);
    dispatches_.begin(view.time);
    errands_.resize(view.own.size() + 1);
    const Staff staff{situation_, general_.decide(situation_, search_, doctrine_), doctrine_, dispatches_, errands_};

    brace_spears(staff);
    keep_fighting(staff);
    assign_attacks(staff);
    shelter_shooters(staff);
    cast_spells(staff);
    direct_shooters(staff);
    send_scouts(staff, search_);
    form_line(staff);
    return dispatches_.take();
}

}  // namespace sandtable::battle::tactics
