// The game as the trainer plays it. A horse's steps are stand, right, down, left, up; a hedgehog's moves go row by row.
#pragma once
#include <algorithm>
#include <cstdint>
#include <cstdlib>

constexpr int DX[5] = {0, 1, 0, -1, 0}, DY[5] = {0, 0, 1, 0, -1};
constexpr int STAY = 4;

inline int bits(uint64_t set) { return __builtin_popcountll(set); }
inline int moveToward(int dx, int dy) { return STAY + (dx > 0) - (dx < 0) + 3 * ((dy > 0) - (dy < 0)); }

enum Shape { CELLS, EDGES, CORNERS, BRIDGES, TIPS, THIN, LONE, REACH, SHAPES };

struct Position {
  static constexpr int PAD = 8;
  int rows, columns, x, y;
  bool flipX = false, flipY = false, swap = false;  // How a network is shown the moves from here: see orient().
  int idle = 0;  // Moves in a row without a call.
  int shape[SHAPES] = {};
  uint32_t padded[30 + 2 * PAD] = {};
  int16_t before[2][32] = {};  // The possible cells before each column, and before each row.
  int low[2] = {}, high[2] = {};  // The bounds of the possible cells, on each axis.

  Position() = default;
  Position(int rows, int columns, int x, int y) : rows(rows), columns(columns), x(x), y(y) {
    for (int row = 0; row < rows; row++) padded[PAD + row] = (1u << columns) - 1;
    for (int at = 0; at < 32; at++)
      before[0][at] = std::min(at, columns) * rows, before[1][at] = std::min(at, rows) * columns;
    tally(-1, rows, 1);
    fitBounds();
  }

  uint32_t line(int row) const { return padded[PAD + row]; }
  int count(int axis, int at) const { return before[axis][at + 1] - before[axis][at]; }
  int cells() const { return shape[CELLS]; }
  bool inValley(int column, int row) const { return column >= 0 && column < columns && row >= 0 && row < rows; }
  bool has(int column, int row) const { return inValley(column, row) && line(row) >> column & 1; }

  // Adds or subtracts the share that these rows have in the counts of shapes.
  void tally(int from, int to, int sign) {
    for (int row = from; row <= to; row++) {
      uint64_t up = line(row - 1) << 1, here = line(row) << 1, down = line(row + 1) << 1;
      uint64_t across = here ^ down, band = up | here | down;
      uint64_t upright = here & ~(up | down), flat = here & ~(here << 1 | here >> 1);
      shape[CELLS] += sign * bits(here);
      shape[EDGES] += sign * (bits(across) + bits(here ^ here << 1));
      shape[CORNERS] += sign * bits(across ^ across << 1);
      shape[BRIDGES] += sign * bits(across & across << 1 & (here ^ here << 1));
      shape[TIPS] += sign * bits((across ^ across << 1) & ~((here & down) | (here & down) << 1));
      shape[THIN] += sign * bits(upright | flat);
      shape[LONE] += sign * bits(upright & ~(band << 1 | band >> 1));
      shape[REACH] += sign * bits((band | band << 1 | band >> 1) & ~here);
    }
  }

  void fitBounds() {
    for (int axis = 0; axis < 2 && cells() > 0; axis++) {
      for (low[axis] = 0; !count(axis, low[axis]);) low[axis]++;
      for (high[axis] = (axis ? rows : columns) - 1; !count(axis, high[axis]);) high[axis]--;
    }
  }

  void ruleOut(int column, int row) {
    if (!has(column, row)) return;
    tally(row - 1, row + 1, -1);
    padded[PAD + row] ^= 1u << column;
    tally(row - 1, row + 1, 1);
    for (int16_t at = 0; at < 32; at++) before[0][at] -= at > int16_t(column), before[1][at] -= at > int16_t(row);
    if (!count(0, column) || !count(1, row)) fitBounds();
  }

  bool allows(int move) const { return inValley(x + move % 3 - 1, y + move / 3 - 1); }
  bool clears(int move) const { return has(x + move % 3 - 1, y + move / 3 - 1); }

  Position afterMove(int move) const {
    Position next = *this;
    next.x += move % 3 - 1, next.y += move / 3 - 1;
    next.idle = has(next.x, next.y) ? 0 : idle + 1;
    next.ruleOut(next.x, next.y);
    return next;
  }

  // How many possible cells a step would push out of the valley.
  int lostBy(int step) const {
    return step == 0 ? 0 : count(1 - step % 2, step == 1 ? columns - 1 : step == 2 ? rows - 1 : 0);
  }
  bool survives(int step) const { return lostBy(step) < cells(); }

  Position afterStep(int step) const {
    Position next = shifted(step);
    next.orient();
    return next;
  }

  // The 7x7 cells round the hedgehog, a byte to a row.
  uint64_t near() const {
    uint64_t cells = 0;
    for (int row = 0; row < 7; row++) cells |= (uint64_t(line(y + row - 3)) << 3 >> x & 127) << 8 * row;
    return cells;
  }

  // Mirrors the picture so that the cells nearby lie to the right, and less so below.
  void orient() {
    uint64_t cells = near();
    int massX = 0, massY = 0;
    for (int at = 0; at < 7; at++) {
      int weight = at == 3 ? 0 : at < 3 ? -1 - at : 7 - at;
      massX += weight * bits(cells & 0x01010101010101ull << at), massY += weight * bits(cells & 127ull << 8 * at);
    }
    if (!cells) nearest(massX, massY);
    flipX = massX < 0, flipY = massY < 0, swap = abs(massY) > abs(massX);
  }

  Position shifted(int step) const {
    Position next = *this;
    if (step == 0) return next;
    int axis = 1 - step % 2, by = DX[step] + DY[step];
    for (int row = 0; row < rows; row++) {
      uint32_t old = line(row - DY[step]);
      next.padded[PAD + row] = (step == 1 ? old << 1 : step == 3 ? old >> 1 : old) & ((1u << columns) - 1);
    }
    for (int at = 1; at < 31; at++) next.before[axis][at] = before[axis][at - by];
    next.low[axis] += by, next.high[axis] += by;
    if (lostBy(step) == 0) return next;
    int left = cells() - lostBy(step);
    for (int at = 0, lost = 0, wall = by < 0 ? 0 : (axis ? rows : columns) - 1; at < 31; at++) {
      next.before[1 - axis][at] -= lost;
      lost += axis ? has(at, wall) : has(wall, at);
      next.before[axis][at] = std::min(next.before[axis][at] - (by < 0 && at ? lostBy(step) : 0), left);
    }
    next.before[0][31] = next.before[1][31] = left;
    std::fill_n(next.shape, SHAPES, 0);
    next.tally(-1, rows, 1);
    next.fitBounds();
    return next;
  }

  // The way to the nearest possible cell: by king's moves, then by the shorter side, then in reading order.
  void nearest(int& dx, int& dy) const {
    int least = 1 << 20;
    auto consider = [&](int across, int down) {
      int gap = 32 * std::max(abs(across), abs(down)) + std::min(abs(across), abs(down));
      if (gap < least) least = gap, dx = across, dy = down;
    };
    for (int row = low[1]; row <= high[1]; row++) {
      uint32_t before = line(row) & ((1u << x) - 1), after = line(row) - before;
      if (before) consider(31 - __builtin_clz(before) - x, row - y);
      if (after) consider(__builtin_ctz(after) - x, row - y);
    }
  }
};
