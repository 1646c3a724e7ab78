#include "core/stats/stats.h"

#include <cmath>

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/game/recording.h"
#include "core/progress/paid.h"

namespace logros {
namespace {

double savedValue(const Game& game, const StatDefinition& stat) {
  return game.progress.get(stat.isSet() ? Section::Sizes : Section::Counters, stat.id).number(stat.start);
}

Error wrongStat(const Game& game, std::string_view id, Index stat) {
  if (stat == kNone) return unknownId(Kind::Stat, id, game.stats.ids());
  return refusal(concat({quote(id), game.stats[stat].definition.isSet() ? " is a set: use collect or remove."
                                                                        : " is a counter: use add, set or spend."}));
}

Error unsafeAmount(std::string_view id) {
  return refusal(concat({quote(id), " takes finite numbers, of a size that it can hold exactly."}));
}

void wakeReaders(Game& game, const Stat& stat) {
  wakeCards(game, stat.cards);
  wakePages(game, stat.pages);
}

void redefined(Game& game, Stat& stat) {
  stat.value = stat.defined ? savedValue(game, stat.definition) : 0;
  wakeNodes(game, stat.levels.all());
  wakeNodes(game, stat.items.all());
  wakeReaders(game, stat);
}

void takeValue(Game& game, Stat& stat, double value, std::optional<std::string> item = {}) {
  raise(game, event::Stat{stat.definition.id, value, stat.value, std::move(item)});
  wakeNodes(game, stat.levels.between(stat.value, value));
  stat.value = value;
  wakeReaders(game, stat);
}

}  // namespace

double statValue(const Game& game, std::string_view id) {
  const Index stat = game.stats.find(id);
  return stat == kNone ? 0 : game.stats[stat].value;
}

Result<bool> recordCount(Game& game, std::string_view id, Counting how, double amount) {
  const Index index = game.stats.find(id);
  if (index == kNone || game.stats[index].definition.isSet()) return wrongStat(game, id, index);
  const Stat& stat = game.stats[index];
  const std::optional<double> rounded = roundTo(amount, stat.definition.decimals);
  if (!rounded) return unsafeAmount(id);
  if (how == Counting::Spend) {
    if (*rounded < 0) return refusal(concat({"cannot spend a negative amount of ", quote(id), "."}));
    if (*rounded > stat.value) return false;
  } else if (how == Counting::Add) {
    // Two tabs together can take a counter past its bound. The way back stays open.
    const double sum = exactSum(stat.value, *rounded);
    if (!roundTo(sum, stat.definition.decimals) && std::abs(sum) > std::abs(stat.value)) return unsafeAmount(id);
  }

  if (how == Counting::Set) {
    recordPut(game, Section::Counters, id, *rounded);
  } else if (*rounded != 0) {
    recordStart(game, index);
    if (how == Counting::Add) {
      record(game, change::Add{stat.definition.id, *rounded});
    } else {
      record(game, change::Spend{stat.definition.id, *rounded});
    }
  }
  return true;
}

Result<bool> recordItem(Game& game, std::string_view id, std::string_view item, bool present) {
  const Index stat = game.stats.find(id);
  if (stat == kNone || !game.stats[stat].definition.isSet()) return wrongStat(game, id, stat);
  if (!isId(item)) return refusal(concat({"an item of ", quote(id), " must be one line of text, and not empty."}));
  if (hasItem(game, id, item) == present) return false;
  if (!present) return record(game, change::Drop{std::string(id), std::string(item)});
  if (!record(game, change::Collect{std::string(id), std::string(item)})) return refusal(kSaveTooLarge);
  return true;
}

bool hasItem(const Game& game, std::string_view id, std::string_view item) {
  return game.stats.find(id) != kNone && !game.progress.get(Section::Sets, itemKey(id, item)).isNull();
}

Index defineStat(Game& game, StatDefinition definition, Index source) {
  const Index index = game.stats.intern(definition.id);
  Stat& stat = game.stats[index];
  stat.definition = std::move(definition);
  stat.defined = stat.declared = true;
  stat.source = source;
  redefined(game, stat);
  return index;
}

void undefineStat(Game& game, Index index) {
  Stat& stat = game.stats[index];
  stat.definition = {};
  stat.definition.id.assign(game.stats.id(index));
  stat.declared = false;
  stat.defined = stat.priced;
  redefined(game, stat);
}

void recordStart(Game& game, Index stat) {
  const StatDefinition& definition = game.stats[stat].definition;
  if (definition.start != 0 && game.progress.get(Section::Counters, definition.id).isNull()) {
    record(game, change::Start{definition.id, definition.start});
  }
}

void recordStartsOfPaid(Game& game, std::string_view node, std::uint32_t rank) {
  for (const Price::Part& part : paidAbove(game.progress, node, rank)) {
    if (const Index stat = game.stats.find(part.stat); stat != kNone) recordStart(game, stat);
  }
}

void followStat(Game& game, Index index) {
  if (index == kNone) return;
  Stat& stat = game.stats[index];
  const double value = savedValue(game, stat.definition);
  if (value != stat.value) {
    takeValue(game, stat, value);
  } else {
    wakeReaders(game, stat);
  }
}

void followItem(Game& game, std::string_view key) {
  const auto [id, item] = splitItemKey(key);
  const Index index = game.stats.find(id);
  if (index == kNone || !game.stats[index].definition.isSet()) return;
  Stat& stat = game.stats[index];
  wakeNodes(game, stat.items.between(hashOf(item), hashOf(item)));
  // One item at a time is play, and the event names it. A load changes many at once, and raises one event.
  const double value = savedValue(game, stat.definition);
  const double step = game.progress.get(Section::Sets, key).isNull() ? -1 : 1;
  if (value == stat.value + step) takeValue(game, stat, value, std::string(item));
}

}  // namespace logros
