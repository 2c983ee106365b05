-- Braced spearmen must stand up to a frontal charge of knights.
-- sandtable: --map two-fords --seats bot:idle,bot:idle

local spears = world.spawn{seat = 1, unit_type = "spearmen", x = 60, y = -20, facing = 180}.regiment_id
local knights = world.spawn{seat = 2, unit_type = "knights", x = 35, y = -20, facing = 0}.regiment_id
hold{regiment_id = spears}
match.step{seconds = 3}
assert(get_unit_details{regiment_id = spears}.braced, "the spearmen have not braced")

attack{regiment_id = knights, target_regiment_id = spears}
match.step{seconds = 30}
local health = {
  spearmen = get_unit_details{regiment_id = spears}.health,
  knights = get_unit_details{regiment_id = knights}.health,
}
print(health)
assert(health.spearmen >= 80, "the spearmen have lost too much")
