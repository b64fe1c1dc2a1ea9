import { test } from "uvu";
import * as assert from "uvu/assert";
import { setStackReserve } from "./windows_stack.ts";

/** The start of an executable whose PE header is at 0x80, so that its optional header is at 0x98. */
function headerIn(format) {
  const image = Buffer.alloc(512, 0xaa);
  image.writeUInt32LE(0x80, 0x3c);
  image.writeUInt16LE(format, 0x98);
  return image;
}

const STACK_RESERVE = 0x98 + 72;

test("a 64-bit program gets the whole stack", () => {
  const image = headerIn(0x20b);
  setStackReserve(image, 1024);
  assert.is(image.readBigUInt64LE(STACK_RESERVE), 2n ** 30n);
});

test("a 32-bit program keeps address space for its heap, and its next field", () => {
  const image = headerIn(0x10b);
  setStackReserve(image, 1024);
  assert.equal([image.readUInt32LE(STACK_RESERVE), image.readUInt32LE(STACK_RESERVE + 4)], [2 ** 28, 0xaaaaaaaa]);
});

test.run();
