// A battle in two halves, for the fog test. One seed makes the half that the watching army sees, and another the half
// that it cannot. Places are given as if the watcher sat in the south, and are turned to suit its seat.
//
//   y > 35     hidden regiments of any type, anywhere, which march, fight, cast and die
//   y = -10    a belt of woods; in its east a hidden regiment of each enemy stands well within the range of sight
//   y < -30    the watcher, and enemies that it sees and fights

import { Random } from "../support/random.js";

export const colours = ["red", "blue", "gold", "violet"];
const foot = ["spearmen", "swordsmen", "great_weapons"];
const unarmedAtRange = [...foot, "light_cavalry", "knights"];
const allTypes = [...unarmedAtRange, "archers", "mage"];
const seenRoles = ["foe", "sentry", "bowman", "marcher"];
const hiddenRoles = ["lurker", "raider", "latecomer"];
/** A regiment in flight steers round the enemies that its own army sees within about this many metres. */
const swerveRange = 55;
/** By this turn the scout has ridden out of sight, and its orders may differ. */
const scoutIsHiddenFrom = 4;

export class World {
  /** Each regiment's `{id, seat, role, entry}`. */
  cast = [];

  constructor(seenSeed, hiddenSeed) {
    this.seen = new Random(seenSeed);
    this.hidden = new Random(hiddenSeed);
    this.seats = seenSeed % 4 === 0 ? 2 : 4;
    this.watcher = this.seen.between(0, this.seats - 1);
    this.opposite = (this.watcher + this.seats / 2) % this.seats;
    this.enemies = colours.slice(0, this.seats).map((_, seat) => seat).filter((seat) => seat !== this.watcher);
    this.#musterTheSeen();
    this.#musterTheHidden();
  }

  /** Rotates from the watcher's frame to the field's, or back with a `sign` of -1. */
  turned(x, y, sign = 1) {
    const angle = (sign * this.watcher * 2 * Math.PI) / this.seats;
    const [cos, sin] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
    return { x: x * cos - y * sin, y: x * sin + y * cos };
  }

  withRole(role) {
    return this.cast.filter((member) => member.role === role);
  }

  get map() {
    const wood = (_, n) => ({ kind: "woods", ...this.turned(n * 10 - 80, -10), radius: 18 });
    const entriesOf = (seat) => this.cast.filter((member) => member.seat === seat).map(({ entry }) => entry);
    const armies = colours.slice(0, this.seats).map((_, seat) => ({ regiments: entriesOf(seat) }));
    return { name: "Fog", terrain: Array.from({ length: 17 }, wood), armies };
  }

