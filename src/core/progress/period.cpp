#include "core/progress/period.h"

#include <algorithm>

#include "core/base/number.h"

namespace logros {
namespace {

constexpr std::size_t kRememberedRuns = 7;

}  // namespace

Period Period::of(const Progress& progress, std::string_view scope) {
  const Json& json = progress.get(Section::Periods, scope);
  Period period{!json.isNull(), json["run"].number(), json["shift"].number(), json["at"].number(),
                json["paid"].number()};
  for (const Json& each : json["attended"]) period.attended.push_back({each.at(0).number(), each.at(1).number()});
  return period;
}

void Period::save(Progress& progress, std::string_view scope) const {
  Json list = Json::array();
  for (const Attended& each : attended) list.push(Json().push(each.run).push(each.streak));
  Json json;
  json.add("run", run).add("shift", shift).add("at", at).add("paid", paid).add("attended", std::move(list));
  progress.put(Section::Periods, scope, std::move(json));
}

double Period::streak() const {
  return !attended.empty() && attended.back().run >= run - 1 ? attended.back().streak : 0;
}

void Period::attend(double attendedRun) {
  auto place = std::ranges::find_if(attended, [&](const Attended& each) { return each.run >= attendedRun; });
  if (place != attended.end() && place->run == attendedRun) return;
  for (place = attended.insert(place, {attendedRun, 1}); place != attended.end(); ++place) {
    if (place == attended.begin() || place[-1].run != place->run - 1) continue;
    place->streak = std::max(place->streak, place[-1].streak + 1);
  }
}

double Period::forgetOld() {
  if (attended.size() < kRememberedRuns) return -kLargest;
  attended.erase(attended.begin(), attended.end() - (kRememberedRuns - 1));
  return attended.front().run;
}

double runOf(const Progress& progress, std::string_view scope) {
  return progress.get(Section::Periods, scope)["run"].number(progress.get(Section::Resets, scope).number());
}

}  // namespace logros
