#include "core/check/written_price.h"

#include <algorithm>

#include "core/base/json_text.h"
#include "core/base/text.h"

namespace logros::check {
namespace {

constexpr std::string_view kDigits = "0123456789";

bool isDigitAt(std::string_view text, std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; }

/// Whether a comma stands between a whole number that is not 0 and three more digits.
bool partsThousands(std::string_view text, std::size_t comma) {
  const std::size_t start = text.substr(0, comma).find_last_not_of("0123456789,.") + 1;
  const std::string_view before = text.substr(start, comma - start);
  const std::size_t group = before.size() - (before.rfind(',') + 1);
  return group >= 1 && group <= 3 && before[0] != '0' && before.find('.') == std::string_view::npos &&
         std::min(text.find_first_not_of(kDigits, comma + 1), text.size()) == comma + 4;
}

std::string withoutThousands(std::string_view text) {
  std::string bare;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != ',' || !partsThousands(text, at)) bare += text[at];
  }
  return bare;
}

/// The length of the number that the text begins with.
std::size_t numberLength(std::string_view text) {
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  if (end == 0 || end == text.size() || (text[end] != 'e' && text[end] != 'E')) return end;
  const std::size_t exponent = text.substr(end + 1).starts_with('+') ? end + 2 : end + 1;
  return isDigitAt(text, exponent) ? std::min(text.find_first_not_of(kDigits, exponent), text.size()) : end;
}

std::optional<WrittenPart> partIn(std::string_view text) {
  const std::size_t length = numberLength(text);
  const std::size_t gap = length > 0 ? length : text.find_last_of(" :") + 1;
  const std::optional<double> amount = writtenNumber(length > 0 ? text.substr(0, gap) : text.substr(gap));
  if (!amount) return std::nullopt;
  std::string_view name = trim(length > 0 ? text.substr(gap) : text.substr(0, gap));
  if (name.ends_with(':')) name.remove_suffix(1);
  return WrittenPart{*amount, std::string(trim(name)), length == 0};
}

}  // namespace

std::optional<double> writtenNumber(std::string_view text) {
  std::string bare = withoutThousands(trim(text));
  if (const std::size_t sign = bare.starts_with('-') ? 1 : 0; bare[sign] == '.') bare.insert(sign, "0");
  const Json number = parseJson(bare).value;
  return number.isNumber() ? std::optional(number.number()) : std::nullopt;
}

std::vector<WrittenPart> writtenPrice(std::string_view text) {
  std::vector<WrittenPart> parts;
  if (text.find_first_of(kDigits) == std::string_view::npos) return parts;
  for (const std::string& written : split(withoutThousands(text), ',')) {
    std::optional<WrittenPart> part = partIn(written);
    if (!part) return {};
    parts.push_back(std::move(*part));
  }
  return parts;
}

std::vector<Index> countersOf(const Game& game) {
  std::vector<Index> counters;
  for (Index index = 0; index < game.stats.size(); ++index) {
    if (game.stats[index].defined && game.stats[index].definition.isCounter()) counters.push_back(index);
  }
  return counters;
}

Index counterCalled(const Game& game, std::string_view name) {
  const Index exact = game.stats.find(name);
  if (exact != kNone && game.stats[exact].definition.isCounter()) return exact;
  const std::string wanted = lowerCase(name);
  for (const Index index : countersOf(game)) {
    const StatDefinition& stat = game.stats[index].definition;
    if (lowerCase(stat.id) == wanted || lowerCase(titleOf(game, stat)) == wanted) return index;
  }
  return kNone;
}

}  // namespace logros::check
