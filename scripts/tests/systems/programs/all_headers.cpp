#include <bits/stdc++.h>
using namespace std;

int main() {
  unordered_map<string, vector<int>> numbers{{"ok", {2, 1}}};
  sort(numbers["ok"].begin(), numbers["ok"].end());
  cout << numbers.begin()->first << " " << numbers["ok"][0] << endl;
}
