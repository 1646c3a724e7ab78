#include "core/tree/build.h"

#include <algorithm>

#include "core/base/order.h"

namespace logros {
namespace {

constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr int kDigitBits = 6;
// In digits.
constexpr std::size_t kGameLength = 2;
constexpr std::size_t kNodeLength = 6;
constexpr std::size_t kHighRankLength = 2;
constexpr std::size_t kCheckLength = 3;
/// The bits after a hash: this one, and three of the rank.
constexpr std::uint32_t kHasHighRank = 8;

/// The lowest digits of the number.
std::string digitsOf(std::uint64_t number, std::size_t length) {
  std::string digits;
  while (length-- > 0) digits += kDigits[(number >> (length * kDigitBits)) % kDigits.size()];
  return digits;
}

std::uint64_t takeNumber(std::string_view& digits, std::size_t length) {
  std::uint64_t number = 0;
  for (const char digit : digits.substr(0, length)) number = number << kDigitBits | kDigits.find(digit);
  digits.remove_prefix(std::min(length, digits.size()));
  return number;
}

/// Calls `use` with each defined node and each of its ids, the former ones last.
void forEachName(const Game& game, const auto& use) {
  for (Index node = 0; node < game.nodes.size(); ++node) {
    if (game.nodes[node].defined) use(node, game.nodes.id(node));
  }
  for (Index node = 0; node < game.nodes.size(); ++node) {
    for (const Reference& former : game.nodes[node].definition->formerIds) use(node, former.id);
  }
}

/// For each of the hashes, the first node that answers to it, or kNone.
std::vector<Index> nodesWith(const Game& game, const IndexSet& hashes) {
  std::vector<Index> nodes(hashes.size(), kNone);
  forEachName(game, [&](Index node, std::string_view id) {
    const Index at = hashes.positionOf(hashOf(id));
    if (at != kNone && nodes[at] == kNone) nodes[at] = node;
  });
  return nodes;
}

}  // namespace

void read(Reader& reader, const Json& json, Build& build) {
  if (!json.isObject()) return reader.expected(json, R"(a build, such as {"parry": 3})");
  for (const Json& rank : json) reader.integer(rank, 0, 0, limits::kRanks);
  build = {json};
}

Index nodeOnceNamed(const Game& game, std::string_view id) {
  Index found = game.nodes.find(id);
  if (found != kNone) return found;
  forEachName(game, [&](Index node, std::string_view name) {
    if (found == kNone && name == id) found = node;
  });
  return found;
}

bool isRetired(const Game& game, std::string_view id) {
  return std::ranges::any_of(game.retired, [&](const Retirement& retired) { return retired.node == id; });
}

Result<std::string> encodeBuild(const Game& game, const Build& build) {
  Ranks ranks;
  for (const Json& part : build) {
    const Index node = nodeOnceNamed(game, part.key());
    if (node == kNone && !isRetired(game, part.key())) return unknownId(Kind::Node, part.key(), game.nodes.ids());
    if (node != kNone && part.number() > 0) ranks.set(node, static_cast<std::uint32_t>(part.number()));
  }
  IndexSet hashes;
  std::vector<double> keys;
  for (const Index node : ranks.nodes.list()) {
    hashes.add(hashOf(game.nodes.id(node)));
    keys.push_back(hashOf(game.nodes.id(node)));
  }
  const std::vector<Index> answering = nodesWith(game, hashes);

  std::string code = digitsOf(hashOf(game.id), kGameLength);
  for (const Index at : sortedOrder(keys)) {
    const std::string& id = game.nodes.id(ranks.nodes[at]);
    if (const Index other = answering[hashes.positionOf(hashOf(id))]; other != ranks.nodes[at]) {
      return refusal(
          concat({"a code cannot tell ", quote(id), " from ", quote(game.nodes.id(other)), ". Rename one."}));
    }
    const std::uint32_t rank = ranks.ranks[at] - 1;
    const std::uint32_t high = rank / kHasHighRank;
    code += digitsOf(std::uint64_t{hashOf(id)} << 4 | (high > 0 ? kHasHighRank : 0) | rank % kHasHighRank, kNodeLength);
    if (high > 0) code += digitsOf(high, kHighRankLength);
  }
  return code + digitsOf(hashOf(code), kCheckLength);
}

std::variant<Build, BuildRefusal> decodeBuild(const Game& game, std::string_view code) {
  code = trim(code);
  if (code.size() < kGameLength + kCheckLength || code.find_first_not_of(kDigits) != std::string_view::npos) {
    return BuildRefusal::Damaged;
  }
  std::string_view body = code.substr(0, code.size() - kCheckLength);
  if (!code.ends_with(digitsOf(hashOf(body), kCheckLength))) return BuildRefusal::Damaged;
  if (!body.starts_with(digitsOf(hashOf(game.id), kGameLength))) return BuildRefusal::Game;

  IndexSet hashes;
  std::vector<std::uint32_t> ranks;
  for (body.remove_prefix(kGameLength); !body.empty();) {
    const std::uint64_t entry = takeNumber(body, kNodeLength);
    const std::uint64_t high = (entry & kHasHighRank) != 0 ? takeNumber(body, kHighRankLength) : 0;
    ranks.push_back(static_cast<std::uint32_t>(high * kHasHighRank + entry % kHasHighRank + 1));
    if (!hashes.add(static_cast<Index>(entry >> 4))) return BuildRefusal::Damaged;
  }
  const std::vector<Index> nodes = nodesWith(game, hashes);
  Build build{Json::object()};
  for (Index at = 0; at < hashes.size(); ++at) {
    const auto isThis = [&](const Retirement& retired) { return hashOf(retired.node) == hashes[at]; };
    if (nodes[at] != kNone) {
      build.set(game.nodes.id(nodes[at]), ranks[at]);
    } else if (std::ranges::none_of(game.retired, isThis)) {
      return BuildRefusal::Unknown;
    }
  }
  return build;
}

}  // namespace logros
