/**
 * "04:12".
 * @param {number} seconds
 */
export function clockText(seconds) {
  const whole = Math.floor(Math.abs(seconds));
  const parts = [Math.floor(whole / 60), whole % 60].map((part) => String(part).padStart(2, "0"));
  return (seconds < 0 ? "-" : "") + parts.join(":");
}

/**
 * "Last army standing", for `last_army_standing`.
 * @param {string} id
 */
export function asLabel(id) {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
}

/** @param {number} number */
export function wholeNumber(number) {
  return Math.round(number).toLocaleString("en-US");
}
