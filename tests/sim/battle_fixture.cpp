#include "tests/sim/battle_fixture.hpp"

#include <algorithm>
#include <map>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/rules/orders/order_queue.hpp"

namespace sandtable {

Point at(double x, double y) {
    return {Length::from(x), Length::from(y)};
}

double metres_between(Point a, Point b) {
    return distance(a, b).amount();
}

testing::AssertionResult mentions(std::string_view text, std::string_view words) {
    if (text.contains(words)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << text << "\" does not mention \"" << words << '"';
}

std::ostream& operator<<(std::ostream& out, Point point) {
    return out << '(' << point.x << ", " << point.y << ')';
}

}  // namespace sandtable

namespace sandtable::battle {
namespace {

std::optional<Angle> angle_from(std::optional<double> degrees) {
    return degrees ? std::optional(Angle::from_degrees(*degrees)) : std::nullopt;
}

std::shared_ptr<const Battlefield> field_of(Map map) {
    return std::make_shared<const Battlefield>(map.name, std::move(map.terrain), shipped().rules()->ground);
}

bool matches(const Event& event, EventKind kind, const std::string& actor) {
    return event.kind == kind && (actor.empty() || event.actor == id_of(actor));
}

}  // namespace

const content::AssetCatalog& shipped() {
    static const content::AssetCatalog library = must(content::AssetCatalog::open(SANDTABLE_ROOT "/assets"));
    return library;
}

RegimentId id_of(const std::string& text) {
    return must(RegimentId::parse(text));
}

BattleFixture::BattleFixture(const std::vector<std::vector<Unit>>& armies, const BattleOptions& options) {
    Rulebook rules = *shipped().rules();
    if (!options.with_luck) {
        rules.melee.luck = 0_percent;
        rules.bows.hit_chance = 100_percent;
    }
    BattleSetup setup{std::make_shared<const Rulebook>(rules),
                      field_of(must(content::parse_map("test", R"({"terrain": [)" + options.terrain + "]}", rules))),
                      {},
                      options.seed};
    for (const std::vector<Unit>& army : armies) {
        Roster& roster = setup.armies.emplace_back().roster;
        for (const Unit& unit : army) {
            roster.push_back(
                {must(find_word(unit.type, rules.unit_ids())), at(unit.x, unit.y), angle_from(unit.facing)});
        }
    }
    setup.armies.front().auto_advances = options.red_is_an_agent;
    battle = must(create_battle(setup));
    begin(battle);
}

BattleFixture::BattleFixture(const std::string& map, std::size_t armies, std::uint64_t seed) {
    static std::map<std::string, std::shared_ptr<const Battlefield>> fields;
    if (!fields.contains(map)) fields[map] = field_of(must(shipped().load_map(map)));
    ArmySetup standard;
    for (const UnitIndex type : shipped().rules()->standard_army) standard.roster.push_back({type});
    battle = must(create_battle({shipped().rules(), fields[map], std::vector(armies, standard), seed}));
}

BattleFixture::BattleFixture(Map map, std::size_t armies, std::uint64_t seed) {
    const auto field =
        std::make_shared<const Battlefield>(map.name, std::move(map.terrain), map.rules_or(*shipped().rules()).ground);
    BattleSetup setup = setup_from_map(map, armies, shipped().rules(), field);
    setup.seed = seed;
    battle = must(create_battle(setup));
}

Result<OrderReceipt> BattleFixture::order(const OrderRequest& request) {
    auto receipt = check_order(view(id_of(request.regiment).seat), request);
    if (receipt) give_order(battle, receipt->regiment, receipt->order);
    return receipt;
}

OrderReceipt BattleFixture::move(const std::string& id, double x, double y, std::optional<double> facing) {
    return must(order({.regiment = id, .kind = OrderKind::move, .place = at(x, y), .facing = angle_from(facing)}));
}

OrderReceipt BattleFixture::attack(const std::string& id, const std::string& target) {
    return must(order({.regiment = id, .kind = OrderKind::attack, .target = target}));
}

OrderReceipt BattleFixture::hold(const std::string& id, std::optional<double> facing) {
    return must(order({.regiment = id, .kind = OrderKind::hold, .facing = angle_from(facing)}));
}

OrderReceipt BattleFixture::cast(const std::string& id, const std::string& spell, const std::string& target) {
    return must(order({.regiment = id, .kind = OrderKind::cast, .target = target, .spell = spell}));
}

Result<Placement> BattleFixture::place(const PlacementRequest& request) {
    auto placement = check_placement(view(id_of(request.regiment).seat), request);
    if (placement) deploy(battle, *placement);
    return placement;
}

void BattleFixture::run(Ticks duration) {
    for (; duration > 0_s; duration -= 1_ticks) step(battle);
}

bool BattleFixture::run_until(const std::function<bool()>& done, Ticks limit) {
    for (; !done(); limit -= 1_ticks) {
        if (limit == 0_s || battle.outcome) return false;
        step(battle);
    }
    return true;
}

bool BattleFixture::run_until(EventKind kind, const std::string& actor, Ticks limit) {
    std::size_t next = battle.events.size();
    const auto has_happened = [&] {
        while (next < battle.events.size() && !matches(battle.events[next], kind, actor)) ++next;
        return next < battle.events.size();
    };
    return run_until(has_happened, limit);
}

void BattleFixture::play_out(const std::vector<std::unique_ptr<Bot>>& bots,
                             const std::function<void()>& after_each_tick) {
    if (battle.stage == BattleStage::deployment) begin(battle);
    while (!battle.outcome) {
        const Frame frame = frame_of(battle);
        for (Seat seat; seat.index < bots.size(); ++seat.index) {
            const View own_view = view_of(frame, seat);
            for (const OrderRequest& request : bots[seat.index]->decide(own_view)) {
                const auto receipt = check_order(own_view, request);
                if (receipt) give_order(battle, receipt->regiment, receipt->order);
            }
        }
        for (int tick = 0; tick < ticks_per_second && !battle.outcome; ++tick) {
            step(battle);
            if (after_each_tick) after_each_tick();
        }
    }
}

double BattleFixture::harm_to(const std::string& id, Ticks duration) {
    const Health before = (*this)[id].health;
    run(duration);
    return (before - (*this)[id].health).amount();
}

double BattleFixture::speed_of(const std::string& id) {
    const Point before = (*this)[id].position();
    run(1_s);
    return metres_between(before, (*this)[id].position());
}

Regiment& BattleFixture::operator[](const std::string& id) {
    return battle[id_of(id)];
}

bool BattleFixture::sees(Seat seat, const std::string& id) const {
    return view(seat).find_seen(id_of(id)) != nullptr;
}

Activity BattleFixture::activity(const std::string& id) const {
    return view(spectator).own.at(battle.index_of(id_of(id))).activity;
}

std::vector<Event> BattleFixture::events(EventKind kind, const std::string& actor) const {
    std::vector<Event> found;
    std::ranges::copy_if(battle.events, std::back_inserter(found),
                         [&](const Event& event) { return matches(event, kind, actor); });
    return found;
}

}  // namespace sandtable::battle
