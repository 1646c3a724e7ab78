#include "core/views/journal_view.h"

#include <algorithm>
#include <cmath>

#include "core/stats/stats.h"

namespace logros {
namespace {

/// A page of a 10,000-node tree would otherwise be 10,000 lines of DOM.
constexpr std::size_t kMostLines = 100;

/// Where the next line goes; or null, if the list is full and it has only been counted.
PageLine* nextLine(PageView& page, bool done) {
  std::vector<PageLine>& lines = done ? page.lines : page.left;
  if (lines.size() < kMostLines) return &lines.emplace_back();
  ++(done ? page.moreLines : page.moreLeft);
  return nullptr;
}

void list(PageView& page, bool done, std::string_view text) {
  if (PageLine* line = nextLine(page, done)) line->emplace<std::string>(text);
}

void listItems(PageView& page, const Game& game, const StatDefinition& set) {
  Names listed;
  for (const Entry& item : set.items) {
    listed.intern(item.id);
    list(page, hasItem(game, set.id, item.id), titleOf(game, item));
  }
  for (const std::string& item : game.progress.items(set.id)) {
    if (listed.find(item) == kNone) list(page, true, item);
  }
  page.moreLeft = std::max(page.moreLeft, page.total - page.done - static_cast<double>(page.left.size()));
}

void listNodes(PageView& page, const Game& game, const Tree& tree) {
  for (const Index index : tree.nodes) {
    const Node& node = game.nodes[index];
    if (!node.countedTotal) continue;
    if (node.state == State::Hidden) {
      ++page.moreLeft;
    } else {
      list(page, node.countedDone, titleOf(game, *node.definition));
    }
  }
}

void listTiers(PageView& page, const Game& game, const Card& card) {
  const Tiers& tiers = card.definition.tiers;
  const auto listTier = [&](bool done, const TierDefinition& tier) {
    PageLine* line = nextLine(page, done);
    if (!line) return;
    line->emplace<TierLine>(
        TierLine{std::string(titleOf(game, card.definition)), tier.id, std::string(localize(tier.title, game.locale))});
  };
  if (card.earned > 0) listTier(true, tiers[card.earned - 1]);
  if (card.earned < tiers.size()) listTier(false, tiers[card.earned]);
}

PageView declaredPage(const Game& game, const Page& page, Tally tally) {
  const PageDefinition& definition = page.definition;
  PageView view{tally, definition.id, std::string(titleOf(game, definition)), definition.weight};
  switch (definition.kind) {
    case PageDefinition::Kind::Stat:
      if (const StatDefinition& stat = game.stats[page.subjects[0]].definition; stat.isSet()) {
        listItems(view, game, stat);
      } else {
        view.stat = stat.id;
      }
      break;
    case PageDefinition::Kind::Tree: listNodes(view, game, game.trees[page.subjects[0]]); break;
    case PageDefinition::Kind::Cards:
      for (const Index card : cardsOn(game, page)) listTiers(view, game, game.cards[card]);
  }
  return view;
}

PageView placesPage(const std::vector<ModAnswers::Place>& places) {
  PageView view{{0, static_cast<double>(places.size())}, std::string(kPlacesPage)};
  for (const auto& [title, visited] : places) (visited ? view.lines : view.left).emplace_back(title);
  view.done = static_cast<double>(view.lines.size());
  return view;
}

PageView modPage(const Game& game, const std::string& id, const ModPage& page) {
  const auto words = [&](const Text& text) { return std::string(localize(text, game.locale)); };
  PageView view{{page.done, page.total}, id, words(page.title), page.weight};
  for (const Text& line : page.lines) view.lines.emplace_back(words(line));
  for (const Text& line : page.left) view.left.emplace_back(words(line));
  return view;
}

/// How much of the whole a page stands for, before dividing by the sum.
double massOf(const PageView& page, Weighting weighting) {
  if (page.total == 0) return 0;
  return page.weight * (weighting == Weighting::Items ? page.total : 1);
}

void sum(JournalView& journal, Weighting weighting) {
  double whole = 0;
  double done = 0;
  bool anyDone = false;
  bool anyLeft = false;
  for (PageView& page : journal.pages) {
    page.complete = page.isComplete();
    if (massOf(page, weighting) == 0) continue;
    whole += massOf(page, weighting);
    done += page.weight * (weighting == Weighting::Items ? page.done : page.done / page.total);
    anyDone = anyDone || page.done > 0;
    anyLeft = anyLeft || !page.complete;
  }
  if (whole == 0) return;
  for (PageView& page : journal.pages) page.share = massOf(page, weighting) / whole;
  journal.fraction = done / whole;
  // The nudge keeps 29 of 100, which is 28.999… in binary, from being floored to 28.
  if (anyDone) journal.percent = anyLeft ? std::clamp(std::floor(journal.fraction * 100 + 1e-9), 1.0, 99.0) : 100;
}

}  // namespace

JournalView journalView(const Game& game, const ModAnswers& mods, Weighting weighting) {
  JournalView journal;
  if (!mods.places.empty()) journal.pages.push_back(placesPage(mods.places));
  for (Index index = 0; index < game.pages.size(); ++index) {
    const Page& page = game.pages[index];
    if (const std::optional<Tally> tally = tallyOf(game, page))
      journal.pages.push_back(declaredPage(game, page, *tally));
  }
  for (const auto& [id, page] : mods.pages) journal.pages.push_back(modPage(game, id, page));
  journal.problems = reportsOf(mods.problems);
  sum(journal, weighting);
  return journal;
}

}  // namespace logros
