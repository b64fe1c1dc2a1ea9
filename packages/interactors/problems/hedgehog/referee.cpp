// The hedgehog's interactor. A test is "N M", the hedgehog's "X Y", and the horse: "fixed X Y PATH". The path is a word
// of the letters L, R, U, D and "." (it stands), and the horse stays where the path ends.
#define INTERACTIVE 1
#include "pursuit.h"

const int MAX_MOVES = 10000;
enum { LEFT, RIGHT, UP, DOWN, STAND };
const int DX[] = {-1, 1, 0, 0, 0}, DY[] = {0, 0, -1, 1, 0};
const std::string LETTERS = "LRUD.";

// Cells count from 0 here, and from 1 in the test and the dialogue.
static int rows, columns, x, y;

static bool inValley(int column, int row) { return column >= 0 && column < columns && row >= 0 && row < rows; }

struct Horse {
  virtual ~Horse() {}
  // The hedgehog calls in its cell.
  virtual bool answers() = 0;
  virtual int step() = 0;
};

struct FixedHorse : Horse {
  int column, row;
  std::string path;
  std::size_t taken;

  FixedHorse() : taken(0) {
    column = caseNumber("the horse's x", 1, columns) - 1;
    row = caseNumber("the horse's y", 1, rows) - 1;
    path = caseWord();
    if (path.find_first_not_of(LETTERS) != path.npos) quit(FAILURE, "a path is made of the letters " + LETTERS);
    for (FixedHorse trial = *this; trial.taken < path.size();) {
      trial.step();
      if (!inValley(trial.column, trial.row)) quit(FAILURE, "the path takes the horse out of the valley");
    }
  }
  bool answers() { return column == x && row == y; }
  int step() {
    const int next = taken < path.size() ? static_cast<int>(LETTERS.find(path[taken++])) : STAND;
    column += DX[next], row += DY[next];
    return next;
  }
};

#ifndef FOR_STUDENTS
#include "phantom.h"
#endif

static Horse *horse;

static void readCase() {
  rows = caseNumber("N", 2, 30), columns = caseNumber("M", 2, 30);
  endCaseLine();
  x = caseNumber("the hedgehog's x", 1, columns) - 1, y = caseNumber("the hedgehog's y", 1, rows) - 1;
  endCaseLine();
  const std::string name = caseWord();
  if (name == "fixed") horse = new FixedHorse();
#ifndef FOR_STUDENTS
  else if (name == "phantom-thrifty") horse = new ThriftyPhantom(name);
  else horse = new Phantom(name);
#endif
  if (!horse) quit(FAILURE, "unknown horse " + quote(name));
  endCaseLine();
}

// In a scored package, the answer file holds J and the test's worth.
static void award() {
  double reference, worth;
  if (!answerFile || std::fscanf(answerFile, "%lf %lf", &reference, &worth) != 2) return;
  const double tenths = 10 * reference * reference / (moves * moves);
  points = format("%.10g", worth * (tenths < 10 ? static_cast<int>(tenths + 0.5) : 10) / 10);
}

static void play() {
  say(format("%d %d\n%d %d", rows, columns, x + 1, y + 1));
  for (int calls = 0; moves < MAX_MOVES;) {
    x += readInt("dx of move %d", -1, 1);
    y += readInt("dy of move %d", -1, 1);
    if (!inValley(x, y)) quit(WRONG_ANSWER, format("move %d leaves the valley for (%d, %d)", moves + 1, x + 1, y + 1));
    const bool call = readInt("the call flag of move %d", 0, 1);
    moves++;
    if (call && ++calls > rows * columns)
      quit(WRONG_ANSWER, format("move %d is call %d, and at most N*M are allowed", moves, calls));
    if (call && horse->answers()) {
      say("1 0 0");
      return award();
    }
    const int step = horse->step();
    say(format("0 %d %d", DX[step], DY[step]));
  }
  quit(WRONG_ANSWER, format("the horse was not found in the %d moves allowed", MAX_MOVES));
}
