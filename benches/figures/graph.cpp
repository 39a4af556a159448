// Dijkstra with a heap, or SPFA, as a contestant writes them: the yardsticks for solving a graph.
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;
typedef long long ll;

const ll INF = 1LL << 62;
vector<vector<pair<int, int>>> adj;
vector<ll> d;

void dijkstra() {
    priority_queue<pair<ll, int>, vector<pair<ll, int>>, greater<>> heap;
    heap.push({0, 1});
    while (!heap.empty()) {
        auto [held, u] = heap.top();
        heap.pop();
        if (held > d[u]) continue;
        for (auto [v, w] : adj[u])
            if (held + w < d[v]) heap.push({d[v] = held + w, v});
    }
}

void spfa() {
    vector<char> in_q(d.size());
    queue<int> q;
    q.push(1);
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        in_q[u] = false;
        for (auto [v, w] : adj[u]) {
            if (d[u] + w >= d[v]) continue;
            d[v] = d[u] + w;
            if (!in_q[v]) in_q[v] = true, q.push(v);
        }
    }
}

int main(int, char **argv) {
    int n, m, u, v, w;
    if (scanf("edges: directed %d %d", &n, &m) != 2) return 1;
    adj.resize(n + 1);
    while (m-- && scanf("%d %d %d", &u, &v, &w) == 3) adj[u].push_back({v, w});
    d.assign(n + 1, INF);
    d[1] = 0;
    strcmp(argv[1], "spfa") ? dijkstra() : spfa();
    for (u = 1; u <= n; u++) printf("%lld%c", d[u], u < n ? ' ' : '\n');
}
