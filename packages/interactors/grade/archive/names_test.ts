import { test } from "uvu";
import * as assert from "uvu/assert";
import { isGeneric, problemCalled, problemMentioned, splitBesideProblem, stemOf } from "./names.ts";

test("a file is called after a problem, mentions one, or says nothing", () => {
  for (const [problems, file, called, mentioned = called] of [
    ["sum max", "SUM.PY", "sum"],
    ["sum max", "sum.py.txt", "sum"],
    ["sum max", "max/sum (2).py", undefined, "sum"],
    ["sum max", "Sum_v2.cpp", undefined, "sum"],
    ["two-sum sum", "TwoSum.java", "two-sum"],
    ["a+b a-b", "a-b.py", "a-b"],
    ["task1 task2", "task-02.py", "task2"],
    ["ёж", "ёж.py".normalize("NFD"), "ёж"],
    ["sum max", "test_sum.py", undefined, "sum"],
    ["sum max", "sum/max/main.py", undefined, "max"],
    ["1 2", "hw1/Задача 2.py", undefined, "2"],
    ["A B C", "C++/main.cpp"],
    ["1 2", "hw1/main.py"],
    ["sum max", "summary.py"],
    ["sum max", "sum_or_max.py"],
  ]) {
    const names = problems.split(" ");
    const found = [problemCalled(names, stemOf(file)), problemMentioned(names, file)];
    assert.equal([names[found[0]], names[found[1]]], [called, mentioned], file);
  }
});

test("a generic name speaks only of the work", () => {
  for (const stem of ["sum_old", "Task B", "src", "sum - копия", "hw1", "sum_v2", "program(1)", "Copy of sum"])
    assert.ok(isGeneric(["sum"], stem), stem);
  for (const stem of ["Kim", "s1", "sum Kim", "20231234", "sum_20231234", "student_1"])
    assert.not.ok(isGeneric(["sum"], stem), stem);
});

test("a student's name stands before or after the problem's", () => {
  for (const [stem, student] of [
    ["Kim Min sum", "Kim Min"],
    ["sum_Kim", "Kim"],
    ["Max Born sum", "Max Born"],
    ["sum_Anna Max", "Anna Max"],
    ["s1_12_sum", "s1_12"],
    ["Kim sum (1)", "Kim"],
    ["Kim sum_old", "Kim"],
    ["Copy of sum - s1", "s1"],
    ["sum_old", undefined],
    ["Kim sum Lee", undefined],
  ])
    assert.is(splitBesideProblem(["sum", "max"], stem)?.student, student, stem);
});

test.run();
