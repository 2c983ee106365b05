#include "app/games/battle/hud/situation_lines.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/battle/model/situation.hpp"

namespace sandtable::app {
namespace {

RegimentLine melee_line(const battle::Situation& situation) {
    std::vector<std::string> names;
    for (const battle::MeleeOpponent& opponent : situation.opponents) names.push_back(opponent.enemy.text());
    const std::string enemies = join_words(names, "and");
    if (situation.balance == battle::MeleeBalance::winning) return {"Winning against " + enemies, ui::success};
    if (situation.balance == battle::MeleeBalance::losing) return {"Losing to " + enemies, ui::danger};
    return {(situation.balance ? "Evenly matched with " : "In melee with ") + enemies};
}

RegimentLine threat_line(const battle::Threat& threat) {
    const bool is_grave = threat.is_charging || threat.arc != battle::Arc::front;
    return {fmt::format("{} {} its {} in {:.0f} s", threat.enemy.text(), threat.is_charging ? "charges" : "reaches",
                        name_of(threat.arc), std::max(std::ceil(threat.contact_in.amount()), 1.0)),
            is_grave ? ui::danger : ui::accent};
}

/// Empty while the regiment's morale is whole.
std::string morale_loss_text(const battle::View& view, const battle::OwnRegiment& regiment) {
    std::vector<std::string> causes;
    for (const battle::MoraleLoss& loss : morale_losses(view, regiment)) {
        const std::string_view cause = loss.cause == "losses" ? "casualties" : loss.cause;
        if (loss.share >= 1_percent) causes.push_back(fmt::format("{} {:.0f}", cause, loss.share.amount() * 100));
    }
    if (causes.empty() || regiment.morale >= 100_percent) return {};
    return fmt::format("Morale lost: {}", fmt::join(causes, ", "));
}

}  // namespace

std::vector<RegimentLine> situation_lines(const battle::View& view, const battle::OwnRegiment& regiment) {
    const battle::Situation situation = situation_of(view, regiment);
    std::vector<RegimentLine> lines;
    if (!situation.opponents.empty()) lines.push_back(melee_line(situation));
    for (const auto& [enemy, arc, its_arc] : situation.opponents) {
        if (arc != battle::Arc::front)
            lines.push_back({fmt::format("{} is on its {}", enemy.text(), name_of(arc)), ui::danger});
        if (its_arc != battle::Arc::front)
            lines.push_back({fmt::format("It is on the {} of {}", name_of(its_arc), enemy.text()), ui::success});
    }
    for (const battle::Threat& threat : situation.threats) lines.push_back(threat_line(threat));
    std::vector<std::string> shooters;
    for (const battle::RegimentId shooter : situation.shooters) shooters.push_back(shooter.text());
    if (!shooters.empty()) lines.push_back({"Shot at by " + join_words(shooters, "and"), ui::accent});
    if (std::string text = morale_loss_text(view, regiment); !text.empty())
        lines.push_back({std::move(text), ui::muted});
    return lines;
}

}  // namespace sandtable::app
