// Careless horses, and the play against them: the same as ../tidy.ts, which explains it. A test compares them.
#pragma once
#include <cmath>

#include "openings.h"

constexpr int MOODS = 6, TRAITS = 24;

struct Outlook {
  float chances[5] = {};
  int second = -1;
};

// A phantom that pays no heed to the hedgehog. With no trait set, it walks at random.
struct Careless {
  float laziness = 0, momentum = 0, drift = 0;
  int favourite = 1, period = 0, loop[24] = {};
  int taken = 0, heading = 0;

  explicit Careless(Random& random) {
    int kind = random.between(0, 99);
    auto maybe = [&](float most) { return random.chance(.5) ? most * random.fraction() : 0; };
    if (kind < 24) return;
    if (kind < 40) laziness = .3f + .6f * random.fraction();
    else if (kind < 72) momentum = .97f - .35f * random.fraction();
    else if (kind < 90) drawLoop(random);
    else laziness = maybe(.8f), momentum = maybe(.8f), drift = maybe(.5f), favourite = random.between(1, 4);
  }

  // A rectangle, or any steps and then their opposites.
  void drawLoop(Random& random) {
    int along = random.between(1, 6), half = along + (random.chance(.6f) ? along : random.between(0, 6));
    int first = random.between(0, 3), turn = random.chance(.5) ? 1 : 3;
    bool crooked = random.chance(.15f);
    period = 2 * half;
    for (int at = 0; at < half; at++) {
      loop[at] = crooked ? random.between(0, 4) : (first + (at >= along) * turn) % 4 + 1;
      loop[half + at] = loop[at] ? (loop[at] + 1) % 4 + 1 : 0;
    }
  }

  // The chance of each step, of those that are `legal`.
  template <class Legal>
  void odds(float* chances, Legal legal) const {
    float sum = chances[0] = 0;
    for (int step = 1; step < 5; step++) sum += chances[step] = legal(step);
    for (int step = 1; step < 5; step++) chances[step] /= sum;
    auto prefer = [&](int wanted, float share) {
      for (int step = 0; step < 5; step++) chances[step] = chances[step] * (1 - share) + (step == wanted) * share;
    };
    if (legal(favourite)) prefer(favourite, drift);
    if (heading && legal(heading)) prefer(heading, momentum);
    prefer(0, laziness);
    if (period) prefer(legal(loop[taken % period]) ? loop[taken % period] : 0, 1);
  }

  int draw(const Position& p, Random& random) const {
    float chances[5], left = random.fraction();
    odds(chances, [&](int step) { return p.survives(step); });
    int drawn = 0;
    for (int step = 0; step < 5; step++)
      if (chances[step] > 0 && left >= 0) drawn = step, left -= chances[step];
    return drawn;
  }

  bool shows(int mood) const {
    if (period) return mood == 3 || mood == 5;
    return mood == 0 || mood == 4 || (mood == 1 && laziness > 0) || (mood == 2 && momentum + drift > 0);
  }

  // Training is told the truth, where a game has only an estimate.
  Outlook outlook() const {
    Outlook result;
    odds(result.chances, [](int) { return true; });
    if (period) result.second = loop[(taken + 1) % period];
    return result;
  }

  Careless after(int step) const {
    Careless next = *this;
    next.taken++, next.heading = step ? step : heading;
    return next;
  }
};

// The cells within `reach` of an offset, in the bits of Position::near.
constexpr uint64_t box(int dx, int dy, int reach) {
  uint64_t cells = 0;
  for (int row = dy + 3 - reach; row <= dy + 3 + reach; row++)
    cells |= ((2ull << 2 * reach) - 1) << (8 * row + dx + 3 - reach);
  return cells;
}

inline float distance(float dx, float dy) {
  return std::max(std::abs(dx), std::abs(dy)) + .15f * std::min(std::abs(dx), std::abs(dy));
}

struct Tidy {
  float weights[MOODS * TRAITS];

