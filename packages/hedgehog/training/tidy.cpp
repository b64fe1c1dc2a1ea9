// Fits the weights of ../tidy.ts by playing careless horses: tidy SEED TRIALS SIDE TO. Prints how many trials are done.
// A trial shakes all the weights and plays one horse twice, with the shake added and subtracted. The same steps come in
// both games, which cancels most of the luck, and the weights move toward the shorter game.
#include <cstdio>
#include <fstream>

#include "tidy.h"

constexpr float SHAKE = .35f, RATE = .2f;

static int play(const Tidy& tidy, Position p, Careless horse, Random random) {
  int moves = 1;
  for (; p.cells() > 0 && moves < 4 * p.rows * p.columns; moves++) {
    int step = horse.draw(p, random);
    horse = horse.after(step), p = p.shifted(step);
    p = p.afterMove(tidy.choose(p, horse.outlook()));
  }
  return moves;
}

int main(int count, char** words) {
  if (count != 5) return fputs("use pnpm train\n", stderr), 2;
  Random random{strtoull(words[1], nullptr, 10)};
  Tidy tidy = {};
  // It starts out clearing the cell with the fewest possible neighbours, or else heading for the nearest.
  for (float* set = tidy.weights; set < tidy.weights + 4 * TRAITS; set += TRAITS) set[7] = 1, set[20] = set[21] = 1.5;
  for (int trial = 0, trials = atoi(words[2]); trial < trials; trial++) {
    Tidy more = tidy, less = tidy;
    float signs[MOODS * TRAITS];
    for (int at = 0; at < MOODS * TRAITS; at++)
      signs[at] = random.chance(.5) ? 1 : -1,
      more.weights[at] += SHAKE * signs[at], less.weights[at] -= SHAKE * signs[at];
    const Position start = drawOpening(atoi(words[3]), false, random);
    const Careless horse(random);
    const Random steps{random.next()};
    float first = play(more, start, horse, steps), second = play(less, start, horse, steps);
    float loss = std::clamp((first - second) / (first + second + 20), -.05f, .05f) * (1 - float(trial) / trials);
    // A mood that took no part would only gather noise.
    for (int at = 0; at < MOODS * TRAITS; at++)
      if (horse.shows(at / TRAITS)) tidy.weights[at] -= RATE * loss * signs[at];
    if (trial % 100 == 0) printf("%d\n", trial), fflush(stdout);
  }
  std::ofstream file(words[4], std::ios::binary);
  return !file.write(reinterpret_cast<char*>(&tidy), sizeof tidy).flush();
}
