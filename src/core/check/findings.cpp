#include "core/check/findings.h"

namespace logros::check {
namespace {

constexpr int kMostOfOneCode = 1000;

}  // namespace

void Findings::error(const char* code, std::string cause, std::uint32_t offset, std::vector<std::string> ids) {
  add(Problem::error(code, std::move(cause), offset), std::move(ids));
}

void Findings::warn(const char* code, std::string cause, std::uint32_t offset, std::vector<std::string> ids) {
  add(Problem::warning(code, std::move(cause), offset), std::move(ids));
}

void Findings::add(Problem problem, std::vector<std::string> ids) {
  const Index code = codes_.intern(problem.code);
  counts_.resize(codes_.size());
  if (++counts_[code] > kMostOfOneCode) return;
  problem.ids = std::move(ids);
  problems.push_back(std::move(problem));
}

}  // namespace logros::check
