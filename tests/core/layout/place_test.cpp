#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "layout/graphs.h"

namespace logros::layout {
namespace {

Pin at(double column, double row) { return {{column, row}, true, true}; }

bool overlap(Cell a, Cell b) { return std::abs(a.column - b.column) < 1 && std::abs(a.row - b.row) < 1; }

std::size_t distinct(const std::vector<Cell>& cells) {
  std::set<std::pair<double, double>> all;
  for (const Cell& cell : cells) all.emplace(cell.column, cell.row);
  return all.size();
}

Cell furthest(const std::vector<Cell>& cells) {
  Cell last;
  for (const Cell& cell : cells) last = {std::max(last.column, cell.column), std::max(last.row, cell.row)};
  return last;
}

TEST(Place, AnEmptyTreeHasNoCells) { EXPECT_TRUE(placeFree(0, {}).empty()); }

TEST(Place, AChainIsOneStraightLineInEitherDirection) {
  const std::vector<Edge> edges{{2, 0}, {0, 1}};
  EXPECT_EQ(placeFree(3, edges), (std::vector<Cell>{{1, 0}, {2, 0}, {0, 0}}));
  EXPECT_EQ(placeFree(3, edges, Direction::Vertical), (std::vector<Cell>{{0, 1}, {0, 2}, {0, 0}}));
}

TEST(Place, RepeatsAndSelfLinksChangeNothing) {
  EXPECT_EQ(placeFree(3, {{0, 1}, {1, 1}, {0, 1}, {0, 2}}), placeFree(3, {{0, 1}, {0, 2}}));
}

TEST(Place, ARootSitsJustBeforeTheNodeThatNeedsIt) {
  EXPECT_EQ(placeFree(5, {{0, 1}, {1, 2}, {2, 3}, {4, 3}})[4].column, 2);
}

TEST(Place, ABranchThatHangsByOneLinkSitsBesideItsStem) {
  const auto cells = placeFree(9, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {5, 8}, {6, 8}, {7, 8}, {8, 4}});
  EXPECT_EQ(cells[8].column, 3);
  EXPECT_EQ(cells[5].column, 2);
}

TEST(Place, ANodeIsLevelWithTheMiddleOfWhatItOpens) {
  EXPECT_EQ(placeFree(4, {{0, 1}, {0, 2}, {0, 3}}), (std::vector<Cell>{{0, 1}, {1, 0}, {1, 1}, {1, 2}}));
}

TEST(Place, ATreeInWhichEachNodeHasOneRequirementHasNoCrossings) {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    std::mt19937 random(seed);
    const std::uint32_t nodes = 2 + random() % 200;
    std::vector<Edge> edges;
    for (std::uint32_t node = 1; node < nodes; ++node) edges.push_back({std::uint32_t(random() % node), node});
    const auto cells = placeFree(nodes, edges);
    for (const Edge& a : edges) {
      for (const Edge& b : edges) {
        if (cells[a.from].column != cells[b.from].column) continue;
        ASSERT_GE((cells[a.from].row - cells[b.from].row) * (cells[a.to].row - cells[b.to].row), 0) << seed;
      }
    }
  }
}

TEST(Place, AWebSpreadsFromItsWayInAndWhatNeedsItComesAfter) {
  const auto cells = placeFree(5, {{3, 2}, {2, 1}, {1, 2}, {1, 0}, {0, 1}, {3, 4}, {0, 4}});
  const std::vector<double> columns{3, 2, 1, 0, 4};
  for (std::size_t node = 0; node < columns.size(); ++node) EXPECT_EQ(cells[node].column, columns[node]);
}

