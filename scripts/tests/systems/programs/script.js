// Recurses deeper than Node's usual stack allows, and prints Cyrillic.
const depth = (left) => (left === 0 ? 0 : 1 + depth(left - 1));
console.log(depth(100_000), "привет");
