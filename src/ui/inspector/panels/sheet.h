// The side sheet: experiments on the selected entry, and every field of it.
#pragma once

#include "ui/inspector/desk.h"

namespace logros::ui {

void drawSheet(Desk& desk);

/// Removes the selected link, or else the selected entry.
void deleteSelection(Desk& desk);
/// A box that sets a counter, or submits a score. `command` takes an id and a number.
void amountBox(Desk& desk, const char* command, const std::string& id, const std::string& shown, const char* hint);

}  // namespace logros::ui
