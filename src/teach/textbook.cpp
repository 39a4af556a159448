// A whole program around a listing of textbook.rs. It reads a map as numbers, and prints each pop.
#include <cstdio>
#include <queue>
#include <utility>
#include <vector>

const int SIDE = 100, INF = 1 << 30;
int rows, cols, cost[SIDE][SIDE];
char map[SIDE][SIDE];

#if CHESS
struct Node { int x, y, mv; };
const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
#else
struct Node { int x, y, t, next; };
const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
#endif

std::vector<std::pair<int, int>> near(Node u) {
    std::vector<std::pair<int, int>> cells;
    for (int d = 0; d < 4; d++) {
        int x = u.x + dx[d], y = u.y + dy[d];
        if (x >= 0 && x < rows && y >= 0 && y < cols) cells.push_back({x, y});
    }
    return cells;
}

#if CHESS
int visited[SIDE][SIDE];
bool inQueue[SIDE][SIDE];
struct : std::queue<Node> {
    void pop() {
        Node u = front();
        printf("%d %d %d\n", u.x, u.y, SPFA ? visited[u.x][u.y] : u.mv);
        std::queue<Node>::pop();
    }
} q;

bool guarded(Node u) {
    for (auto [x, y] : near(u))
        if (map[x][y] == 'E' && map[u.x][u.y] != 'Y') return true;
    return false;
}

bool no_entry(Node u, int x, int y) {
    return !cost[x][y] || u.mv - cost[x][y] < (map[x][y] == 'P');
}
#else
int mint[SIDE][SIDE], head, tail;
bool trap[SIDE][SIDE];
Node M[1 << 20], *inQueue[SIDE][SIDE];
#endif

int main() {
    Node first{};
    int value;
    if (scanf("%d %d %d %d %d", &rows, &cols, &first.x, &first.y, &value) != 5 || value < 0) return 0;
    for (int x = 0; x < rows; x++)
        for (int y = 0; y < cols; y++) {
            if (scanf(" %c %d", &map[x][y], &cost[x][y]) != 2) return 1;
#if CHESS
            visited[x][y] = -1;
#else
            mint[x][y] = INF;
            trap[x][y] = !cost[x][y];
#endif
        }
#if CHESS
    visited[first.x][first.y] = first.mv = value;
    q.push(first);
#else
    mint[first.x][first.y] = first.t = value;
    first.next = -1;
    M[tail++] = first;
#endif

/* LISTING */

#if !CHESS
    for (int at = 0; at < tail; at++) printf("%d %d %d\n", M[at].x, M[at].y, M[at].t);
#endif
}
