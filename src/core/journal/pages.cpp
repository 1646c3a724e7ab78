#include "core/journal/pages.h"

#include <algorithm>

#include "core/base/ends.h"
#include "core/game/recording.h"

namespace logros {
namespace {

using PageKind = PageDefinition::Kind;

/// The list through which the page hears of changes.
std::vector<Index>& listeners(Game& game, const Page& page) {
  switch (page.definition.kind) {
    case PageKind::Stat: return game.stats[page.subjects[0]].pages;
    case PageKind::Tree: return game.trees[page.subjects[0]].pages;
    default: return game.cardPages;
  }
}

/// Before the page's own `total`.
std::optional<Tally> count(const Game& game, const Page& page) {
  if (page.definition.kind == PageKind::Stat) {
    const Stat& stat = game.stats[page.subjects[0]];
    if (!stat.defined) return std::nullopt;
    return Tally{stat.value, static_cast<double>(stat.definition.items.size())};
  }
  if (page.definition.kind == PageKind::Tree) {
    const Tree& tree = game.trees[page.subjects[0]];
    if (!tree.defined) return std::nullopt;
    return Tally{static_cast<double>(tree.done), static_cast<double>(tree.total)};
  }
  Tally tally;
  for (const Index card : cardsOn(game, page)) {
    tally.done += game.cards[card].earned;
    tally.total += static_cast<double>(game.cards[card].definition.tiers.size());
  }
  return tally;
}

}  // namespace

const std::vector<Index>& cardsOn(const Game& game, const Page& page) {
  return page.subjects.empty() ? game.cardOrder : page.subjects;
}

std::optional<Tally> tallyOf(const Game& game, const Page& page) {
  std::optional<Tally> tally = page.defined ? count(game, page) : std::nullopt;
  if (!tally) return tally;
  tally->total = page.definition.total.value_or(tally->total);
  tally->done = std::clamp(tally->done, 0.0, tally->total);
  return tally;
}

Index definePage(Game& game, PageDefinition definition, Index source) {
  const Index index = game.pages.intern(definition.id);
  Page& page = game.pages[index];
  page.definition = std::move(definition);
  page.defined = true;
  page.source = source;
  for (const Reference& subject : page.definition.subjects()) {
    switch (page.definition.kind) {
      case PageKind::Stat: page.subjects.push_back(game.stats.intern(subject.id)); break;
      case PageKind::Tree: page.subjects.push_back(game.trees.intern(subject.id)); break;
      case PageKind::Cards: page.subjects.push_back(game.cards.intern(subject.id)); break;
    }
  }
  listeners(game, page).push_back(index);
  wakePages(game, {&index, 1});
  return index;
}

void undefinePage(Game& game, Index index) {
  Page& page = game.pages[index];
  eraseOne(listeners(game, page), index);
  page.subjects.clear();
  page.defined = false;
}

void announcePages(Game& game) {
  for (const Index index : game.stalePages) {
    Page& page = game.pages[index];
    page.stale = false;
    if (!game.started || game.reshaped) continue;
    const std::optional<Tally> tally = tallyOf(game, page);
    if (tally && tally->isComplete()) announce(game, page.definition.id, titleOf(game, page.definition));
  }
  game.stalePages.clear();
}

void announce(Game& game, std::string_view id, std::string_view title) {
  if (game.progress.get(Section::Finished, id).isTrue()) return;
  recordPut(game, Section::Finished, id, true);
  if (!game.quiet) raise(game, event::Page{std::string(id), std::string(title)});
}

}  // namespace logros
