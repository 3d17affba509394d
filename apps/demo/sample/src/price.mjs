/** The price in cents after a discount in percent. */
export function discounted(cents, percent) {
  return Math.round(cents * (percent / 100));
}
