import { join, relative } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { installationOf } from "./tools.ts";

test("a runtime from conda may read its OpenSSL settings, but not what may hold secrets", () => {
  const files = ["bin/node", "lib/libnode.so", "ssl/openssl.cnf", "ssl/private/key.pem", "share/token", "credentials"];
  const prefix = scratch(Object.fromEntries(files.map((name) => [name, ""])));
  const readable = installationOf(join(prefix, "bin/node")).map((path) => relative(prefix, path));
  assert.equal(readable.sort(), ["bin", "lib", join("ssl/openssl.cnf")]);
});

test.run();