  #enlist(seat, role, unit_type, place = {}) {
    const id = `${colours[seat]}-${this.cast.filter((member) => member.seat === seat).length + 1}`;
    this.cast.push({ id, seat, role, entry: { unit_type, ...place } });
  }

  #musterTheSeen() {
    const near = (x, y) => this.turned(x + this.seen.between(-3, 3), y + this.seen.between(-2, 2));
    this.#enlist(this.watcher, "prober", "mage", near(50, -42));
    this.#enlist(this.watcher, "hunter", "spearmen", near(-5, -55));
    this.#enlist(this.watcher, "fighter", this.seen.pick(allTypes), near(-60, -66));
    this.#enlist(this.watcher, "fighter", this.seen.pick(allTypes), near(-30, -66));
    this.#enlist(this.watcher, "reserve", "swordsmen");
    this.#enlist(this.watcher, "lookout", "spearmen", near(68, -60));
    this.#enlist(this.opposite, "foe", this.seen.pick(foot), near(-45, -44));
    this.#enlist(this.opposite, "sentry", "spearmen", near(24, -40));
    this.#enlist(this.opposite, "scout", "light_cavalry", near(0, -32));
    this.#enlist(this.opposite, "bowman", "archers", near(-68, -36));
    this.#enlist(this.opposite, "marcher", "swordsmen", near(12, -36));
  }

  #musterTheHidden() {
    const { hidden } = this;
    this.huntsTheScout = hidden.pick([true, false]);
    for (const [index, seat] of this.enemies.entries()) {
      const lair = this.turned(30 + index * 20 + hidden.between(-1, 1), hidden.between(-14, -8));
      this.#enlist(seat, "lurker", hidden.pick(unarmedAtRange), { ...lair, facing: hidden.between(-180, 180) });
      for (let n = 0; n < 3; ++n) {
        const place = this.turned((n * 3 + index) * 12 - 48, hidden.between(42, 48));
        this.#enlist(seat, "raider", hidden.pick(allTypes), { ...place, facing: hidden.between(-180, 180) });
      }
    }
    this.#enlist(this.opposite, "latecomer", hidden.pick(allTypes));
  }

  /** The blind deployment of an enemy. */
  placementsOf(seat) {
    const late = this.withRole("latecomer").filter((member) => member.seat === seat);
    return late.map(({ id }) => ({ regiment_id: id, ...this.turned(this.hidden.between(-30, 30), 66) }));
  }

  /** What an enemy orders in a turn, given its own state. Only what the watcher cannot see varies. */
  ordersOf(seat, turn, state) {
    const { hidden } = this;
    const farOff = () => this.turned(hidden.between(-40, 40), hidden.between(45, 70));
    const isBeyond = ({ x, y }) => this.turned(x, y, -1).y > 35;
    const prey = state.enemies.flatMap(({ regiments }) => regiments).filter(isBeyond);
    const [{ id: scout }] = this.withRole("scout");
    const weakest = [...prey].sort((a, b) => a.health - b.health)[0];
    const target = prey.find(({ regiment_id }) => this.huntsTheScout && regiment_id === scout) ?? weakest;

    const orderOf = ({ role, entry }) => {
      // The sentry gets its order in plain sight while the turn is open. The order is replaced before the sentry can
      // act on it.
      if (role === "sentry") return { kind: "move", ...farOff() };
      if (role === "lurker") return { kind: "hold", facing: hidden.between(-180, 180) };
      if (role === "foe" || role === "bowman") return { kind: "hold" };
      if (role === "marcher") return { kind: "attack", target_regiment_id: this.withRole("reserve")[0].id };
      if (role === "scout" && turn < scoutIsHiddenFrom) return { kind: "move", ...this.turned(0, 38) };
      if (!target || hidden.fraction() < 0.15) return { kind: "move", ...farOff() };
      const spell = entry.unit_type === "mage" ? hidden.pick(["fireball", "terror"]) : undefined;
      return { kind: spell ? "cast" : "attack", spell, target_regiment_id: target.regiment_id };
    };
    return this.cast
      .filter((member) => member.seat === seat)
      .map((member) => ({ regiment_id: member.id, ...orderOf(member), reason: `Plan ${hidden.between(1, 999)}` }));
  }

  /**
   * Whether the halves are still apart, by each army's own account of its regiments. Flight can carry a regiment
   * across, or near a hidden enemy that it swerves from, and from then on the twins may rightly differ.
   */
  isDivided(turn, states) {
    const regiments = states
      .flatMap((state) => state.my_army.regiments)
      .map((regiment) => ({ ...regiment, ...this.cast.find(({ id }) => id === regiment.regiment_id) }));
    const hidden = regiments.filter(({ role, activity }) => hiddenRoles.includes(role) && activity !== "destroyed");
    return regiments.every(({ role, seat, activity, ...place }) => {
      const isFeared = (other) => other.seat !== seat && Math.hypot(other.x - place.x, other.y - place.y) < swerveRange;
      if (activity === "fleeing" && seenRoles.includes(role) && hidden.some(isFeared)) return false;
      const { x, y } = this.turned(place.x, place.y, -1);
      if (activity === "destroyed" || role === "lurker") return true;
      if (seat === this.watcher) return y < (x > 10 ? -30 : -10);
      if (seenRoles.includes(role)) return y < -30 || x < 10;
      return y > 5 || (role === "scout" && turn < scoutIsHiddenFrom);
    });
  }
}
