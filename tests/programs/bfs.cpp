// A right solution to Baekjoon 2178. With MARKS_LATE, it marks a cell only when it pops it.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int rows, cols;
  cin >> rows >> cols;
  vector<string> maze(rows);
  for (string &row : maze) cin >> row;
  queue<array<signed char, 2>> cells;
  cells.push({0, 0});
  maze[0][0] = '0';
  for (int steps = 1; !cells.empty(); steps++) {
    for (size_t left = cells.size(); left--; cells.pop()) {
      int row = cells.front()[0], col = cells.front()[1];
      if (row == rows - 1 && col == cols - 1) return cout << steps << endl, 0;
      maze[row][col] = '0';
      for (int side = 0; side < 4; side++) {
        signed char r = row + (side == 0) - (side == 1), c = col + (side == 2) - (side == 3);
        if (r < 0 || r >= rows || c < 0 || c >= cols || maze[r][c] == '0') continue;
#ifndef MARKS_LATE
        maze[r][c] = '0';
#endif
        cells.push({r, c});
      }
    }
  }
}