TEST(Place, LoneNodesFillASquare) {
  const auto cells = placeFree(10'000, {});
  EXPECT_EQ(distinct(cells), cells.size());
  EXPECT_EQ(furthest(cells), (Cell{99, 99}));
}

TEST(Place, LoneNodesAddedOneAtATimeFillARow) {
  std::vector<Pin> pins{at(0, 0), at(1, 0), at(2, 0)};
  for (int column = 0; column < 3; ++column) {
    pins.emplace_back();
    const Cell cell = place(pins, {}, Direction::Horizontal).back();
    EXPECT_EQ(cell, (Cell{double(column), 1}));
    pins.back() = at(cell.column, cell.row);
  }
}

TEST(Place, AFreeRootGoesBeforeAndBetweenNodesPinnedAtZero) {
  EXPECT_EQ(place({{}, at(0, 0), at(2, 0)}, {{0, 1}, {0, 2}}, Direction::Vertical)[0], (Cell{1, -1}));
}

TEST(Place, ALateBranchGrowsFromItsRequirement) {
  const auto cells = place({at(0, 0), at(7, 30), {}, {}}, {{0, 1}, {1, 2}, {2, 3}}, Direction::Horizontal);
  EXPECT_EQ(cells[2], (Cell{8, 30}));
  EXPECT_EQ(cells[3], (Cell{9, 30}));
}

TEST(Place, ALateNodeTakesTheNearestEmptyCell) {
  EXPECT_EQ(place({at(0, 5), at(1, 5), at(1, 5.5), {}}, {{0, 3}}, Direction::Horizontal)[3], (Cell{1, 4}));
}

TEST(Place, PinsAtAbsurdDistancesStay) {
  const auto cells = place({at(1e300, -1e300), {}, {}, {}}, {{0, 1}, {0, 2}}, Direction::Horizontal);
  EXPECT_EQ(cells[0], (Cell{1e300, -1e300}));
  EXPECT_EQ(distinct(cells), 4U);
}

TEST(Place, TheLargestChainAndStarGetACellANode) {
  constexpr std::uint32_t kNodes = 100'000;
  std::vector<Edge> chain;
  std::vector<Edge> star;
  for (std::uint32_t node = 1; node < kNodes; ++node) {
    chain.push_back({node - 1, node});
    star.push_back({0, node});
  }
  EXPECT_EQ(furthest(placeFree(kNodes, chain)), (Cell{kNodes - 1, 0}));
  EXPECT_EQ(distinct(placeFree(kNodes, star)), kNodes);
}

TEST(Place, WithoutCyclesEveryNodeIsAfterItsRequirementsOnWholeCellsFromZero) {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    std::mt19937 random(seed);
    const std::uint32_t nodes = 2 + random() % 80;
    const auto edges = techTree(random, nodes, 1 + seed);
    const auto cells = placeFree(nodes, edges);
    for (const Edge& edge : edges) ASSERT_GE(cells[edge.to].column, cells[edge.from].column + 1) << seed;
    for (const Cell& cell : cells) {
      ASSERT_EQ(cell, (Cell{std::abs(std::round(cell.column)), std::abs(std::round(cell.row))})) << seed;
    }
  }
}

TEST(Place, OnAnyGraphPinsStayNothingOverlapsAndTheResultRepeats) {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    std::mt19937 random(seed);
    const std::uint32_t nodes = 1 + random() % 40;
    const auto edges = anyEdges(random, nodes, random() % (2 * nodes));
    const auto direction = seed % 2 == 0 ? Direction::Horizontal : Direction::Vertical;
    std::vector<Pin> pins(nodes);
    for (Pin& pin : pins) {
      if (random() % 4 >= seed % 5) continue;
      pin = {{double(random() % 40) / 4 - 2, double(random() % 40) / 4 - 2}, random() % 3 != 0, random() % 3 != 0};
    }
    const auto cells = place(pins, edges, direction);
    ASSERT_EQ(cells, place(pins, edges, direction)) << seed;
    for (std::uint32_t a = 0; a < nodes; ++a) {
      ASSERT_TRUE(!pins[a].column || cells[a].column == pins[a].cell.column) << seed;
      ASSERT_TRUE(!pins[a].row || cells[a].row == pins[a].cell.row) << seed;
      if (pins[a].column && pins[a].row) continue;
      for (std::uint32_t b = 0; b < nodes; ++b) ASSERT_TRUE(a == b || !overlap(cells[a], cells[b])) << seed;
    }
  }
}

}  // namespace
}  // namespace logros::layout
