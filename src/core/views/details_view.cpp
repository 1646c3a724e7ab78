#include "core/views/details_view.h"

#include "core/base/index_set.h"
#include "core/terms/price.h"
#include "core/tree/refund.h"
#include "core/tree/states.h"

namespace logros {
namespace {

Mention mention(const Game& game, Index index, const Node& from) {
  const Node& node = game.nodes[index];
  Mention view{std::string(shownTitle(game, index))};
  if (node.defined && node.tree != from.tree && node.state != State::Hidden) {
    view.tree = titleOf(game, game.trees[node.tree].definition);
  }
  return view;
}

std::vector<Mention> notUnlocked(const Game& game, const std::vector<Index>& nodes, const Node& from) {
  std::vector<Mention> list;
  for (const Index node : nodes) {
    if (game.nodes[node].rank == 0) list.push_back(mention(game, node, from));
  }
  return list;
}

std::vector<Mention> excluding(const Game& game, const Node& node) {
  std::vector<Mention> list;
  // An exclusion written at both ends is among the rivals twice.
  const IndexSet rivals(node.rivals);
  for (const Index index : rivals.list()) {
    const Node& rival = game.nodes[index];
    if (rival.defined && (rival.state == State::Available || rival.state == State::Locked)) {
      list.push_back(mention(game, index, node));
    }
  }
  return list;
}

std::optional<LossView> lossView(const Game& game, Index node) {
  RefundPlan plan = planRefund(game, node);
  if (plan.refused) return std::nullopt;
  LossView view{{}, game.nodes.idsOf(plan.removed), std::move(plan.repaid), std::move(plan.taken)};
  for (const Index removed : plan.removed) view.titles.emplace_back(shownTitle(game, removed));
  return view;
}

}  // namespace

DetailsView standingView(const Game& game, Index index, std::uint32_t ranks) {
  const Node& node = game.nodes[index];
  DetailsView view{nodeView(game, index), lookOf(node)};
  view.text = readRichText(view.description);
  view.effects = effectLines(game, index, ranks);
  if (node.rank < node.definition->ranks) {
    view.missing = notUnlocked(game, node.requiresAll, node);
    if (node.byUnlocked.some == 0) view.missingAny = notUnlocked(game, node.requiresAny, node);
    view.unmet = unmetConditions(Standpoint::ofNode(game, index), *node.definition->when);
  }
  if (const Index blocker = blockedBy(game, index); blocker != kNone) view.blockedBy = mention(game, blocker, node);
  if (node.rank == 0) view.excluding = excluding(game, node);
  return view;
}

DetailsView detailsView(const Game& game, Index index, const std::optional<Path>& path) {
  DetailsView view = standingView(game, index, 1);
  if (path) view.path = PathView{game.nodes.idsOf(path->nodes), path->price, shortfall(game, path->price).empty()};
  view.refund = lossView(game, index);
  return view;
}

}  // namespace logros