  // A cost for each legal move.
  void costs(const Position& p, const Outlook& outlook, float* result) const {
    const float* chances = outlook.chances;
    float driftX = chances[1] - chances[3], driftY = chances[2] - chances[4], loops = outlook.second >= 0;
    float lazy = chances[0] * (1 - loops), fast = (std::abs(driftX) + std::abs(driftY)) * (1 - loops);
    float size = std::sqrt(float(p.cells())) / 15 - 1, blend[TRAITS] = {};
    const float moods[MOODS] = {1 - lazy - fast - loops, lazy, fast, loops, size * (1 - loops), size * loops};
    for (int mood = 0; mood < MOODS; mood++)
      for (int at = 0; at < TRAITS; at++) blend[at] += moods[mood] * weights[mood * TRAITS + at];
    int toX = 0, toY = 0;
    bool stranded = !(p.near() & box(0, 0, 1));
    if (stranded) p.nearest(toX, toY);
    float lead = loops ? 1 : std::min(std::max(abs(toX), abs(toY)), 8);
    float aimX = std::clamp(p.x + toX + lead * driftX, 0.f, p.columns - 1.f);
    float aimY = std::clamp(p.y + toY + lead * driftY, 0.f, p.rows - 1.f);
    for (int move = 0; move < 9; move++) {
      if (!p.allows(move)) continue;
      const Position next = p.afterMove(move);
      const uint64_t near = next.near();
      float traits[TRAITS] = {};
      for (int at = 0; at < 7; at++) traits[at] = (next.shape[at + 1] - p.shape[at + 1]) / 2.f;
      traits[7] = bits(near & box(0, 0, 1)) / 2.f, traits[8] = bits(near) / 6.f;
#pragma GCC unroll 5
      for (int step = 0; step < 5; step++) {
        int choices = bits(near & box(-DX[step], -DY[step], 1)), then = loops ? outlook.second : step;
        traits[9] += chances[step] * 3 * (choices == 0), traits[10] += chances[step] * 2 * (choices == 1);
        traits[11] += chances[step] * choices / 2;
        traits[12] += chances[step] * bits(near & box(-DX[step], -DY[step], 2)) / 4;
        traits[13] += chances[step] * 2 * !(near & box(-DX[step] - DX[then], -DY[step] - DY[then], 1));
      }
      int x = next.x, y = next.y;
      float midX = x - (p.low[0] + p.high[0]) / 2.f, midY = y - (p.low[1] + p.high[1]) / 2.f;
      float offX = x - (p.columns - 1) / 2.f, offY = y - (p.rows - 1) / 2.f;
      traits[14] = (x - p.x) * driftX + (y - p.y) * driftY;
      traits[15] = std::sqrt(midX * midX + midY * midY), traits[16] = std::sqrt(offX * offX + offY * offY);
      traits[17] = 4.f / std::min(x + 2, p.columns + 1 - x) + 4.f / std::min(y + 2, p.rows + 1 - y);
      if (p.clears(move) && (x == p.low[0] || x == p.high[0])) traits[18] += 2.f / p.count(0, x);
      if (p.clears(move) && (y == p.low[1] || y == p.high[1])) traits[18] += 2.f / p.count(1, y);
      traits[19] = std::abs(p.high[0] - p.low[0] > p.high[1] - p.low[1] ? midX : midY);
      traits[20] = 6 * !p.clears(move);
      traits[21] = stranded * (2 + p.idle / 4.f) * distance(p.x + toX - x, p.y + toY - y);
      traits[22] = stranded * 3 * distance(aimX - x, aimY - y), traits[23] = stranded * 2 * distance(midX, midY);
      result[move] = 0;
      for (int at = 0; at < TRAITS; at++) result[move] += blend[at] * traits[at];
    }
  }

  int choose(const Position& p, const Outlook& outlook) const {
    float all[9];
    int best = -1;
    costs(p, outlook, all);
    for (int move = 0; move < 9; move++)
      if (p.allows(move) && (best < 0 || all[move] < all[best])) best = move;
    return best;
  }
};
