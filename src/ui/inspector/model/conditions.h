// The forms of a condition, as an author chooses among them.
#pragma once

#include "ui/inspector/model/fields.h"

namespace logros::ui {

/// Its position in `conditionForms`, or kNone for no condition.
Index formOfCondition(const Json& condition);
/// Such as "a stat is at least".
const char* nameOfForm(Index form);
/// A condition of this form that loads, with as much of the former one as it can hold.
Json conditionOf(const Game& game, Index form, const Json& former);
/// One to start from.
Json someCondition(const Game& game);

}  // namespace logros::ui
