import { discounted } from "../src/price.mjs";

const price = discounted(2000, 25);
console.log(price === 1500 ? "ok: 25% off 2000 is 1500" : `FAIL: 25% off 2000 gave ${price}`);
process.exitCode = price === 1500 ? 0 : 1;
