// Where a package.json makes this file an ES module, there is no require.
var require = typeof require === "function" ? require : process.getBuiltinModule;

// a.js
console.log(1);
