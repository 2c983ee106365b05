#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/games/battle/hud/debug_panels.hpp"
#include "app/games/battle/scene/terrain_probes.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

void draw_field_of_view(const Chalk& chalk, const battle::Battlefield& field, Point eye) {
    const std::vector<glm::vec2> rim = within_the_field(sight_rim(field, eye));
    chalk.line(rim, ui::night.faded(0.45F), 3.6F, true);
    chalk.line(rim, white, 1.6F, true);
    chalk.dot(to_metres(eye), 4, white);
}

std::string draw_sight_line(const Chalk& chalk, const battle::Battlefield& field, const Segment& line) {
    const SightReport report = sound_sight(field, line);
    for (const Circle& wood : report.blockers)
        chalk.circle(to_metres(wood.centre), to_float(wood.radius), ui::alarming, 2);
    chalk.line(way_along(line.from, {line.to}), ui::night.faded(0.6F), 4.5F);
    chalk.line(way_along(line.from, {report.ends_at}), ui::healthy.mixed(white, 0.4F), 2.4F);
    chalk.dashes(way_along(report.ends_at, {line.to}), ui::alarming, 2.4F);
    chalk.dot(to_metres(line.to), 4, report.verdict == battle::SightLine::clear ? ui::healthy : ui::alarming);
    return report.text;
}

/// The inspected regiment's type, or else the standard army's slowest on foot and on horse.
std::vector<const battle::UnitType*> marchers(const BattleScene& scene, std::optional<battle::RegimentId> inspected) {
    const battle::View& view = scene.view();
    if (const Troop* troop = inspected ? scene.find(*inspected) : nullptr) return {&view.type_of(troop->look)};
    std::vector<const battle::UnitType*> slowest(2);
    for (const battle::UnitIndex index : view.rules->standard_army) {
        const battle::UnitType& type = view.rules->units[index];
        const battle::UnitType*& so_far = slowest[type.mounted ? 1 : 0];
        if (so_far == nullptr || type.speed < so_far->speed) so_far = &type;
    }
    std::erase(slowest, nullptr);
    return slowest;
}

std::string draw_ruler(Chalk& chalk, const BattleScene& scene, const Segment& line,
                       std::optional<battle::RegimentId> inspected) {
    const battle::Battlefield& field = *scene.view().field;
    chalk.line(way_along(line.from, {line.to}), white.faded(0.9F), 1.2F);
    std::string text = fmt::format("{:.1f} m, facing {:.0f}°", distance(line.from, line.to).amount(),
                                   bearing(line.from, line.to).degrees());
    bool is_first = true;
    for (const battle::UnitType* type : marchers(scene, inspected)) {
        const auto route =
            field.waters().is_barred(line.from) ? std::nullopt : field.route_near(line.from, line.to, type->mounted);
        if (!route) return text + "\nNo route: water is in the way";
        const auto seconds = [&](const battle::Route& way) { return way.effort.amount() / type->speed.amount(); };
        std::vector<std::string> fords;
        for (const battle::FordIndex ford : route->fords) fords.push_back(battle::ford_id(ford));
        text += fmt::format("\n{}: {:.0f} s{}", type->name, seconds(*route),
                            fords.empty() ? "" : " by " + listed(fords, "and"));
        const Colour colour = is_first ? rgb(0x9FF0FF) : rgb(0xE3B5FF);
        chalk.arrow(way_along(line.from, route->waypoints), colour, is_first ? 3 : 1.5F);
        if (!std::exchange(is_first, false)) continue;
        for (const FordRoute& other : routes_not_taken(field, line.from, route->waypoints, type->mounted))
            draw_way_not_taken(chalk, field, line.from, other, seconds(other.route), seconds(*route));
    }
    return text;
}

}  // namespace

void probe_overlays(Chalk& chalk, const Instruments& instruments, std::optional<battle::RegimentId> inspected) {
    const Pane& pane = chalk.pane();
    const battle::Battlefield& field = *pane.battle().view().field;
    const auto line = instruments.line();
    const auto pointed_at = instruments.pointed_at();
    const bool is_in_hand = pane.area.contains(ui::pointer());
    if (const auto eye = line ? line->from : pointed_at; eye && instruments.is_on(Instrument::sight))
        draw_field_of_view(chalk, field, *eye);
    if (line) {
        const std::string text = instruments.is_on(Instrument::sight)
                                     ? draw_sight_line(chalk, field, *line)
                                     : draw_ruler(chalk, pane.battle(), *line, inspected);
        chalk.dot(to_metres(line->from), 4, white);
        // Beyond the line's end, where it hides none of the way there.
        glm::vec2 end = pane.pixel_of(to_metres(line->to));
        if (end.y < pane.pixel_of(to_metres(line->from)).y) end.y -= ui::height_of(text, ui::small, 320) + 44;
        if (is_in_hand || instruments.is_pinned()) ui::draw_note(end, text, ui::brass);
        ui::probe::note_fact("probe", text);
    }
    const bool tells_ground = instruments.is_on(Instrument::ground);
    if (!pointed_at || !is_in_hand || (line && within(*pointed_at, line->to, 12_m))) return;
    std::vector<std::string> lines;
    if (tells_ground || instruments.is_on(Instrument::grid))
        lines.push_back(fmt::format("x {:.1f}, y {:.1f}", pointed_at->x.amount(), pointed_at->y.amount()));
    if (tells_ground) lines.push_back(capitalised(ground_text(field, *pointed_at)));
    if (instruments.is_probing() && !line) lines.emplace_back("Click where it starts. Esc puts it away");
    if (lines.empty()) return;
    const std::string text = fmt::format("{}", fmt::join(lines, "\n"));
    ui::draw_note(ui::pointer(), text, ui::seam);
    ui::probe::note_fact("under_pointer", text);
}

void draw_instruments(const Pane& pane, const Instruments& instruments, std::optional<battle::RegimentId> inspected,
                      const std::vector<Banner>& banners, const std::function<void()>& draw_banners) {
    Chalk chalk(pane);
    const Troop* troop = inspected ? pane.battle().find(*inspected) : nullptr;
    terrain_overlays(chalk, instruments, troop != nullptr && troop->is_mounted());
    regiment_overlays(chalk, instruments, inspected);
    probe_overlays(chalk, instruments, inspected);
    draw_banners();
    std::vector<Rect> taken;
    taken.reserve(banners.size());
    for (const Banner& banner : banners) taken.push_back(banner.box);
    chalk.draw_tags(std::move(taken));
}

}  // namespace sandtable::app
