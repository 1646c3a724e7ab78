#pragma once

#include <string>

#include "core/base/json.h"

namespace logros {

/// What a command gives back. With an error, it changed nothing.
struct Outcome {
  Json value;
  std::string error;
};

inline Outcome refusal(std::string error) { return {{}, std::move(error)}; }

}  // namespace logros
