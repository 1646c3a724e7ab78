#include "core/journal/summary.h"

#include <algorithm>
#include <cmath>

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/game/transaction.h"
#include "core/journal/pages.h"

namespace logros {
namespace {

/// Malformed is an error, over its total a warning.
std::vector<Problem> faultsOf(const Json& page) {
  Reader reader;
  if (!page.isObject()) {
    reader.expected(page, "a page with a title, done and total");
    return std::move(reader.problems);
  }
  const auto field = [&](std::string_view key, bool required, const auto& read) {
    const std::size_t first = reader.problems.size();
    if (required && page[key].isNull()) reader.fail(page, "missing", "it is missing.");
    read(page[key]);
    for (std::size_t i = first; i < reader.problems.size(); ++i) reader.problems[i].path = key;
  };
  const auto amount = [&](const Json& value) { reader.number(value, 0, 0, kSafeInteger); };
  const auto texts = [&](const Json& lines) {
    for (const Json& line : reader.list(lines)) {
      if (reader.text(line).isNull() && line.isNull()) reader.expected(line, "a text");
    }
  };
  field("title", true, [&](const Json& title) {
    if (!reader.text(title).isNull() && trim(localize(title, "")).empty())
      reader.fail(title, "missing", "it is empty.");
  });
  field("done", true, amount);
  field("total", true, amount);
  field("weight", false, amount);
  field("lines", false, texts);
  field("left", false, texts);
  if (!reader.failed() && page["done"].number() > page["total"].number()) {
    reader.warn(page, "over-total",
                concat({"done (", numberText(page["done"].number()), ") is over the total (",
                        numberText(page["total"].number()), ")."}));
  }
  return std::move(reader.problems);
}

class Gathering {
 public:
  Gathering(const Game& game, const Json& mods) : game_(game) {
    PageContent places{std::string(kPlacesPage)};
    for (const Json& mod : mods) {
      if (!mod["visited"].isBool()) continue;
      const bool visited = mod["visited"].isTrue();
      (visited ? places.lines : places.left).push(localize(mod["title"], game.locale, mod["id"].string()));
      places.done += visited ? 1 : 0;
      ++places.total;
    }
    if (places.total > 0) pages.push_back(std::move(places));
    for (Index page = 0; page < game.pages.size(); ++page) {
      if (std::optional<PageContent> content = declaredPage(game, page, true)) pages.push_back(std::move(*content));
    }
    firstFromMod = pages.size();
    for (const Json& mod : mods) take(mod);
  }

  std::vector<PageContent> pages;
  std::size_t firstFromMod = 0;
  Json problems = Json::array();

 private:
  void report(const std::string& mod, const char* code, std::string_view outcome, std::string_view cause) {
    Problem problem = Problem::warning(code, concat({"the page of the mod ", quote(mod), outcome, cause}));
    problem.ids.push_back(mod);
    problems.push(problem.toJson());
  }

  void take(const Json& mod) {
    const std::string& id = mod["id"].string();
    const Json& page = mod["page"];
    if (!mod["error"].isNull()) return report(id, "bad-page", " is left out, as it threw: ", mod["error"].string());
    if (page.isNull()) return;
    for (const Problem& fault : faultsOf(page)) {
      if (fault.isError) return report(id, "bad-page", " is left out: ", fault.message());
      report(id, fault.code, " is clamped: ", fault.message());
    }
    PageContent content{id, std::string(localize(page["title"], game_.locale))};
    content.total = page["total"].number();
    content.done = std::min(page["done"].number(), content.total);
    content.weight = page["weight"].number(1);
    for (const Json& line : page["lines"]) content.lines.push(localize(line, game_.locale));
    for (const Json& line : page["left"]) content.left.push(localize(line, game_.locale));
    pages.push_back(std::move(content));
  }

  const Game& game_;
};

/// How much of the whole a page stands for, before dividing by the sum.
double massOf(const PageContent& page, Weighting weighting) {
  if (page.total == 0) return 0;
  return page.weight * (weighting == Weighting::Items ? page.total : 1);
}

Json summaryOf(Gathering& gathering, Weighting weighting) {
  double whole = 0;
  double done = 0;
  bool anyDone = false;
  bool anyLeft = false;
  for (const PageContent& page : gathering.pages) {
    if (massOf(page, weighting) == 0) continue;
    whole += massOf(page, weighting);
    done += page.weight * (weighting == Weighting::Items ? page.done : page.done / page.total);
    anyDone = anyDone || page.done > 0;
    anyLeft = anyLeft || !page.isComplete();
  }
  const double fraction = whole > 0 ? done / whole : 0;
  // The nudge keeps 29 of 100, which is 28.999… in binary, from being floored to 28.
  double percent = std::clamp(std::floor(fraction * 100 + 1e-9), 1.0, 99.0);
  if (!anyLeft) percent = 100;
  if (!anyDone) percent = 0;

  Json pages = Json::array();
  for (PageContent& page : gathering.pages) {
    Json view;
    view.add("id", page.id).add("title", page.title).add("done", page.done).add("total", page.total);
    view.add("weight", page.weight).add("share", whole > 0 ? massOf(page, weighting) / whole : 0);
    view.add("complete", page.isComplete()).add("lines", std::move(page.lines)).add("left", std::move(page.left));
    view.add("moreLines", page.moreLines).add("moreLeft", page.moreLeft);
    pages.push(std::move(view));
  }
  Json summary;
  summary.add("fraction", fraction).add("percent", percent).add("pages", std::move(pages));
  summary.add("problems", std::move(gathering.problems));
  return summary;
}

}  // namespace

Json summarize(Game& game, const Json& mods) {
  Gathering gathering(game, mods);
  begin(game);
  // Not the places page: places register one by one, so the first that was visited would make a complete page of one.
  for (const PageContent& page : std::span(gathering.pages).subspan(gathering.firstFromMod)) {
    if (game.started && isId(page.id)) announce(game, page);
  }
  commit(game);
  return summaryOf(gathering, game.weighting);
}

Json previewSummary(const Game& game, const Json& mods, Weighting weighting) {
  Gathering gathering(game, mods);
  return summaryOf(gathering, weighting);
}

Json checkPage(const Json& page) {
  Json messages = Json::array();
  for (const Problem& fault : faultsOf(page)) messages.push(fault.message());
  return messages;
}

}  // namespace logros
