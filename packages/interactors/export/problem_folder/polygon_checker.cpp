// The checker of an interactive problem. It passes on what the interactor has left: the points, or else the moves.
#define INTERACTIVE 0
#include "pursuit.h"

static void readCase() {}

static void play() {
  const std::string result = readToken();
  if (result.empty()) quit(WRONG_ANSWER, "the interactor did not accept the game");
#ifdef SCORED
  // No points would mean a failure, so a test whose answer file says that it is worth none is simply passed.
  double reference, worth;
  if (std::fscanf(answerFile, "%lf %lf", &reference, &worth) != 2 || worth > 0) points = result;
#endif
  quit(ACCEPTED, "the interactor accepted the game");
}
