// SplitMix64, as the standard library's distributions differ between compilers.
#pragma once
#include <cstdint>

struct Random {
  uint64_t state;

  uint32_t next() {
    uint64_t z = state += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    return ((z ^ (z >> 27)) * 0x94d049bb133111eb) >> 32;
  }
  int between(int low, int high) { return low + int(uint64_t(next()) * (high - low + 1) >> 32); }
  float fraction() { return (next() >> 8) / 16777216.f; }
  bool chance(float odds) { return fraction() < odds; }
};
