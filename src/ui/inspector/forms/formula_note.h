// What a formula comes to in the game that is being played.
#pragma once

#include "core/amounts/standpoint.h"
#include "ui/inspector/forms/spot.h"

namespace logros::ui {

/// That of the spot's entry.
Standpoint standpointOf(const Spot& spot, const Supposition* supposed = nullptr);
/// Unlike the rules, it makes no problem of the game's of what is wrong: the formula may be half typed.
Result<double> tryFormula(const Standpoint& at, const Formula& formula);
/// A line under the row with its value, or its fault.
void drawFormulaNote(const Spot& spot, std::string_view formula);

}  // namespace logros::ui
