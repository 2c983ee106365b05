#include "app/games/battle/hud/check_generator.hpp"

#include <fmt/format.h>

#include "app/games/battle/input/battle_input.hpp"
#include "app/shell/match_controller.hpp"

namespace sandtable::app {
namespace {

constexpr std::string_view check_generator_code = R"lua(
local colours = {"red", "blue", "gold", "violet"}
local function write(text, ...) print(text:format(...)) end

match.step{seconds = 10}
local models, regiment = {0, 0, 0, 0}, nil
for _, unit in ipairs(list_units().units) do
  models[unit.seat] = models[unit.seat] + unit.models
  if unit.regiment_id == inspected then regiment = unit end
end

print([[
match.step{seconds = 10}

local models, units = {0, 0, 0, 0}, {}
for _, unit in ipairs(list_units().units) do
  models[unit.seat] = models[unit.seat] + unit.models
  units[unit.regiment_id] = unit
end

-- These held, with a margin, when the check was saved. Change them to say what should happen.]])
for seat, count in ipairs(models) do
  local least = count - math.min(count // 5, 3)
  if least > 0 then
    write('assert(models[%d] >= %d, "%s is down to " .. models[%d] .. " models")', seat, least, colours[seat], seat)
  end
end
if regiment then
  write("\nlocal unit = assert(units[%q], %q)", inspected, inspected .. " is off the field")
  write("assert(unit.health >= %d, %q .. unit.health)", regiment.health * 9 // 10, inspected .. " has health ")
  write("local x, y = %g, %g", regiment.x, regiment.y)
  write('assert((unit.x - x) ^ 2 + (unit.y - y) ^ 2 < 5 ^ 2, %q .. unit.x .. ", " .. unit.y)', inspected .. " is at ")
elseif inspected ~= "" then
  write("assert(not units[%q], %q)", inspected, inspected .. " is on the field")
end

)lua";

}  // namespace

std::string battle_check_generator(MatchController& controller) {
    const auto inspected = battle_input(controller).inspected();
    return fmt::format("local inspected = '{}'{}", inspected ? inspected->text() : "", check_generator_code);
}

}  // namespace sandtable::app
