#include "core/layout/arrange.h"

#include <algorithm>
#include <cmath>

namespace logros::layout {

Numbers arrange(const Indices& layers, const Links& links) {
  const Index count = layers.size();
  const Graph graph(count, links);
  const Index layerCount = layers.back() + 1;
  const Lists members(layerCount, layers, sequence(count));
  Numbers breadths(count);
  for (Index sweep = 0; sweep < 5; ++sweep) {
    for (Index step = 0; step < layerCount; ++step) {
      const auto nodes = members[sweep % 2 == 0 ? step : layerCount - 1 - step];
      Numbers wishes(nodes.size());
      for (Index i = 0; i < nodes.size(); ++i) {
        const auto others = (sweep % 2 == 0 ? graph.before : graph.after)[nodes[i]];
        for (const Index other : others) wishes[i] += breadths[other] / others.size();
        if (others.empty()) wishes[i] = breadths[nodes[i]];
      }
      Indices order = sequence(nodes.size());
      sortIndices(order, wishes);
      for (Index i = 0; i < nodes.size(); ++i) breadths[nodes[order[i]]] = i;
    }
  }
  return breadths;
}

}  // namespace logros::layout
