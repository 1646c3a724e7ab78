// The main view of the tabs other than the tree's.
#pragma once

#include "ui/inspector/desk/desk.h"

namespace logros::ui {

void drawEntryPanel(Desk& desk);

/// Adds an entry with a fresh id and selects it, with the caret in that id.
void createEntry(Desk& desk, EntryKind kind);
void revealSecretsBox(Desk& desk);

}  // namespace logros::ui
