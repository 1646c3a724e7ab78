#include "core/model/changes/forwarding.h"

#include "core/model/changes/rename.h"

namespace logros {
namespace {

using namespace change;

/// Each call takes one part of a change.
struct Forwarder {
  const Progress& progress;

  void id(std::string_view kind, std::string& id) const { id = presentId(progress, kind, id); }

  void amounts(Json& amounts) const {
    Json renamed;
    for (const Json& part : amounts) renamed.add(presentId(progress, kStats, part.key()), part);
    if (!renamed.empty()) amounts = std::move(renamed);
  }

  void price(Price& price) const {
    Price renamed;
    for (const auto& [stat, amount] : price) renamed.add(presentId(progress, kStats, stat), amount);
    price = std::move(renamed);
  }

  void members(Json& members) const {
    for (Json& group : members.items()) {
      for (Json& member : group.items()) member = presentId(progress, group.key(), member.string());
    }
  }

  template <class Verb>
  void all(Verb& change, std::string_view kind) const {
    if constexpr (requires { change.id; }) id(kind, change.id);
    if constexpr (requires { change.tier; }) id(tiersOf(change.id), change.tier);
    if constexpr (requires { change.scope; }) id(kScopes, change.scope);
    if constexpr (requires { change.streak; }) id(kStats, change.streak);
    if constexpr (requires { change.gains; }) amounts(change.gains);
    if constexpr (requires { change.reward; }) amounts(change.reward);
    if constexpr (requires { change.amounts; }) amounts(change.amounts);
    if constexpr (requires { change.members; }) members(change.members);
    if constexpr (requires { change.spared; }) members(change.spared);
    if constexpr (requires { change.returned; }) members(change.returned);
    if constexpr (requires { change.keep; }) members(change.keep);
    if constexpr (requires { change.price; }) price(change.price);
    if constexpr (requires { change.prices; }) {
      for (Price& each : change.prices) price(each);
    }
    if constexpr (requires { change.totals; }) {
      for (std::string& total : change.totals) id(kStats, total);
    }
    if constexpr (requires { change.reliance; }) {
      for (auto& other : change.reliance) id(kTrees, other.first);
    }
  }
};

}  // namespace

std::string_view kindOf(const Change& change) {
  const auto kind = [&]<class Verb>(const Verb& /*held*/) -> const char* {
    if constexpr (requires { Verb::kKind; }) return Verb::kKind;
    return mergeOf(change).group;
  };
  return std::visit(kind, change);
}

void forwardIds(const Progress& progress, Change& change) {
  const std::string_view kind = kindOf(change);
  std::visit([&](auto& held) { Forwarder{progress}.all(held, kind); }, change);
}

}  // namespace logros
