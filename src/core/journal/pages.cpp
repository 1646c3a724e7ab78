#include "core/journal/pages.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/game/transaction.h"
#include "core/stats/stats.h"

namespace logros {
namespace {

/// A page of a 10,000-node tree would otherwise be 10,000 lines of DOM.
constexpr std::size_t kMostLines = 100;

using PageKind = PageDefinition::Kind;

void list(PageContent& page, bool done, Json line) {
  Json& lines = done ? page.lines : page.left;
  if (lines.size() < kMostLines) {
    lines.push(std::move(line));
  } else {
    ++(done ? page.moreLines : page.moreLeft);
  }
}

void fillFromStat(PageContent& page, const Game& game, const Stat& stat, bool withLines) {
  const StatDefinition& definition = stat.definition;
  page.done = std::clamp(stat.value, 0.0, page.total);
  if (!withLines || !definition.isSet) return;
  Names listed;
  for (const Entry& item : definition.items) {
    listed.intern(item.id);
    list(page, hasItem(game, definition.id, item.id), titleOf(game, item));
  }
  for (const std::string& item : game.progress.items(definition.id)) {
    if (listed.find(item) == kNone) list(page, true, item);
  }
  page.moreLeft = std::max(page.moreLeft, page.total - page.done - static_cast<double>(page.left.size()));
}

void fillFromTree(PageContent& page, const Game& game, const Tree& tree, bool withLines) {
  page.done = tree.done;
  page.total = tree.total;
  if (!withLines) return;
  for (const Index index : tree.nodes) {
    const Node& node = game.nodes[index];
    if (!node.countedTotal) continue;
    if (node.state == State::Hidden) {
      ++page.moreLeft;
    } else {
      list(page, node.countedDone, titleOf(game, node.definition));
    }
  }
}

/// A line is {card, id, title}: the title of the card, and the tier held or sought, which the view puts into words.
void fillFromCards(PageContent& page, const Game& game, const std::vector<Index>& cards, bool withLines) {
  for (const Index index : cards) {
    const Card& card = game.cards[index];
    const std::vector<TierDefinition>& tiers = card.definition.tiers;
    page.done += card.earned;
    page.total += static_cast<double>(tiers.size());
    if (!withLines) continue;
    const auto line = [&](const TierDefinition& tier) {
      Json json;
      json.add("card", titleOf(game, card.definition))
          .add("id", tier.id)
          .add("title", localize(tier.title, game.locale));
      return json;
    };
    if (card.earned > 0) list(page, true, line(tiers[card.earned - 1]));
    if (card.earned < tiers.size()) list(page, false, line(tiers[card.earned]));
  }
}

/// The list through which the page hears of changes.
std::vector<Index>& listeners(Game& game, const Page& page) {
  switch (page.definition.kind) {
    case PageKind::Stat: return game.stats[page.subjects[0]].pages;
    case PageKind::Tree: return game.trees[page.subjects[0]].pages;
    default: return game.cardPages;
  }
}

void tally(PageContent& content, const Game& game, const Page& page, bool withLines) {
  const PageDefinition& definition = page.definition;
  if (definition.kind == PageKind::Stat) {
    const Stat& stat = game.stats[page.subjects[0]];
    content.total = definition.total.value_or(static_cast<double>(stat.definition.items.size()));
    fillFromStat(content, game, stat, withLines);
    return;
  }
  if (definition.kind == PageKind::Tree) {
    fillFromTree(content, game, game.trees[page.subjects[0]], withLines);
  } else {
    fillFromCards(content, game, page.subjects.empty() ? game.cardOrder : page.subjects, withLines);
  }
  content.total = definition.total.value_or(content.total);
  content.done = std::min(content.done, content.total);
}

}  // namespace

std::optional<PageContent> declaredPage(const Game& game, Index index, bool withLines) {
  const Page& page = game.pages[index];
  const PageDefinition& definition = page.definition;
  if (!page.defined || (definition.kind == PageKind::Stat && !game.stats[page.subjects[0]].defined) ||
      (definition.kind == PageKind::Tree && !game.trees[page.subjects[0]].defined)) {
    return std::nullopt;
  }
  PageContent content{definition.id, std::string(titleOf(game, definition))};
  content.weight = definition.weight;
  tally(content, game, page, withLines);
  return content;
}

Index definePage(Game& game, PageDefinition definition, Index source) {
  const Index index = game.pages.intern(definition.id);
  Page& page = game.pages[index];
  page.definition = std::move(definition);
  page.defined = true;
  page.source = source;
  for (const Reference& subject : page.definition.subjects) {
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
  eraseLast(listeners(game, page), index);
  page.subjects.clear();
  page.defined = false;
}

void wakeCardPages(Game& game) { wakePages(game, game.cardPages); }

void announcePages(Game& game) {
  for (const Index index : game.stalePages) {
    Page& page = game.pages[index];
    page.stale = false;
    if (!game.started || game.reshaped || !page.defined) continue;
    // This runs on every tick of a counter with a page, so the usual answer comes before any string is copied.
    if (page.definition.kind == PageKind::Stat && game.stats[page.subjects[0]].value < page.definition.total) continue;
    if (game.progress.get(Section::Finished, page.definition.id).isTrue()) continue;
    if (const std::optional<PageContent> content = declaredPage(game, index, false)) announce(game, *content);
  }
  game.stalePages.clear();
}

void announce(Game& game, const PageContent& page) {
  if (!page.isComplete() || game.progress.get(Section::Finished, page.id).isTrue()) return;
  recordPut(game, Section::Finished, page.id, true);
  if (!game.quiet) raise(game, "page", page.id, Json().add("title", page.title));
}

}  // namespace logros
