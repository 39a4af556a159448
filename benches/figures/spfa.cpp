// SPFA on a Princess map as it is usually written, keeping no history: the yardstick for the stepped engine.
#include <climits>
#include <cstdio>
#include <queue>

static char grid[1000][1002];
static int seconds[1000][1000];
static bool in_queue[1000][1000];
static const int DOWN[4] = {0, 0, 1, -1}, RIGHT[4] = {1, -1, 0, 0};

int main() {
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++) {
        if (scanf("%1001s", grid[row]) != 1) return 1;
        for (int col = 0; col < cols; col++) seconds[row][col] = INT_MAX;
    }
    std::queue<std::pair<int, int>> queue;
    seconds[0][0] = 0;
    queue.push({0, 0});
    while (!queue.empty()) {
        int row = queue.front().first, col = queue.front().second;
        queue.pop();
        in_queue[row][col] = false;
        for (int move = 0; move < 4; move++) {
            int r = row + DOWN[move], c = col + RIGHT[move];
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == 'X') continue;
            int offer = seconds[row][col] + 1 + (grid[r][c] == '.' ? 0 : grid[r][c] - '0');
            if (offer >= seconds[r][c]) continue;
            seconds[r][c] = offer;
            if (!in_queue[r][c]) queue.push({r, c});
            in_queue[r][c] = true;
        }
    }
    printf("It takes %d seconds to reach the target position, let me show you the way.\n", seconds[rows - 1][cols - 1]);
}
