// The boards and positions that training games start from.
#pragma once
#include "position.h"
#include "random.h"

// What the spiral leaves when a standing horse wakes: a cleared rectangle, with the hedgehog on its border.
inline void clearRectangle(Position& p, Random& random) {
  int low[2] = {p.x, p.y}, high[2] = {p.x, p.y};
  for (int strips = random.between(0, p.rows + p.columns - 3); strips--;) {
    int depths[4] = {p.columns - 1 - high[0], p.rows - 1 - high[1], low[0], low[1]};
    for (int& depth : depths) depth += depth ? random.between(0, 12) : 0;
    int side = std::max_element(depths, depths + 4) - depths;
    side < 2 ? high[side]++ : low[side - 2]--;
  }
  for (int y = low[1]; y <= high[1]; y++)
    for (int x = low[0]; x <= high[0]; x++) p.ruleOut(x, y);
  p.x = random.chance(.5) ? low[0] : high[0], p.y = random.between(low[1], high[1]);
}

// What the hunt for a hidden horse leaves: corridors.
inline void digCorridors(Position& p, Random& random) {
  for (int legs = random.between(1, 4); legs--;) {
    int x = random.between(0, p.columns - 1), y = random.between(0, p.rows - 1);
    for (int moves = random.between(3, 25); moves-- && p.cells() > 4;) {
      int step = random.between(0, 4);
      if (p.lostBy(step) < p.cells() - 2 && (!p.lostBy(step) || random.chance(.4))) p = p.afterStep(step);
      p = p.afterMove(moveToward(x - p.x, y - p.y));
    }
  }
}

// Room costs cells at once and pays hundreds of moves later, so a horse would be slow to try it by itself.
inline void giveRoom(Position& p, Random& random) {
  int most = random.chance(.3) ? 10 : 4;
  for (int axis = 1; axis <= 2; axis++) {
    int step = axis + 2 * random.between(0, 1);
    for (int steps = random.between(0, most); steps-- && 2 * p.lostBy(step) < p.cells();) p = p.afterStep(step);
  }
}

// A position after the hedgehog's move, on a board with sides of up to `side`.
inline Position drawOpening(int side, Random& random) {
  int rows = side, columns = side;
  // Games on narrow boards are short, so it takes many of them to make a fair share of the positions.
  if (random.chance(.87f)) {
    rows = random.between(2, random.chance(.75f) ? 5 : side);
    if (random.chance(.5)) columns = random.between(5, side);
    if (random.chance(.5)) std::swap(rows, columns);
  }
  int x = random.between(0, columns - 1), y = random.between(0, rows - 1);
  Position p = Position(rows, columns, x, y).afterMove(STAY);
  if (random.chance(.2f)) clearRectangle(p, random);
  else if (random.chance(.2f)) digCorridors(p, random);
  if (random.chance(.5)) giveRoom(p, random);
  return p;
}
