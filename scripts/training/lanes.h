// Sixteen floats that are worked on together. They are kept as vectors of the processor's own width, because g++
// takes a wider vector apart through memory, which is several times slower.
#pragma once
#include <cstring>

typedef float Vector __attribute__((vector_size(__BIGGEST_ALIGNMENT__)));
constexpr int LANES = 16, VECTORS = LANES * sizeof(float) / sizeof(Vector);

struct Lanes {
  Vector vectors[VECTORS];
  float& operator[](int lane) { return reinterpret_cast<float*>(this)[lane]; }
};

inline Vector part(const Lanes& lanes, int at) { return lanes.vectors[at]; }
inline float part(float number, int) { return number; }

// Applies `work` to each vector of the operands. A plain number stands for itself in every lane.
template <class Work, class... Operands>
[[gnu::always_inline]] inline Lanes each(Work work, const Operands&... operands) {
  Lanes result;
#pragma GCC unroll 4
  for (int at = 0; at < VECTORS; at++) result.vectors[at] = work(part(operands, at)...);
  return result;
}

#define ARITHMETIC(SIGN)                                                        \
  template <class Other>                                                        \
  inline Lanes operator SIGN(const Lanes& first, const Other& second) {         \
    return each([](auto one, auto two) { return one SIGN two; }, first, second); \
  }                                                                             \
  template <class Other>                                                        \
  inline void operator SIGN##=(Lanes& first, const Other& second) {             \
    first = first SIGN second;                                                  \
  }
ARITHMETIC(+)
ARITHMETIC(-)
ARITHMETIC(*)
ARITHMETIC(/)

// The order of the sum is fixed, whatever the width of a Vector.
inline float total(const Lanes& lanes) {
  typedef float Four __attribute__((vector_size(16)));
  Four fours[4];
  memcpy(fours, &lanes, sizeof fours);
  Four sum = (fours[0] + fours[2]) + (fours[1] + fours[3]);
  return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}
