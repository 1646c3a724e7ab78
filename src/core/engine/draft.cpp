#include "core/engine/draft.h"

#include "core/base/json_text.h"
#include "core/play/transaction.h"

namespace logros {

Result<BuildChange> Draft::enter(Game& game, const Build& ranks) {
  if (revisions_) return refusal("a draft is open already.");
  std::vector<std::uint32_t>& revisions = revisions_.emplace();
  for (Index tree = 0; tree < game.trees.size(); ++tree) revisions.push_back(game.trees[tree].stateRevision);
  Ranks wanted;
  for (const Json& part : ranks) {
    const Index node = game.nodes.find(part.key());
    if (node != kNone) wanted.set(node, static_cast<std::uint32_t>(part.number()));
  }
  begin(game);
  depth_ = game.marks.size();
  BuildChange change;
  allOrNothing(game, [&] {
    change = changeToBuild(game, wanted, {});
    return !change.refused;
  });
  const std::uint32_t stamp = hashOf(writeJson(ranks));
  for (Index tree = 0; tree < game.trees.size(); ++tree) game.trees[tree].stateRevision += stamp;
  return change;
}

Error Draft::leave(Game& game) {
  if (!revisions_) return refusal("no draft is open.");
  if (game.marks.size() == depth_) rollback(game);
  for (Index tree = 0; tree < revisions_->size(); ++tree) game.trees[tree].stateRevision = (*revisions_)[tree];
  revisions_.reset();
  return {};
}

}  // namespace logros
