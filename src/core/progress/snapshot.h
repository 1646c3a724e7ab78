// Progress as the one JSON object that saves hold and `migrate` edits.
#pragma once

#include "core/contract/reader.h"
#include "core/progress/progress.h"

namespace logros {

/// An object with a member for each of `kSavedSections`. It may only be loaded once `checkSnapshot` has passed it.
struct Snapshot : Json {
  static constexpr const char* kName = "Progress";
};

inline void read(Reader& /*reader*/, const Json& json, Snapshot& snapshot) { snapshot = {json}; }

/// Null for a name that no save has.
const SavedSection* savedSection(std::string_view name);
const SavedSection* savedSection(Section section);

/// Every saved section, empty ones too.
Snapshot writeSnapshot(const Progress& progress);
/// Reports what does not fit.
void checkSnapshot(Reader& reader, const Json& snapshot);
/// The same for one value of one section.
void checkValue(Reader& reader, const SavedSection& section, const Json& value);
/// Replaces the saved sections.
void loadSnapshot(Progress& progress, const Json& snapshot);

}  // namespace logros
