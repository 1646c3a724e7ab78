// Controls that edit one place of the definition.
#pragma once

#include "ui/inspector/desk/desk.h"
#include "ui/inspector/model/fields.h"

namespace logros::ui {

/// A box for the value at `path`, at the cursor.
void valueBox(Desk& desk, const JsonPath& path, Field::Type type, const char* hint);
/// A row for each field of the entry, which is at `path`.
void drawFields(Desk& desk, const EntryName& entry, const JsonPath& path);
/// A row for each tier of the card at `path`: its name and its threshold.
void drawTiers(Desk& desk, const JsonPath& path);

}  // namespace logros::ui
