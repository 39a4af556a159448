// A whole program around a graph's listing of textbook.rs. It prints each node whose edges are examined.
#include <cstdio>
#include <queue>
#include <utility>
#include <vector>

const int MOST = 100, CYCLE = 1;
const long long INF = 1LL << 62;
int n, goal[MOST], cnt[MOST];
long long pushes, d[MOST];
bool in_q[MOST], done[MOST];
std::vector<std::pair<int, long long>> edges[MOST];

struct {
    auto &operator[](int u) { return printf("%d 0 %lld\n", u - 1, d[u]), edges[u]; }
} adj;

struct Entry {
    int u;
    long long d, order = pushes++;
    // The smallest distance is on top, and of equal ones the oldest.
    bool operator<(const Entry &other) const { return std::pair(d, order) > std::pair(other.d, other.order); }
};

#if HEAP
std::priority_queue<Entry> q;
void start(int u) { q.push({u, 0}); }
#else
std::queue<int> q;
void start(int u) { in_q[u] = true, q.push(u); }
#endif

int search() {
/* LISTING */
    return 0;
}

int main() {
    if (scanf("%d", &n) != 1) return 1;
    for (int u = 1, is_start, count; u <= n; u++) {
        if (scanf("%d %d %d", &is_start, &goal[u], &count) != 3) return 1;
        d[u] = is_start ? 0 : INF;
        if (is_start) start(u);
        edges[u].resize(count);
        for (auto &[v, w] : edges[u])
            if (scanf("%d %lld", &v, &w) != 2) return 1;
    }
    if (search() == CYCLE) puts("cycle");
}
