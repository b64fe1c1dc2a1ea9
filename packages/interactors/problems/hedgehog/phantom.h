// The horse "phantom-KIND SEED" has no cell of its own. It keeps every cell that fits its replies, takes only steps
// that leave one, and answers only a call on the last. "phantom:OPENING+LOOP SEED" follows a script, as in script.ts.
#include <algorithm>
#include <bitset>
#include <utility>
#include <vector>

// Bit x of line y is set if the horse may be there.
typedef std::vector<unsigned> Fog;

static int countBits(unsigned bits) { return std::bitset<32>(bits).count(); }

static int countCells(const Fog &fog) {
  int cells = 0;
  for (int row = 0; row < rows; row++) cells += countBits(fog[row]);
  return cells;
}

static Fog afterStep(const Fog &fog, int step) {
  Fog next(rows);
  for (int row = 0; row < rows; row++) {
    const unsigned line = inValley(0, row - DY[step]) ? fog[row - DY[step]] : 0;
    next[row] = DX[step] < 0 ? line >> 1 : line << DX[step] & ((1u << columns) - 1);
  }
  return next;
}

// The moves that the hedgehog must waste to reach the nearest possible cell, and how many cells are beside it.
struct Reach {
  int wasted, around;
};

static Reach reachOf(const Fog &fog) {
  int nearest = 30, around = 0;
  for (int row = 0; row < rows; row++)
    for (int column = 0; fog[row] >> column; column++) {
      if (!(fog[row] >> column & 1)) continue;
      const int distance = std::max(std::abs(column - x), std::abs(row - y));
      nearest = std::min(nearest, distance);
      around += distance == 1;
    }
  const Reach reach = {std::max(0, nearest - 1), around};
  return reach;
}

// In sixteenths: the cells left, plus the moves wasted in reaching the nearest, less 1/16 for each one beside it.
static int obstruction(const Fog &fog) {
  const Reach reach = reachOf(fog);
  return 16 * (countCells(fog) + reach.wasted) - reach.around;
}

// Exact minimax on at most 16 cells, where `cells` has a bit for each, row by row.
const int MAX_EXACT = 16;
static unsigned char tooFew[1 << MAX_EXACT][MAX_EXACT], enough[1 << MAX_EXACT][MAX_EXACT];
static unsigned survivors[STAND + 1];

static bool winsWithin(unsigned cells, int from, int left) {
  if (cells == 0) return true;
  if (left < countBits(cells) || left <= tooFew[cells][from]) return false;
  if (enough[cells][from] && left >= enough[cells][from]) return true;
  bool wins = false;
  for (int move = 0; move < 9 && !wins; move++) {
    const int column = from % columns + move % 3 - 1, row = from / columns + move / 3 - 1, to = row * columns + column;
    wins = inValley(column, row);
    for (int step = LEFT; step <= STAND && wins; step++) {
      const unsigned kept = cells & ~(1u << to) & survivors[step];
      const int by = DY[step] * columns + DX[step];
      wins = winsWithin(by < 0 ? kept >> -by : kept << by, to, left - 1);
    }
  }
  (wins ? enough : tooFew)[cells][from] = left;
  return wins;
}

static int movesLeft(const Fog &fog) {
  for (int cell = 0; cell < rows * columns; cell++)
    for (int step = LEFT; step <= STAND; step++)
      survivors[step] |= inValley(cell % columns + DX[step], cell / columns + DY[step]) << cell;
  unsigned cells = 0;
  for (int row = 0; row < rows; row++) cells |= fog[row] << row * columns;
  int left = 0;
  while (!winsWithin(cells, y * columns + x, left)) left++;
  return left;
}

static int indifference(const Fog &) { return 0; }

// The rules by which a thrifty horse breaks ties, as in thrifty.ts.
enum Rule {
  COPY, OPPOSE, VEER_RIGHT, VEER_LEFT, RETREAT, ADVANCE, KEEP_OUT_OF_REACH, LEAVE_FEWEST_IN_REACH, GO_ON, GO_BACK, RULES
};

// The squared distance, in half cells, from the hedgehog to the middle of the rectangle round the possible cells.
static int gapToMiddle(const Fog &fog) {
  int left = columns, right = 0, top = rows, bottom = 0;
  for (int row = 0; row < rows; row++)
    for (int column = 0; fog[row] >> column; column++) {
      if (!(fog[row] >> column & 1)) continue;
      left = std::min(left, column), right = std::max(right, column);
      top = std::min(top, row), bottom = row;
    }
  const int across = left + right - 2 * x, along = top + bottom - 2 * y;
  return across * across + along * along;
}

// Steps are letters, each with an optional count before it.
static std::vector<int> parseSteps(const std::string &text) {
  std::vector<int> steps;
  for (std::size_t at = 0; at < text.size(); at++) {
    const std::size_t end = text.find_first_not_of("0123456789", at);
    const std::size_t step = end == text.npos ? end : LETTERS.find(text[end]);
    if (step == text.npos || text[at] == '0' || end > at + 4) quit(FAILURE, "a script cannot hold " + quote(text));
    steps.insert(steps.end(), end > at ? std::atoi(text.c_str() + at) : 1, static_cast<int>(step));
    if (steps.size() > MAX_MOVES) quit(FAILURE, "the script is too long");
    at = end;
  }
  return steps;
}

