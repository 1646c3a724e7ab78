// The one kind of error. The wasm has no exceptions, so errors are values.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/base/problem.h"

namespace logros {

/// Why a call changed nothing: a message that names the place and the cause. Empty if all went well.
struct Error : std::string {
  /// For a definition: everything that is wrong with it.
  std::vector<Problem> problems;

  using std::string::operator=;
  explicit operator bool() const { return !empty(); }
};

inline Error refusal(std::string message) { return {std::move(message), {}}; }

/// What a call gives that can fail. With an error, the value means nothing.
template <class Value>
struct Result {
  Value value{};
  Error error;

  Result() = default;
  Result(Value given) : value(std::move(given)) {}
  Result(Error given) : error(std::move(given)) {}
};

}  // namespace logros
