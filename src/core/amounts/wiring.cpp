#include "core/amounts/wiring.h"

#include <algorithm>

#include "core/base/ends.h"
#include "core/game/recording.h"

namespace logros {
namespace {

Index woken(Game& game, std::string_view stat) {
  const Index slot = game.stats.intern(stat);
  wakeStats(game, {&slot, 1});
  return slot;
}

/// A stat, or a card: one that follows a stat passes it on to whatever reads its score.
struct Vertex {
  Index slot;
  bool isCard;

  Index key() const { return 2 * slot + (isCard ? 1 : 0); }
};

std::optional<Vertex> readerOf(const Game& game, Vertex vertex, std::size_t position) {
  const std::vector<Index>& stats = slotOf(game, vertex.isCard ? Kind::Card : Kind::Stat, vertex.slot).readers->stats;
  if (position < stats.size()) return Vertex{stats[position], false};
  position -= stats.size();
  if (vertex.isCard || position >= game.stats[vertex.slot].cards.size()) return std::nullopt;
  return Vertex{game.stats[vertex.slot].cards[position], true};
}

}  // namespace

void enlist(std::vector<Index>& list, Index entry, bool on) {
  if (on) {
    list.push_back(entry);
  } else {
    eraseOne(list, entry);
  }
}

void wireReader(Game& game, const Formulas& formulas, std::vector<Index> Readers::* list, Index reader, bool on) {
  for (const Formula* formula : formulas) {
    for (const Formula::Subject& subject : formula->subjects)
      enlist(mention(game, subject.kind, subject.id).readers.edit().*list, reader, on);
  }
}

void wireEffects(Game& game, const Effects& effects, Origin origin, bool on) {
  for (const Effect& effect : effects) {
    const Index stat = woken(game, effect.stat.id);
    wireReader(game, Formulas::of(effect), &Readers::stats, stat, on);
    std::vector<Influence>& influences = game.stats[stat].influences;
    if (on) {
      influences.push_back({origin, effect});
    } else {
      const auto isThis = [&](const Influence& influence) { return influence.origin == origin; };
      influences.erase(influences.begin() + static_cast<std::ptrdiff_t>(findFromEnds(influences, isThis)));
    }
  }
}

void wireStat(Game& game, const StatDefinition& stat, bool on) {
  const Index slot = woken(game, stat.id);
  wireReader(game, ownFormulasOf(stat), &Readers::stats, slot, on);
  if (!stat.perSecond.isDefault()) enlist(game.incomes, slot, on);
  if (stat.tracked().id.empty()) return;
  Stat& counter = game.stats[game.stats.intern(stat.tracked().id)];
  enlist(stat.best.id.empty() ? counter.totals : counter.readers.edit().stats, slot, on);
}

void wireCard(Game& game, const CardDefinition& card, bool on) {
  const Index slot = game.cards.intern(card.id);
  if (!card.stat.id.empty()) enlist(game.stats[woken(game, card.stat.id)].cards, slot, on);
  wireReader(game, Formulas::of(card.description, card.tiers), &Readers::cards, slot, on);
  for (Index tier = 0; tier < card.tiers.size(); ++tier) {
    wireEffects(game, card.tiers[tier].effects, {Origin::Of::Tier, slot, tier}, on);
  }
}

void wireAchievement(Game& game, const AchievementDefinition& achievement, bool on) {
  wireEffects(game, achievement.effects, {Origin::Of::Achievement, game.achievements.intern(achievement.id)}, on);
}

Dependence dependenceOn(const Game& game, std::span<const Index> stats) {
  struct Visit {
    Vertex vertex;
    std::size_t next = 0;
  };
  Dependence found;
  std::vector<Visit> path;
  IndexSet entered;
  IndexSet left;
  for (std::size_t root = stats.size(); root-- > 0;) {
    if (const Vertex vertex{stats[root], false}; entered.add(vertex.key())) path.push_back({vertex});
    while (!path.empty()) {
      const Vertex vertex = path.back().vertex;
      const std::optional<Vertex> reader = readerOf(game, vertex, path.back().next++);
      if (!reader) {
        if (!vertex.isCard) found.order.push_back(vertex.slot);
        left.add(vertex.key());
        path.pop_back();
      } else if (entered.add(reader->key())) {
        path.push_back({*reader});
      } else if (!left.has(reader->key())) {
        for (bool inside = false; const Visit& visit : path) {
          inside = inside || visit.vertex.key() == reader->key();
          if (inside && !visit.vertex.isCard) found.circle.push_back(visit.vertex.slot);
        }
        return found;
      }
    }
  }
  std::ranges::reverse(found.order);
  return found;
}

std::optional<Problem> findCircle(const Game& game) {
  constexpr std::size_t kMostNamed = 20;
  const std::vector<std::string> ids = game.stats.idsOf(dependenceOn(game, game.staleStats).circle);
  if (ids.empty()) return std::nullopt;
  std::string chain;
  for (const std::string& id : std::span(ids).first(std::min(ids.size(), kMostNamed))) chain += quote(id) + " feeds ";
  Problem problem = Problem::error("cycle", concat({"these stats depend on each other in a circle: ", chain,
                                                    ids.size() > kMostNamed ? "… " : "", quote(ids[0]), "."}));
  problem.ids = ids;
  return problem;
}

}  // namespace logros
