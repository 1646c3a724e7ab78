// All that a tooltip says of one node. Every title in it has been through `shownTitle`.
#pragma once

#include "core/play/path.h"
#include "core/tree/refund.h"
#include "core/views/condition_view.h"
#include "core/views/effect_view.h"
#include "core/views/node_view.h"
#include "core/views/rich_text.h"

namespace logros {

struct Mention {
  std::string title;
  std::optional<std::string> tree;
  std::uint32_t rank = 1;

  static constexpr const char* kName = "Mention";
  static constexpr void fields(auto& field) {
    field("title", &Mention::title);
    field("tree", &Mention::tree, "The title of its tree, if that is another.");
    field("rank", &Mention::rank, "The one that is required.");
  }
};

struct PathView {
  std::vector<std::string> ids;
  Price price;
  bool affordable = false;
  bool leavesTree = false;
  std::vector<Mention> excluding;
  std::vector<Mention> permanent;

  static constexpr void fields(auto& field) {
    field("ids", &PathView::ids);
    field("price", &PathView::price);
    field("affordable", &PathView::affordable);
    field("leavesTree", &PathView::leavesTree, "Some of its steps are in another tree.");
    field("excluding", &PathView::excluding, "The visible nodes that its steps would block.");
    field("permanent", &PathView::permanent, "The steps that cannot be refunded.");
  }
};

struct LossView {
  std::vector<std::string> titles;
  std::vector<std::string> ids;
  Price repaid;
  Reward taken;

  static constexpr void fields(auto& field) {
    field("titles", &LossView::titles, "Of the other nodes that would be locked.");
    field("ids", &LossView::ids);
    field("repaid", &LossView::repaid);
    field("taken", &LossView::taken, "", {.omitted = true});
  }
};

struct DetailsView : NodeView {
  Look look = Look::Locked;
  std::vector<TextRun> text;
  std::vector<EffectLine> effects;
  std::vector<Mention> missing;
  std::vector<Mention> missingAny;
  std::optional<Mention> blockedBy;
  std::vector<Mention> excluding;
  std::vector<ConditionTerm> unmet;
  std::optional<PathView> path;
  std::optional<LossView> refund;
  std::optional<RefundRefusal> kept;
  std::vector<Mention> neededBy;

  static constexpr const char* kName = "Details";
  static constexpr void fields(auto& field) {
    using S = DetailsView;
    NodeView::fields(field);
    field("look", &S::look);
    field("text", &S::text, "The description.");
    field("effects", &S::effects, "What the next rank would do; or at the last, what all of them do.");
    field("missing", &S::missing, "Of `requires`, those not met.");
    field("missingAny", &S::missingAny, "All of `requiresAny`, if none is met.");
    field("blockedBy", &S::blockedBy);
    field("excluding", &S::excluding, "The visible nodes that unlocking this one would block.");
    field("unmet", &S::unmet);
    field("path", &S::path, "For a locked node with a way to it.");
    field("refund", &S::refund, "If a rank can be taken back.");
    field("kept", &S::kept, "Or else why not.");
    field("neededBy", &S::neededBy);
  }
};

/// For a node that is not hidden. It has no path and no refund, and its effects are those of so many more ranks.
DetailsView standingView(const Game& game, Index node, std::uint32_t ranks);
/// The whole of it. `path` is what `findPath` gave for it.
DetailsView detailsView(const Game& game, Index node, const std::optional<Path>& path);

}  // namespace logros
