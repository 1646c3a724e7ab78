#include "core/cards/card_view.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/cards/cards.h"

namespace logros {
namespace {

struct Bar {
  double min = 0;
  double max = 100;
  Json fraction;
};

Bar barOf(const Card& card, const Json& best) {
  const std::vector<TierDefinition>& tiers = card.definition.tiers;
  if (tiers.empty()) return {};
  if (card.earned == tiers.size()) return {0, tiers.back().threshold, 1};

  const double min = card.earned > 0 ? tiers[card.earned - 1].threshold : 0;
  const double max = tiers[card.earned].threshold;
  const double score = best.number();
  double fraction = 0;
  if (card.earned == 0 && (card.definition.lowerIsBetter ? max > 0 : max < 0)) {
    // The score comes towards 0 from beyond the threshold, so the bar has no start: show how near it is instead.
    if (score != 0) fraction = max / score;
  } else if (best.isNumber() && max != min) {
    fraction = (score - min) / (max - min);
  }
  return {min, max, std::clamp(fraction, 0.0, 1.0)};
}

}  // namespace

Json cardView(const Game& game, std::string_view id) {
  static const Card kUnknown;
  const Index index = game.cards.find(id);
  const Card& card = index == kNone ? kUnknown : game.cards[index];
  const CardDefinition& definition = card.definition;
  const Json& best = card.defined ? game.progress.get(Section::Scores, id) : Json::null();

  Json tiers = Json::array();
  for (const TierDefinition& tier : definition.tiers) {
    Json view;
    view.add("id", tier.id).add("title", localize(tier.title, game.locale)).add("at", tier.threshold);
    view.add("icon", tier.icon).add("earned", tiers.size() < card.earned);
    tiers.push(std::move(view));
  }
  Bar bar = barOf(card, best);

  Json view;
  view.add("id", id).add("title", localize(definition.title, game.locale, id));
  view.add("description", localize(definition.description, game.locale));
  view.add("best", best.isNull() && !definition.lowerIsBetter ? Json(0) : best).add("played", !best.isNull());
  view.add("tier", card.earned > 0 ? tiers.at(card.earned - 1)["id"] : Json()).add("next", tiers.at(card.earned)["id"]);
  view.add("min", bar.min).add("max", bar.max).add("fraction", std::move(bar.fraction)).add("tiers", std::move(tiers));
  view.add("better", definition.lowerIsBetter ? "lower" : "higher").add("decimals", decimalsOf(game, card));
  view.add("playable", card.defined && definition.playable).add("data", definition.data);
  return view;
}

Json cardViews(const Game& game) {
  Json views = Json::array();
  for (const Index card : game.cardOrder) views.push(cardView(game, game.cards.id(card)));
  return views;
}

}  // namespace logros
