// What a network sees of a position: the same as in the hedgehog's network_inputs.ts. A test compares them.
#pragma once
#include <cmath>

#include "position.h"

constexpr int GENERAL = 19, PER_SIDE = 15, NEAR = GENERAL + 4 * PER_SIDE, FAR = NEAR + 49, INPUTS = FAR + 25;

struct Inputs {
  float general[GENERAL];
  // The inputs that are not zero.
  int count, index[INPUTS + 1];
  float value[INPUTS + 1];
};

inline void describe(const Position& p, Inputs& inputs) {
  int count = 0;
  auto add = [&](int at, float value) { inputs.index[count] = at, inputs.value[count] = value, count += value != 0; };
  int flipX = p.flipX ? -1 : 1, flipY = p.flipY ? -1 : 1, toX = 0, toY = 0;
  auto place = [&](int dx, int dy, int width) {
    return width * width / 2 + dx * flipX * (p.swap ? width : 1) + dy * flipY * (p.swap ? 1 : width);
  };
  uint64_t near = p.near();
  if (!near) p.nearest(toX, toY);
  for (; near; near &= near - 1) add(NEAR + place(__builtin_ctzll(near) % 8 - 3, __builtin_ctzll(near) / 8 - 3, 7), 1);
  add(NEAR + place(0, 0, 7), std::min(p.idle, 8) / 4.f);
  for (int row = -2; row <= 2; row++) {
    uint64_t band = 0;
    for (int at = -1; at <= 1; at++) band = band << 15 | (uint64_t(p.line(p.y + 3 * row + at)) << 7 >> p.x & 0x7fff);
    for (int at = 0; at < 5; at++) add(FAR + place(at - 2, row, 5), bits(band & 0x1c0038007ull << 3 * at) / 8.f);
  }

  float rooms[2] = {}, depths[2] = {}, pins = 0, rings[3] = {};
#pragma GCC unroll 4
  for (int step = 1; step <= 4; step++) {
    int axis = 1 - step % 2, out = step < 3 ? 1 : -1;
    int side = (axis ^ p.swap) + (out * (axis ? flipY : flipX) < 0 ? 2 : 0);
    int edge = out > 0 ? p.high[axis] : p.low[axis], gap = (edge - (axis ? p.y : p.x)) * out;
    int room = out > 0 ? (axis ? p.rows : p.columns) - 1 - edge : edge, depth = p.high[axis] - p.low[axis] + 1;
    auto outer = [&](int lines) {
      lines = std::clamp(lines, 0, depth);
      return float(out > 0 ? p.cells() - p.before[axis][edge + 1 - lines] : p.before[axis][edge + lines]);
    };
    const float values[PER_SIDE] = {
        float(room > 0), float(room > 1), float(room > 2), std::min(room, 8) / 8.f, room / 16.f,
        outer(1) / 16, 1 / outer(1), (outer(2) - outer(1)) / 16, (outer(4) - outer(2)) / 32, (outer(8) - outer(4)) / 64,
        gap / 16.f, std::clamp(4 - gap, 0, 6) / 4.f, float(gap <= 0), std::sqrt(outer(gap)) / 16,
        std::max(0, (axis ? toY : toX) * out) / 8.f};
#pragma GCC unroll 15
    for (int at = 0; at < PER_SIDE; at++) add(GENERAL + side * PER_SIDE + at, values[at]);
    rooms[axis] += room, depths[axis] = depth, pins += 1 / outer(1);
    rings[0] += outer(1), rings[1] += outer(4) - outer(1), rings[2] += outer(8) - outer(4);
  }

  float cells = p.cells();
  const float general[GENERAL] = {
      1, cells / 256, std::sqrt(cells) / 16, 4 / (4 + cells),
      p.shape[EDGES] / 64.f, p.shape[CORNERS] / 32.f, p.shape[BRIDGES] / 4.f, p.shape[TIPS] / 16.f,
      p.shape[THIN] / 16.f, p.shape[LONE] / 2.f, p.shape[REACH] / 64.f,
      std::sqrt(std::min(rooms[0], rooms[1])) / 2, std::sqrt(std::max(rooms[0], rooms[1])) / 2,
      std::min(depths[0], depths[1]) / 16, std::max(depths[0], depths[1]) / 16,
      pins / 2, rings[0] / 64, rings[1] / 128, rings[2] / 128};
  for (int at = 0; at < GENERAL; at++) add(at, inputs.general[at] = general[at]);
  inputs.count = count;
}
