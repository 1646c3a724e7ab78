// The places in an entry of a definition's JSON where one kind of id can stand.
#pragma once

#include <string>

#include "core/base/json.h"
#include "core/base/kind.h"

namespace logros::ui {

struct Mentions {
  Kind kind;
  std::string from;
  std::string to;

  /// In the conditions, prices, effects, rewards, formulas and descriptions of any entry, and in its fields that name
  /// other entries.
  void renameIn(Json& entry) const;

 private:
  void inField(Json& owner, std::string_view key) const;
  void inList(Json& owner, std::string_view key) const;
  void inCondition(Json& condition) const;
  /// An object whose keys are stats, and whose values are or hold amounts.
  void inTable(Json& table) const;
  void inAmounts(Json& value) const;
  void inDescription(Json& value) const;
  std::string inFormula(std::string_view text) const;
};

}  // namespace logros::ui
