#include <cstdio>

#include "read.h"

int main() {
  const int first = readInt();
  std::printf("%d\n", first + readInt());
}
