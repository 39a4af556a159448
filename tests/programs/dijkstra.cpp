// A right solution to several problems. The tests put a bug into it by defining a name above it.
#include <bits/stdc++.h>
using namespace std;
#ifndef SUM
#define SUM long long
#endif
#ifndef INF
#define INF numeric_limits<SUM>::max()
#endif
#ifndef ARCS
#define ARCS 500005
#endif
#ifndef NO_PATH
#define NO_PATH -1
#endif

struct Arcs { int to[ARCS], weight[ARCS], after[ARCS], first[100005], count; } arcs;
SUM dist[100005];
bool queued[100005];

void add(int from, int to, int weight) {
  int arc = ++arcs.count;
  arcs.to[arc] = to, arcs.weight[arc] = weight, arcs.after[arc] = arcs.first[from], arcs.first[from] = arc;
}

void read_edges(int n, int m, bool is_two_way) {
  arcs.count = 0;
  for (int node = 0; node <= n; node++) arcs.first[node] = 0, dist[node] = INF;
  for (int from, to, weight; m-- && scanf("%d%d%d", &from, &to, &weight) == 3;) {
    add(from, to, weight);
    if (is_two_way) add(to, from, weight);
  }
}

void search(int start) {
  typedef pair<SUM, int> Entry;
#ifdef SPFA
  queue<Entry> entries;
#define top front
#else
  priority_queue<Entry, vector<Entry>, greater<Entry> > entries;
#endif
  dist[start] = 0;
  for (entries.push(Entry(0, start)); !entries.empty();) {
    Entry entry = entries.top();
    int from = entry.second;
    entries.pop();
    queued[from] = false;
#ifndef SPFA
    if (entry.first > dist[from]) continue;
#endif
    for (int arc = arcs.first[from]; arc; arc = arcs.after[arc]) {
      int to = arcs.to[arc];
      if (dist[from] + arcs.weight[arc] >= dist[to]) continue;
      dist[to] = dist[from] + arcs.weight[arc];
#ifdef SPFA
      if (queued[to]) continue;
      queued[to] = true;
#endif
      entries.push(Entry(dist[to], to));
    }
  }
}

int main(int, char **arguments) {
  string problem = arguments[1];
  int n, m, start = 1, goal;
  while (scanf("%d%d", &n, &m) == 2) {
    if (problem == "poj2387") swap(n, m);
    if (problem[0] == 'l' && scanf("%d", &start) != 1) return 1;
    read_edges(n, m, problem == "poj2387" || problem == "hdu1874");
    goal = problem == "poj2387" ? n : -1;
    if (problem == "hdu1874" && scanf("%d%d", &start, &goal) != 2) return 1;
    search(start);
    if (goal >= 0) printf("%lld\n", dist[goal] == INF ? NO_PATH : (long long)dist[goal]);
    for (int node = 1; goal < 0 && node <= n; node++) printf("%lld ", dist[node] == INF ? 2147483647 : (long long)dist[node]);
  }
}
