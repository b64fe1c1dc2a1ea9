// Runs one lesson: lesson SEED FROM HEDGEHOG TO, and then the numbers of a Lesson in their order.
// The three files hold a network's raw weights. FROM is "-" to start afresh, and HEDGEHOG is "-" for self-play.
// Prints how many positions are done.
#include <cstdio>
#include <fstream>

#include "games.h"

constexpr int MEMORY = 120000, BATCH = 64, REUSE = 4;
// Larger errors count as these, in moves.
constexpr float MAX_ERROR = 30, MAX_GAP_ERROR = 3;

static Adam adam;
static Network given;

static bool load(const char* path, Network& network) {
  if (!strcmp(path, "-")) return false;
  if (std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(&network), sizeof network)) return true;
  fprintf(stderr, "cannot read %s\n", path);
  exit(1);
}

// Only the differences between its moves decide what the hedgehog does, so a pair's gap is fitted for its own sake.
static void study(const Sample& sample, float pairWeight) {
  Pass pass, other;
  float value = adam.weights.rate(sample.position, pass), gapError = 0;
  if (sample.paired) {
    float gap = adam.weights.rate(sample.sibling, other) - value;
    gapError = pairWeight * std::clamp(gap - sample.gap, -MAX_GAP_ERROR, MAX_GAP_ERROR);
    adam.weights.blame(other, gapError, adam.gradient);
  }
  adam.weights.blame(pass, std::clamp(value - sample.target, -MAX_ERROR, MAX_ERROR) - gapError, adam.gradient);
}

int main(int count, char** words) {
  if (count != 16) return fputs("use pnpm train\n", stderr), 2;
  auto real = [&](int at) { return strtof(words[at], nullptr); };
  const Lesson lesson = {atoi(words[5]), atoi(words[6]), atoi(words[7]), atoi(words[8]),
                         real(9), real(10), real(11), real(12), real(13), real(14), real(15)};
  Random random{strtoull(words[1], nullptr, 10)};
  if (!load(words[2], adam.weights)) adam.weights.randomise(random);
  adam.average = adam.weights;
  const Network& hedgehog = load(words[3], given) ? given : adam.average;

  std::vector<Sample> memory(std::min(MEMORY, lesson.positions));
  for (int seen = 0, studied = 0; seen < lesson.positions;) {
    Game game{lesson, hedgehog, adam.average, random};
    game.play();
    for (const Node& node : game.nodes) memory[seen++ % memory.size()] = node;
    // The first few games alone would teach too narrow a lesson.
    if (seen < lesson.positions / 40) continue;
    for (int held = std::min<int>(seen, memory.size()); studied < REUSE * seen; studied += BATCH) {
      const Sample* batch[BATCH];
      for (const Sample*& sample : batch) {
        sample = &memory[random.between(0, held - 1)];
        for (size_t at = 0; at < sizeof(Sample); at += 64)
          __builtin_prefetch(reinterpret_cast<const char*>(sample) + at, 0, 1);
      }
      for (const Sample* sample : batch) study(*sample, lesson.pairWeight);
      float done = std::min(1.f, float(studied) / REUSE / lesson.positions);
      adam.descend(lesson.firstRate + (lesson.lastRate - lesson.firstRate) * done);
    }
    printf("%d\n", std::min(seen, lesson.positions)), fflush(stdout);
  }
  std::ofstream file(words[4], std::ios::binary);
  return !file.write(reinterpret_cast<char*>(&adam.average), sizeof(Network)).flush();
}
