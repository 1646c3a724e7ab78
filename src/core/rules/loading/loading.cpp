#include "core/rules/loading/loading.h"

#include <algorithm>
#include <utility>

#include "core/base/number.h"
#include "core/base/order.h"
#include "core/base/text.h"
#include "core/model/game/recording.h"
#include "core/rules/loading/reference_checker.h"
#include "core/rules/sources.h"
#include "core/rules/transaction.h"
#include "core/rules/wiring.h"

namespace logros {
namespace {

constexpr int kErrorsInMessage = 5;

/// The error for stats that depend on each other in a circle, if any do. It points at a newly loaded part of the
/// circle.
std::optional<Problem> circleOfValues(const Game& game, const Definition& definition, std::span<const Index> nodes) {
  std::optional<Problem> circle = findCircle(game);
  if (!circle) return circle;
  Names members;
  for (const std::string& id : circle->ids) members.intern(id);
  for (const StatDefinition& stat : definition.stats) {
    if (members.find(stat.id) != kNone) circle->offset = stat.offset;
  }
  for (const Index node : nodes) {
    for (const Effect& effect : *game.nodes[node].definition->effects) {
      for (const Formula* formula : Formulas::of(effect)) {
        const auto isMember = [&](const Formula::Subject& subject) { return members.find(subject.id) != kNone; };
        const bool closes = members.find(effect.stat.id) != kNone && std::ranges::any_of(formula->subjects, isMember);
        if (closes) circle->offset = formula->offset;
      }
    }
  }
  return circle;
}

}  // namespace

std::string Loaded::message() const {
  std::string text;
  int errors = 0;
  for (const Problem& problem : problems) {
    if (problem.isError && ++errors <= kErrorsInMessage) text += concat({errors > 1 ? "\n" : "", problem.message()});
  }
  if (errors > kErrorsInMessage) text += concat({"\n…and ", numberText(errors - kErrorsInMessage), " more."});
  return text;
}

Error Loaded::error() const { return ok ? Error() : Error{message(), problems}; }

Loading::Loading(Game& game, const Source& source)
    : game_(game), source_(source), parsed_(source.parsed ? Parsed() : parseJson(source.text)) {}

const Json& Loading::json() {
  if (source_.parsed) return *source_.parsed;
  if (std::exchange(taken_, false)) parsed_ = parseJson(source_.text);
  return parsed_.value;
}

Json Loading::takeJson() {
  if (source_.parsed) return *source_.parsed;
  taken_ = true;
  return std::move(parsed_.value);
}

Loaded Loading::install(Definition& definition, Index source, Index replacing) {
  // Freed first, so that the linked nodes reuse its memory. From here on only a problem needs it, for its path.
  if (reader.problems.empty() && replacing == kNone && !source_.parsed) takeJson();
  Arrival arrival{definition, reader, source, replacing};
  arrival.edited = source_.edited;
  if (!parsed_.error && !reader.failed()) callHooks(game_.features, &Hooks::check, game_, arrival);
  if (parsed_.error || reader.failed()) return result(source);
  beginReshaping(game_);
  if (wire(arrival)) {
    define(arrival);
    commit(game_);
  } else {
    rollback(game_);
  }
  return result(source);
}

bool Loading::wire(Arrival& arrival) {
  callHooks(game_.features, &Hooks::wire, game_, arrival, true);
  std::optional<Problem> cycle = circleOfValues(game_, arrival.definition, arrival.defined[Kind::Node]);
  for (const Hooks* feature : game_.features) {
    if (!cycle && feature->findCycle) cycle = feature->findCycle(game_, arrival);
  }
  if (!cycle) return true;
  reader.report(std::move(*cycle));
  callHooks(game_.features, &Hooks::wire, game_, arrival, false);
  return false;
}

void Loading::define(Arrival& arrival) {
  const bool rewrites = arrival.replacing != kNone;
  callHooks(game_.features, &Hooks::define, game_, arrival);
  ReferenceChecker references(game_, warnings_);
  callHooks(game_.features, &Hooks::warn, game_, arrival, references);
  if (arrival.source != 0 && !rewrites) {
    game_.mods[arrival.source - 1] = arrival.defined;
    noteModLoaded(game_, arrival.source);
  } else if (!game_.id.empty()) {
    noteOwnNodes(game_);
  }
  callHooks(game_.features, &Hooks::upgrade, game_, arrival.defined, rewrites);
  game_.transaction.changed = true;
}

Loaded Loading::result(Index source) {
  if (parsed_.error) return {{*parsed_.error}};
  Loaded loaded{std::move(reader.problems), !reader.failed(), source};
  const std::size_t fromReader = loaded.problems.size();
  for (const Warning& warning : warnings_) loaded.problems.push_back(warning.problem);
  if (loaded.problems.empty()) return loaded;
  locate(loaded.problems, json(), source_.authored ? std::string_view(source_.text) : std::string_view());
  for (std::size_t i = 0; loaded.ok && i < loaded.problems.size(); ++i) {
    Warning warning = i < fromReader ? Warning() : std::move(warnings_[i - fromReader]);
    warning.problem = loaded.problems[i];
    warning.source = source;
    raise(game_, event::Problem{reportOf(warning.problem)});
    game_.warnings.add(std::move(warning));
  }
  return loaded;
}

Error prepareToReshape(Game& game, void (*bringUp)(Game&)) {
  if (inTransaction(game)) return refusal("the definition cannot change inside a batch, which undoes only progress.");
  bringUp(game);
  return {};
}

void beginReshaping(Game& game) {
  begin(game);
  game.transaction.loading = true;
  game.timing.economy.reset();
}

void claimId(Reader& reader, Names& seen, bool taken, const char* kind, const Entry& entry) {
  const Index before = seen.size();
  if (seen.intern(entry.id) == before && !taken) return;
  Problem problem = Problem::error(
      "duplicate-id", concat({"there is already ", kind, " ", quote(entry.id), ". Give this one another id."}),
      entry.offset);
  problem.ids.push_back(entry.id);
  reader.report(std::move(problem));
}

void refuseFormerId(Arrival& arrival, const Reference& id, std::string_view heir) {
  if (!arrival.edited) arrival.reader.report(formerIdInUse(id, heir));
}

bool hasProgress(const Game& game, const std::string& id, Section a, Section b) {
  return !game.progress.get(a, id).isNull() || !game.progress.get(b, id).isNull();
}

std::vector<Index> ascending(const std::vector<Index>& slots) {
  std::vector<double> keys;
  for (const Index slot : slots) keys.push_back(slot);
  std::vector<Index> sorted = sortedOrder(keys);
  for (Index& at : sorted) at = slots[at];
  return sorted;
}

}  // namespace logros
