#pragma once
#include <cstdio>

inline int readInt() {
  int value;
  return std::scanf("%d", &value) == 1 ? value : 0;
}
