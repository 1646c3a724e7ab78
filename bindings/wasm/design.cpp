// The checker and the tier advice. Only the dev module links this file, so players download neither.
#include <emscripten/bind.h>

#include "core/base/json_text.h"
#include "core/check/check.h"
#include "core/check/tier_advice.h"

namespace {

using logros::Json;

std::string check(const std::string& text, bool authored) {
  Json problems = Json::array();
  for (const logros::Problem& problem : logros::checkDefinition({text, authored})) problems.push(problem.toJson());
  return writeJson(problems);
}

/// Takes [scores, options], and gives {value, error}.
std::string suggestTiers(const std::string& text) {
  const logros::Parsed parsed = logros::parseJson(text);
  logros::Outcome outcome = parsed.error ? logros::refusal(parsed.error->cause + ".")
                                         : logros::suggestTiers(parsed.value.at(0), parsed.value.at(1));
  return writeJson(Json().add("value", std::move(outcome.value)).add("error", outcome.error));
}

}  // namespace

EMSCRIPTEN_BINDINGS(design) {
  emscripten::function("check", &check);
  emscripten::function("suggestTiers", &suggestTiers);
}
