// Plays a training game against a hostile horse, and works out what each of its positions should have been rated.
#pragma once
#include <cstring>
#include <vector>

#include "network.h"
#include "openings.h"

// One stretch of training: see schedule.ts.
struct Lesson {
  int side, width, freedom, positions;
  float firstRate, lastRate, lambda, foresight, pairs, pairWeight, doubt;
};

struct Sample {
  Position position, sibling;  // After the hedgehog's move, and after another that it could have made.
  bool paired = false;
  float target = 0, gap = 0;  // The moves to come, and how many more come after the sibling.
};

struct Node : Sample {
  int parent = -1;
  float value = 0, rank = 0;
  float promised = 0;       // What the horse expected of its step; NONE after a move made only to explore.
  float ahead = 0;          // The value that looking one turn ahead gives.
  float near = 0, far = 0;  // The surprises in the turns after that, fading fast and slowly.
};

struct Game {
  static constexpr float NONE = -1e9f, EXPLORING = .02f, WHIMS = .03f, SLOW_FADE = .997f;
  const Lesson& lesson;
  const Network &hedgehog, &judge;  // The same, unless a horse is learning to beat a given hedgehog.
  Random& random;
  std::vector<Node> nodes = {}, children = {};

  // The moves worth rating: the same as those that the hedgehog's cautious.ts rates.
  int options(const Position& p, int* moves) const {
    int count = 0, dx = 0, dy = 0;
    for (int move = 0; move < 9; move++)
      if (p.clears(move)) moves[count++] = move;
    if (count) return count;
    if (p.idle >= lesson.freedom) return p.nearest(dx, dy), moves[0] = moveToward(dx, dy), 1;
    for (int move = 0; move < 9; move++)
      if (p.allows(move)) moves[count++] = move;
    return count;
  }

  // Makes the hedgehog's move and returns its value. Any value from `enough` down is as good as another.
  float reply(const Position& p, float enough, Position& best) const {
    int moves[9], count = options(p, moves);
    float least = -NONE, sum = 0;
    bool own = &hedgehog == &judge;
    for (int at = 0; at < count && (least > enough || !own || lesson.doubt > 0); at++) {
      Position next = p.afterMove(moves[at]);
      float value = hedgehog.value(next);
      sum += value;
      if (value < least) least = value, best = next;
    }
    return own ? (1 - lesson.doubt) * least + lesson.doubt * sum / count : judge.value(best);
  }

  // One turn on: the value after the horse's best step. `visit` sees each step that is in the set `wanted`, and each
  // that is the best so far.
  template <class Visit>
  float lookAhead(const Position& p, int wanted, Visit visit) const {
    float most = NONE;
    Position next;
    // Steps that lose cells go last, where one reply is mostly enough to dismiss them.
    for (bool losing : {false, true})
      for (int step : {1, 2, 3, 4, 0}) {
        if ((p.lostBy(step) > 0) != losing || !p.survives(step)) continue;
        Position stepped = p.afterStep(step);
        float enough = wanted >> step & 1 ? NONE : most, value = reply(stepped, enough, next);
        if (value > enough) visit(step, stepped, next, value);
        most = std::max(most, value);
      }
    return 1 + most;
  }

  Position anyReply(const Position& p) {
    int moves[9], count = options(p, moves);
    return p.afterMove(moves[random.between(0, count - 1)]);
  }

  void expand(int index, int width) {
    Node& node = nodes[index];
    // Now and then a horse that follows one line takes a step on a whim.
    int whim = random.between(0, 4);
    if (width > 1 || !random.chance(node.position.lostBy(whim) > 3 ? WHIMS / 10 : WHIMS)) whim = 5;
    auto addChild = [&](int step, const Position& stepped, const Position& next, float value) {
      Node child;
      child.parent = index, child.position = next, child.value = value, child.rank = step == whim ? -NONE : value;
      bool explores = random.chance(lesson.doubt > 0 ? lesson.doubt : EXPLORING);
      if (explores) child.position = anyReply(stepped);
      if (explores || lesson.doubt > 0) child.value = judge.value(child.position);
      child.promised = explores && lesson.doubt == 0 ? NONE : value;
      for (int tries = 2 * random.chance(lesson.pairs); tries-- && !child.paired;) {
        child.sibling = anyReply(stepped);
        bool differs = child.sibling.x != child.position.x || child.sibling.y != child.position.y;
        child.paired = differs && child.sibling.cells();
      }
      if (child.position.cells()) children.push_back(child);
    };
    node.ahead = lookAhead(node.position, width > 1 ? 31 : 1 << whim, addChild);
    if (node.paired) node.gap = lookAhead(node.sibling, 0, [](auto&&...) {}) - node.ahead;
  }

  // Keeps the `width` children that suit the horse best.
  void select(int width) {
    std::vector<std::pair<float, int>> order;
    for (const Node& child : children) order.push_back({-child.rank, order.size()});
    std::sort(order.begin(), order.end());
    size_t first = nodes.size();
    for (size_t at = 0; at < order.size() && nodes.size() < first + width; at++) {
      const Node& child = children[order[at].second];
      auto same = [&p = child.position](const Node& kept) {
        return kept.position.x == p.x && kept.position.y == p.y &&
               !memcmp(kept.position.padded, p.padded, sizeof p.padded);
      };
      if (std::none_of(nodes.begin() + first, nodes.end(), same)) nodes.push_back(child);
    }
    children.clear();
  }

  // The horse follows several lines at once, which leads it to the positions that the hedgehog misjudges.
  void play() {
    int width = random.chance(.5) ? random.between(1, lesson.width) : 1;
    nodes.resize(1);
    const Position start = nodes[0].position = drawOpening(lesson.side, random);
    size_t done = 0;
    for (int moves = 0; done < nodes.size() && moves < 4 * start.rows * start.columns; moves++) {
      while (done < nodes.size()) expand(done++, width);
      select(width);
    }
    nodes.resize(done);
    setTargets();
  }

  // TD(lambda), with a share of a far longer trace: room bought now pays off at the end of the game.
  void setTargets() {
    for (int at = nodes.size(); at--;) {
      Node& node = nodes[at];
      node.target = node.ahead + node.near + lesson.foresight * (node.far - node.near);
      if (node.parent < 0) continue;
      Node& parent = nodes[node.parent];
      float surprise = node.ahead - node.value;
      parent.far = SLOW_FADE * (surprise + node.far);
      // A line that neither side would choose says nothing of the position before it.
      if (node.promised + 2 > parent.ahead) parent.near = lesson.lambda * (surprise + node.near);
    }
  }
};