struct Phantom : Horse {
  Fog fog;
  Random random;
  // It chooses among the steps from `first` to `last`: at random, one of those with the highest `value`.
  int first, last, (*value)(const Fog &);
  // Steps to try before that: the opening's, and then the loop's for ever.
  std::vector<int> opening, loop;
  std::size_t taken;

  explicit Phantom(const std::string &name) : fog(rows, (1u << columns) - 1), first(LEFT), last(STAND), taken(0) {
    value = indifference;
    if (name == "phantom-still") first = STAND;
    else if (name == "phantom-walk") last = DOWN;
    else if (name == "phantom-block" || name == "phantom-gambit") value = obstruction;
    else if (name == "phantom-perfect" && rows * columns <= MAX_EXACT) value = movesLeft;
    else if (name == "phantom-thrifty") value = countCells;
    else if (name.size() > 8 && name.compare(0, 8, "phantom:") == 0) follow(name.substr(8));
    else quit(FAILURE, "no horse for this valley is called " + quote(name));
    random = Random(caseNumber("the seed", 0, 4294967295.0));
    if (name == "phantom-gambit") drawOpening(1);
  }

  // It will give up so many lines of cells on each axis.
  void drawOpening(int lines) {
    opening.insert(opening.end(), lines, LEFT + random.below(2));
    opening.insert(opening.end(), lines, UP + random.below(2));
  }

  void follow(const std::string &script) {
    const std::size_t plus = script.find('+');
    if (plus == script.size() - 1) quit(FAILURE, "the script's loop is empty");
    opening = parseSteps(script.substr(0, plus));
    if (plus != script.npos) loop = parseSteps(script.substr(plus + 1));
    first = STAND;
  }

  bool answers() {
    fog[y] &= ~(1u << x);
    return countCells(fog) == 0;
  }

  int choose() {
    if (taken < opening.size() || !loop.empty()) {
      const int planned = taken < opening.size() ? opening[taken] : loop[(taken - opening.size()) % loop.size()];
      taken++;
      if (countCells(afterStep(fog, planned)) > 0) return planned;
    }
    return chooseFreely();
  }

  virtual int chooseFreely() {
    int best[STAND + 1], ties = 0, highest = -1;
    for (int step = first; step <= last; step++) {
      const Fog next = afterStep(fog, step);
      if (countCells(next) == 0) continue;
      const int worth = value(next);
      if (worth > highest) highest = worth, ties = 0;
      if (worth == highest) best[ties++] = step;
    }
    return best[random.below(ties)];
  }

  int step() {
    const int chosen = choose();
    fog = afterStep(fog, chosen);
    return chosen;
  }
};

// It keeps the most cells, and breaks ties by a rule that its seed draws, as in thrifty.ts.
struct ThriftyPhantom : Phantom {
  int rule, lastStep;
  bool throwsDice;
  // The hedgehog's cell at the horse's last free choice, or -1 before the first.
  int lastX, lastY;

  explicit ThriftyPhantom(const std::string &name) : Phantom(name), lastStep(STAND), lastX(-1), lastY(-1) {
    rule = random.below(RULES);
    if (random.below(2)) last = DOWN;
    const int linesGivenUp = random.below(2);
    throwsDice = random.below(2);
    drawOpening(linesGivenUp);
  }

  int score(int step, const Fog &next) const {
    const int moveX = lastX < 0 ? 0 : x - lastX, moveY = lastX < 0 ? 0 : y - lastY;
    const int along = moveX * DX[step] + moveY * DY[step], across = moveX * DY[step] - moveY * DX[step];
    const int onward = DX[lastStep] * DX[step] + DY[lastStep] * DY[step];
    switch (rule) {
      case COPY: return along;
      case OPPOSE: return -along;
      case VEER_RIGHT: return across;
      case VEER_LEFT: return -across;
      case RETREAT: return gapToMiddle(next);
      case ADVANCE: return -gapToMiddle(next);
      case KEEP_OUT_OF_REACH: return reachOf(next).wasted;
      case LEAVE_FEWEST_IN_REACH: return -reachOf(next).around;
      case GO_ON: return onward;
      default: return -onward;
    }
  }

  int chooseFreely() {
    int best[STAND + 1], ties = 0;
    std::pair<int, int> highest(0, 0);
    for (int step = first; step <= last; step++) {
      const Fog next = afterStep(fog, step);
      if (countCells(next) == 0) continue;
      const std::pair<int, int> worth(value(next), score(step, next));
      if (worth > highest) highest = worth, ties = 0;
      if (worth == highest) best[ties++] = step;
    }
    lastX = x, lastY = y;
    return lastStep = best[throwsDice ? random.below(ties) : 0];
  }
};
