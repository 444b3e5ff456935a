// The one file that includes LEMON, whose headers compile only as C++17.
#include "banzuke/tournament/detail/matching.hpp"

// So that there is no library to link.
#define LEMON_ONLY_TEMPLATES
#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace banzuke::tournament {

std::optional<std::vector<int>> cheapest_matching(int nodes,
                                                  const std::vector<Candidate>& candidates) {
  using Graph = lemon::SmartGraph;
  using Weights = Graph::EdgeMap<std::int64_t>;
  Graph graph;
  graph.reserveNode(nodes);
  graph.reserveEdge(static_cast<int>(candidates.size()));
  for (int node = 0; node < nodes; ++node) graph.addNode();
  for (const Candidate& candidate : candidates) {
    graph.addEdge(Graph::nodeFromId(candidate.a), Graph::nodeFromId(candidate.b));
  }
  Weights weights(graph);
  for (std::size_t at = 0; at < candidates.size(); ++at) {
    weights[Graph::edgeFromId(static_cast<int>(at))] = -candidates[at].cost;
  }

  lemon::MaxWeightedPerfectMatching<Graph, Weights> matching(graph, weights);
  if (!matching.run()) return std::nullopt;
  std::vector<int> mates(nodes);
  for (int node = 0; node < nodes; ++node) {
    mates[node] = Graph::id(matching.mate(Graph::nodeFromId(node)));
  }
  return mates;
}

}  // namespace banzuke::tournament
