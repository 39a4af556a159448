// A whole program around a grid's listing of textbook.rs. It reads a map as numbers, and prints each pop.
#include <cstdio>
#include <deque>
#include <queue>
#include <utility>
#include <vector>

const int SIDE = 100;
const long long INF = 1LL << 62;
int rows, cols, cost[SIDE][SIDE], water[SIDE][SIDE], goal[SIDE][SIDE];
long long straight, diagonal, pushes, dist[SIDE][SIDE];
bool inQueue[SIDE][SIDE];
std::vector<std::pair<int, int>> moves;

struct Node {
    int x, y;
    long long d, order = pushes++;
    // The smallest distance is on top, and of equal ones the oldest.
    bool operator<(const Node &other) const { return std::pair(d, order) > std::pair(other.d, other.order); }
};

void print(Node u) { printf("%d %d %lld\n", u.x, u.y, SPFA ? dist[u.x][u.y] : u.d); }

#if HEAP
struct : std::priority_queue<Node> {
    void pop() { print(top()), priority_queue::pop(); }
} q;
#else
struct : std::deque<Node> {
    void push(Node u) { push_back(u); }
    void pop_front() { print(front()), deque::pop_front(); }
    void pop() { pop_front(); }
} q;
#endif

std::vector<std::pair<int, int>> near(Node u) {
    std::vector<std::pair<int, int>> cells;
    for (auto [dx, dy] : moves) {
        int x = u.x + dx, y = u.y + dy;
        if (x >= 0 && x < rows && y >= 0 && y < cols) cells.push_back({x, y});
    }
    return cells;
}

bool no_entry(Node u, int x, int y) {
    auto closed = [&](int x, int y) { return cost[x][y] < 0 || (water[x][y] && !water[u.x][u.y]); };
    return closed(x, y) || (OCTILE && (closed(u.x, y) || closed(x, u.y)));
}

long long edge(Node u, int x, int y) { return cost[x][y] * (x != u.x && y != u.y ? diagonal : straight); }

int main() {
    int count;
    if (scanf("%d %d %lld %lld %d", &rows, &cols, &straight, &diagonal, &count) != 5) return 1;
    moves.resize(count);
    for (auto &[dx, dy] : moves)
        if (scanf("%d %d", &dx, &dy) != 2) return 1;
    for (int x = 0; x < rows; x++)
        for (int y = 0; y < cols; y++) {
            if (scanf("%d %d %d", &cost[x][y], &water[x][y], &goal[x][y]) != 3) return 1;
            dist[x][y] = INF;
        }
    for (int x, y; scanf("%d %d", &x, &y) == 2;)
        if (cost[x][y] >= 0) dist[x][y] = 0, inQueue[x][y] = true, q.push({x, y, 0});

/* LISTING */
}
