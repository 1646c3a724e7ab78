// A build, and the code that shares one.
#pragma once

#include "core/tree/standing.h"

namespace logros {

/// {node: rank}
struct Build : Json {
  static constexpr const char* kName = "Build";
};
void read(Reader& reader, const Json& json, Build& build);

/// The node with this id now, or with it among its `formerIds`; else kNone.
Index nodeOnceNamed(const Game& game, std::string_view id);
bool isRetired(const Game& game, std::string_view id);

enum class BuildRefusal : std::uint8_t {
  // Of a code.
  Damaged,
  Game,
  Unknown,
  // Of a purchase.
  Hidden,
  Maxed,
  Blocked,
  Locked,
  Condition,
  Price,
  Denied,
  // Of a refund.
  Permanent,
  Needed,
  Spent,
  Overflow,
};
inline constexpr Word<BuildRefusal> kBuildRefusals[] = {
    {BuildRefusal::Damaged, "damaged"}, {BuildRefusal::Game, "game"},           {BuildRefusal::Unknown, "unknown"},
    {BuildRefusal::Hidden, "hidden"},   {BuildRefusal::Maxed, "maxed"},         {BuildRefusal::Blocked, "blocked"},
    {BuildRefusal::Locked, "locked"},   {BuildRefusal::Condition, "condition"}, {BuildRefusal::Price, "price"},
    {BuildRefusal::Denied, "denied"},   {BuildRefusal::Permanent, "permanent"}, {BuildRefusal::Needed, "needed"},
    {BuildRefusal::Spent, "spent"},     {BuildRefusal::Overflow, "overflow"}};
constexpr Words<BuildRefusal> wordsOf(BuildRefusal) { return kBuildRefusals; }

/// In base64url: 12 bits for the game, then for each node 32 of its id's hash and its rank, then 18 that check the
/// rest. A rank up to 8 takes 4 bits, and any other 16. So it owes nothing to the order or the number of the game's
/// nodes.
Result<std::string> encodeBuild(const Game& game, const Build& build);
/// Retired nodes are left out.
std::variant<Build, BuildRefusal> decodeBuild(const Game& game, std::string_view code);

}  // namespace logros
