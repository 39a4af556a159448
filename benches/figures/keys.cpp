// BFS over dist[row][col][mask], as a contestant writes it: the yardstick for a map with keys.
#include <cstdio>
#include <cstring>
#include <queue>

static char grid[500][502];
static int dist[500][500][64];
static const int DOWN[4] = {0, 0, 1, -1}, RIGHT[4] = {1, -1, 0, 0};
struct State { int row, col, mask; };

int main() {
    int rows, cols;
    if (scanf("%*[^\n] %d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++)
        if (scanf("%s", grid[row]) != 1) return 1;
    memset(dist, -1, sizeof dist);
    std::queue<State> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 0;
    while (!q.empty()) {
        State u = q.front();
        q.pop();
        if (grid[u.row][u.col] == '$') return printf("%d\n", dist[u.row][u.col][u.mask]) < 0;
        for (int way = 0; way < 4; way++) {
            int row = u.row + DOWN[way], col = u.col + RIGHT[way], mask = u.mask;
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            char c = grid[row][col];
            if (c == '#' || (c >= 'A' && c <= 'F' && !(mask >> (c - 'A') & 1))) continue;
            if (c >= 'a' && c <= 'f') mask |= 1 << (c - 'a');
            if (dist[row][col][mask] >= 0) continue;
            dist[row][col][mask] = dist[u.row][u.col][u.mask] + 1;
            q.push({row, col, mask});
        }
    }
    puts("-1");
}
