// Progress as the one JSON object that saves hold and `migrate` edits.
#pragma once

#include "core/definition/reader.h"
#include "core/save/progress.h"

namespace logros {

/// Every saved section, empty ones too.
Json writeSnapshot(const Progress& progress);
/// Reports what does not fit. Only a snapshot that passed may be given to `loadSnapshot`.
void checkSnapshot(Reader& reader, const Json& snapshot);
/// The same for one value of one section.
void checkValue(Reader& reader, Section section, const Json& value);
/// Replaces the saved sections.
void loadSnapshot(Progress& progress, const Json& snapshot);

}  // namespace logros
