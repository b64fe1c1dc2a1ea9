// The hedgehog's network.ts, with its gradient and Adam. Every sum has a fixed order, whatever the width of the
// processor's vectors, so a seed gives the same weights.
#pragma once
#include "inputs.h"
#include "lanes.h"
#include "random.h"

// The layers' widths, in Lanes. The first layer has one more, which sees only the general inputs.
constexpr int FIRST = 3, SECOND = 2, HIDDEN = (FIRST + 1) * LANES;
// What the second layer's output and the general units' output are multiplied by.
constexpr float FINE = 8, COARSE = 64;
// A first guess at the moves that each possible cell costs, which the network corrects.
constexpr float PER_CELL = 1.25f;

inline Vector slopeOf(Vector sum) {
  Vector zero = {}, rise = sum + .5f > zero ? sum + .5f : zero;
  return rise < zero + 1 ? rise : zero + 1;
}

inline Lanes slope(const Lanes& sums) { return each(slopeOf, sums); }

inline Lanes ramp(const Lanes& sums) {
  return each([](Vector sum) { return sum > .5f ? sum : slopeOf(sum) * slopeOf(sum) * .5f; }, sums);
}

// What one rating leaves for its gradient.
struct Pass {
  Inputs inputs;
  Lanes first[FIRST + 1], hidden[FIRST + 1], second[SECOND];
};

struct Network {
  Lanes broad[GENERAL], first[INPUTS][FIRST], second[HIDDEN + 1][SECOND], fine[SECOND], coarse;
  static constexpr int SIZE = GENERAL + INPUTS * FIRST + (HIDDEN + 2) * SECOND + 1;
  Lanes& operator[](int at) { return reinterpret_cast<Lanes*>(this)[at]; }

  void randomise(Random& random) {
    for (int at = 0; at < SIZE - 1; at++)
      for (int lane = 0; lane < LANES; lane++) (*this)[at][lane] = (random.fraction() - .5f) * .3f;
  }

  // The moves still to come after the hedgehog's move and call.
  float rate(const Position& position, Pass& pass) const {
    const Inputs& inputs = pass.inputs;
    describe(position, pass.inputs);
    Lanes sums[FIRST + 1] = {}, even[SECOND], odd[SECOND] = {};
    for (int at = 0; at < GENERAL; at++) sums[FIRST] += broad[at] * inputs.general[at];
    for (int at = 0; at < inputs.count; at++)
      for (int j = 0; j < FIRST; j++) sums[j] += first[inputs.index[at]][j] * inputs.value[at];
    for (int j = 0; j <= FIRST; j++) pass.first[j] = sums[j], pass.hidden[j] = ramp(sums[j]);
    const float* hidden = reinterpret_cast<const float*>(pass.hidden);
    for (int j = 0; j < SECOND; j++) even[j] = second[HIDDEN][j];
    for (int at = 0; at < HIDDEN; at += 2)
      for (int j = 0; j < SECOND; j++)
        even[j] += second[at][j] * hidden[at], odd[j] += second[at + 1][j] * hidden[at + 1];
    Lanes output = pass.hidden[FIRST] * coarse * COARSE;
    for (int j = 0; j < SECOND; j++) output += ramp(pass.second[j] = even[j] + odd[j]) * fine[j] * FINE;
    return total(output) + PER_CELL * position.cells();
  }

  // Adds `error` times the gradient of that rating to `sum`.
  void blame(const Pass& pass, float error, Network& sum) const {
    const Inputs& inputs = pass.inputs;
    const float* hidden = reinterpret_cast<const float*>(pass.hidden);
    Lanes upper[SECOND], lower[FIRST + 1];
    for (int j = 0; j < SECOND; j++) {
      sum.fine[j] += ramp(pass.second[j]) * error;
      sum.second[HIDDEN][j] += upper[j] = fine[j] * slope(pass.second[j]) * error;
    }
    for (int at = 0; at < HIDDEN; at++) {
      Lanes back = {};
      for (int j = 0; j < SECOND; j++) sum.second[at][j] += upper[j] * hidden[at], back += upper[j] * second[at][j];
      reinterpret_cast<float*>(lower)[at] = total(back);
    }
    sum.coarse += pass.hidden[FIRST] * (error * COARSE / FINE), lower[FIRST] += coarse * (error * COARSE / FINE);
    for (int j = 0; j <= FIRST; j++) lower[j] *= slope(pass.first[j]);
    for (int at = 0; at < GENERAL; at++) sum.broad[at] += lower[FIRST] * inputs.general[at];
    for (int at = 0; at < inputs.count; at++)
      for (int j = 0; j < FIRST; j++) sum.first[inputs.index[at]][j] += lower[j] * inputs.value[at];
  }

  float value(const Position& position) const {
    Pass pass;
    return position.cells() ? rate(position, pass) : 0;
  }
};

struct Adam {
  // Games are played by the running average of the weights, which is steadier.
  Network weights, average, gradient, mean, square;
  int steps;

  void descend(float rate) {
    float memory = 1.f / std::min(++steps, 500);
    rate *= std::min(steps, 100) / 100.f;
    for (int at = 0; at < Network::SIZE; at++) {
      // The small constant keeps unused weights clear of subnormal numbers, which are slow.
      Lanes now = gradient[at] + 1e-12f, root;
      mean[at] += (now - mean[at]) * .1f, square[at] += (now * now - square[at]) * memory;
      for (int lane = 0; lane < LANES; lane++) root[lane] = std::sqrt(square[at][lane]);
      weights[at] -= mean[at] * rate / (root + 1e-3f);
      average[at] += (weights[at] - average[at]) * .015625f;
      gradient[at] = Lanes{};
    }
  }
};
