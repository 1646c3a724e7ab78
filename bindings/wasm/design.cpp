#include "design.h"

#include <emscripten/bind.h>

#include "core/base/json_text.h"
#include "core/check/check.h"

namespace logros::design {
namespace {

std::string call(const std::string& command, const std::string& text) {
  Door door;
  return writeJson(answer(door, command, text));
}

}  // namespace

std::vector<Report> Door::check(Door& /*door*/, bool authored, Document definition) {
  return reportsOf(checkDefinition({definition.text, authored}));
}

Result<TierAdvice> Door::advise(Door& /*door*/, const Json& scores, const Json& options) {
  return suggestTiers(scores, options);
}

Error Door::part(Door*& door) {
  door = this;
  return {};
}

}  // namespace logros::design

EMSCRIPTEN_BINDINGS(design) { emscripten::function("design", &logros::design::call); }
