// Costs that read as prices, but are texts and so are never paid.
#include <algorithm>

#include "core/base/text.h"
#include "core/check/findings.h"
#include "core/check/written_price.h"

namespace logros::check {

void findTextPrices(const Game& game, Findings& findings) {
  if (countersOf(game).empty()) return;
  // By name, since most nodes share a few.
  Names names;
  std::vector<bool> isCounter;
  const auto isPayable = [&](const WrittenPart& part) {
    const Index name = names.intern(part.name);
    if (name == isCounter.size()) isCounter.push_back(part.name.empty() || counterCalled(game, part.name) != kNone);
    return static_cast<bool>(isCounter[name]);
  };
  const auto checkCost = [&](const Cost& cost, const Entry& owner) {
    for (const RankCost& rank : cost.ranks) {
      const std::string_view label = localize(rank.label, game.locale);
      if (std::ranges::none_of(writtenPrice(label), isPayable)) continue;
      return findings.warn(
          "text-price",
          concat({"the cost ", quote(label), " of ", quote(owner.id),
                  R"( is a text: it is shown, and nothing is paid. A price is written {"gold": 40}.)"}),
          rank.label.offset, {owner.id});
    }
  };
  forEachCost(game, checkCost);
}

}  // namespace logros::check
