#include "core/formula/formula.h"

#include <algorithm>
#include <cmath>

#include "core/base/number.h"
#include "core/base/text.h"

namespace logros {
namespace {

using Op = Formula::Op;

double ofTwo(Op op, double a, double b) {
  if (std::isnan(a) || std::isnan(b)) return kNoNumber;
  switch (op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return a / b;
    case Op::Power: return power(a, b);
    case Op::Less: return a < b ? 1 : 0;
    case Op::AtMost: return a <= b ? 1 : 0;
    case Op::More: return a > b ? 1 : 0;
    case Op::AtLeast: return a >= b ? 1 : 0;
    case Op::Equal: return a == b ? 1 : 0;
    case Op::Unequal: return a != b ? 1 : 0;
    case Op::Min: return std::min(a, b);
    default: return std::max(a, b);
  }
}

double unbounded(Op op, const double* values) {
  const double first = values[0];
  switch (op) {
    case Op::Negate: return -first;
    case Op::Floor: return std::floor(first);
    case Op::Ceil: return std::ceil(first);
    case Op::Round: return std::round(first);
    case Op::Abs: return std::abs(first);
    case Op::Sqrt: return std::sqrt(first);
    case Op::Log: return naturalLog(first);
    case Op::Log10: return decimalLog(first);
    // The branch that is not taken may well be no number.
    case Op::If: return std::isnan(first) ? first : values[first != 0 ? 1 : 2];
    default: return ofTwo(op, first, values[1]);
  }
}

}  // namespace

std::string_view Formula::bareStat() const {
  const bool bare = steps.size() == 1 && !subjects.empty() && subjects[0].kind == Kind::Stat;
  return bare ? std::string_view(subjects[0].id) : std::string_view();
}

bool isFormula(std::string_view text) { return trim(text).starts_with('='); }

// Adding zero turns -0 into 0.
double operate(Op op, const double* values) { return finite(unbounded(op, values)) + 0.0; }

}  // namespace logros
