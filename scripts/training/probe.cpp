// For the tests: probe NETWORK prints positions as JSON, each with what the network makes of its moves.
#include <cstdio>
#include <fstream>

#include "games.h"

static Network network;

template <class Item>
static void printList(const char* name, int count, Item item) {
  printf("\"%s\":[", name);
  for (int at = 0; at < count; at++) printf(at ? ",%f" : "%f", double(item(at)));
  printf("],");
}

int main(int, char** words) {
  std::ifstream(words[1], std::ios::binary).read(reinterpret_cast<char*>(&network), sizeof network);
  Lesson lesson = {};
  lesson.freedom = 8;
  Random random{1};
  const Game game{lesson, network, network, random};
  for (int games = 0; games < 30; games++) {
    Position p = drawOpening(30, random);
    for (int turn = 0; turn < 200 && p.cells() > 0; turn++) {
      int step = random.between(0, 4), move = random.between(0, 8), moves[9];
      p = p.afterStep(p.survives(step) ? step : 0);
      if (turn % 10 == 0) {
        float values[9];
        std::fill_n(values, 9, -Game::NONE);
        for (int at = game.options(p, moves); at--;) values[moves[at]] = network.value(p.afterMove(moves[at]));
        printf("{");
        printList("values", 9, [&](int at) { return values[at]; });
        printList("lines", p.rows, [&](int row) { return p.line(row); });
        printf(R"("idle":%d,"rows":%d,"columns":%d,"x":%d,"y":%d})" "\n", p.idle, p.rows, p.columns, p.x, p.y);
      }
      p = p.afterMove(p.allows(move) ? move : STAY);
    }
  }
}
