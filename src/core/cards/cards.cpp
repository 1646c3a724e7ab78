#include "core/cards/cards.h"

#include <utility>

#include "core/amounts/wiring.h"
#include "core/base/ends.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/game/recording.h"
#include "core/stats/rewards.h"
#include "core/stats/stats.h"

namespace logros {
namespace {

bool reaches(const CardDefinition& card, double score, double threshold) {
  return card.lowerIsBetter() ? score <= threshold : score >= threshold;
}

/// Records a score if it is strictly better. An unplayed card already shows 0, so a first 0 that earns nothing is not.
bool offerScore(Game& game, const CardDefinition& card, double score) {
  const Json& best = game.progress.get(Section::Scores, card.id);
  if (best.isNull()) {
    const bool earns = !card.tiers.empty() && reaches(card, score, card.tiers[0].threshold);
    if (score == 0 && !card.lowerIsBetter() && !earns) return false;
  } else if (reaches(card, best.number(), score)) {
    return false;
  }
  return card.lowerIsBetter() ? record(game, change::Low{card.id, score}) : record(game, change::High{card.id, score});
}

void takeStat(Game& game, const Card& card) {
  const Stat& stat = game.stats[card.stat];
  if (!stat.defined) return;
  // Where lower is better, a counter that was never written would be a perfect score.
  if (card.definition.lowerIsBetter() && !stat.definition.isValue() &&
      game.progress.get(stat.definition.isSet() ? Section::Sizes : Section::Counters, stat.definition.id).isNull()) {
    return;
  }
  const std::optional<double> rounded = roundTo(stat.value, decimalsOf(game, card));
  offerScore(game, card.definition, rounded && isRounded(game, card) ? *rounded : stat.value);
}

void grantTiers(Game& game, const Card& card) {
  const CardDefinition& definition = card.definition;
  const std::optional<double> best = bestOf(game, card);
  for (const TierDefinition& tier : std::span(definition.tiers).subspan(card.earned)) {
    if (!best || !reaches(definition, *best, tier.threshold)) break;
    if (!game.manner.quiet) raise(game, event::Tier{definition.id, tier.id, *best});
    const Reward reward = rewardOf({game, definition.id}, tier.reward);
    recordEarning(game, change::Tier{definition.id, tier.id, gainsOf(game, reward)},
                  {event::Rewarded::Source::Tier, definition.id, reward, tier.id});
  }
}

void redefined(Game& game, Index index) {
  Card& card = game.cards[index];
  card.earned = 0;
  followCard(game, index);
  wakeGates(game, card.watchers.all());
  wakePages(game, game.cardPages);
}

}  // namespace

std::optional<double> bestOf(const Game& game, const Card& card) {
  const Json& best = game.progress.get(Section::Scores, card.definition.id);
  return best.isNull() ? std::nullopt : std::optional(best.number());
}

bool isHidden(const Game& game, const Card& card) {
  return card.definition.secret && (card.definition.tiers.empty() ? !bestOf(game, card) : card.earned == 0);
}

Result<bool> recordScore(Game& game, Index index, double score) {
  const Card& card = game.cards[index];
  const std::string& id = card.definition.id;
  if (card.stat != kNone) {
    return refusal(concat({quote(id), " follows the stat ", quote(card.definition.stat.id), ": change that instead."}));
  }
  const std::optional<double> rounded = roundTo(score, decimalsOf(game, card));
  if (!rounded) return refusal(concat({quote(id), " takes finite scores, of a size that it can hold exactly."}));
  const std::optional<double> previous = bestOf(game, card);
  if (!offerScore(game, card.definition, *rounded)) return false;
  raise(game, event::Record{id, *rounded, previous});
  return true;
}

Index findTier(const Card& card, std::string_view tier) {
  for (Index index = 0; index < card.definition.tiers.size(); ++index) {
    if (card.definition.tiers[index].id == tier) return index;
  }
  return kNone;
}

int decimalsOf(const Game& game, const Card& card) {
  if (card.definition.decimals || card.stat == kNone) return card.definition.decimals.value_or(0);
  return formOf(game, game.stats[card.stat]).decimals.value_or(0);
}

bool isRounded(const Game& game, const Card& card) {
  return card.definition.decimals || card.stat == kNone || formOf(game, game.stats[card.stat]).isExact();
}

Index defineCard(Game& game, CardDefinition definition, Index source) {
  const Index index = game.cards.intern(definition.id);
  Card& card = game.cards[index];
  card.definition = std::move(definition);
  card.defined = true;
  card.source = source;
  game.cardOrder.push_back(index);
  if (!card.definition.stat.id.empty()) card.stat = game.stats.intern(card.definition.stat.id);
  redefined(game, index);
  return index;
}

void undefineCard(Game& game, Index index) {
  wireCard(game, std::exchange(game.cards[index].definition, {}), false);
  Card& card = game.cards[index];
  eraseOne(game.cardOrder, index);
  card.stat = kNone;
  card.defined = false;
  redefined(game, index);
}

void followCard(Game& game, Index index) {
  if (index == kNone) return;
  Card& card = game.cards[index];
  markStale(card, game.staleCards, index);
  wakeReaders(game, card);

  // The highest tier held counts for those below it, so a tier stays when thresholds rise or a new one is put under it.
  const Tiers& tiers = card.definition.tiers;
  const Json& held = game.progress.get(Section::Tiers, card.definition.id);
  auto earned = static_cast<std::uint32_t>(tiers.size());
  while (earned > 0 && !held.contains(tiers[earned - 1].id)) --earned;
  if (earned == card.earned) return;
  card.earned = earned;
  ++game.honours;
  for (const TierDefinition& tier : tiers) wakeTargets(game, tier.effects);
  wakeGates(game, card.watchers.all());
  wakePages(game, game.cardPages);
}

void refreshCards(Game& game) {
  for (const Index index : game.staleCards) {
    Card& card = game.cards[index];
    card.stale = false;
    card.revision = ++game.cardRevision;
    if (!card.defined || !game.started) continue;
    if (card.stat != kNone) takeStat(game, card);
    grantTiers(game, card);
  }
  game.staleCards.clear();
}

}  // namespace logros
