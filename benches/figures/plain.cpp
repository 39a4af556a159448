// The Princess problem as it is usually solved: the yardstick for `wayfront solve`.
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>

static char grid[101][102];
static int seconds[100][100], came_by[100][100];
static const int DOWN[4] = {0, 0, 1, -1}, RIGHT[4] = {1, -1, 0, 0};

static int fight(int row, int col) { return grid[row][col] == '.' ? 0 : grid[row][col] - '0'; }

static void print_way(int row, int col) {
    if (row == 0 && col == 0) return;
    int from_row = row - DOWN[came_by[row][col]], from_col = col - RIGHT[came_by[row][col]];
    print_way(from_row, from_col);
    int second = seconds[from_row][from_col];
    printf("%ds:(%d,%d)->(%d,%d)\n", ++second, from_row, from_col, row, col);
    for (int blow = 0; blow < fight(row, col); blow++) printf("%ds:FIGHT AT (%d,%d)\n", ++second, row, col);
}

int main() {
    int rows, cols;
    while (scanf("%d %d", &rows, &cols) == 2) {
        for (int row = 0; row < rows; row++) {
            if (scanf("%101s", grid[row]) != 1) return 1;
            for (int col = 0; col < cols; col++) seconds[row][col] = -1;
        }
        using Entry = std::pair<int, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> queue;
        seconds[0][0] = 0;
        queue.push({0, 0});
        while (!queue.empty() && seconds[rows - 1][cols - 1] < 0) {
            int second = queue.top().first, row = queue.top().second / 128, col = queue.top().second % 128;
            queue.pop();
            for (int move = 0; move < 4; move++) {
                int r = row + DOWN[move], c = col + RIGHT[move];
                if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == 'X' || seconds[r][c] >= 0) continue;
                seconds[r][c] = second + 1 + fight(r, c);
                came_by[r][c] = move;
                queue.push({seconds[r][c], r * 128 + c});
            }
        }
        if (seconds[rows - 1][cols - 1] < 0) {
            puts("God please help our poor hero.");
        } else {
            printf("It takes %d seconds to reach the target position, let me show you the way.\n", seconds[rows - 1][cols - 1]);
            print_way(rows - 1, cols - 1);
        }
        puts("FINISH");
    }
}
