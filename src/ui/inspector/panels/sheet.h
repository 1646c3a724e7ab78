// The side sheet: experiments on the selected entry, and every field of it.
#pragma once

#include "ui/inspector/desk/desk.h"

namespace logros::ui {

void drawSheet(Desk& desk);

/// Removes the selected link, or else the selected entry.
void deleteSelection(Desk& desk);
using AmountCommand = Json (*)(const std::string_view& id, const double& amount);
/// A box that sets a counter, or submits a score.
void amountBox(Desk& desk, AmountCommand command, const std::string& id, const std::string& shown, const char* hint);

}  // namespace logros::ui
