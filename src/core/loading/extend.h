// Puts definitions into a game and takes them out. Each call is whole or nothing, and leaves progress as it is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.h"

namespace logros {

struct Source {
  const std::string& text;
  /// False when the text was made from an object, so that its line numbers would mean nothing to the author.
  bool authored = true;
  /// What the text parses as, from a caller that keeps this anyway.
  const Json* parsed = nullptr;
};

struct Loaded {
  /// Errors and warnings, located. With an error, the game is as it was.
  std::vector<Problem> problems;
  bool ok = false;
  /// What `unload` takes.
  Index source = 0;

  /// The first few errors, one a line.
  std::string message() const;
  Error error() const;
};

/// The game's own definition, into a new Game. Follow it with `start`, or with a Store that reads.
Loaded define(Game& game, const Source& source);
/// A mod's stats, cards, pages and trees. A tree that the game already has gains the nodes.
Loaded extend(Game& game, const Source& source);
void unload(Game& game, Index source);

/// `source` is one node or a list of them.
Loaded addNodes(Game& game, Index tree, const Source& source);
Loaded updateNode(Game& game, Index node, const Source& patch);
void removeNode(Game& game, Index node);

/// Lets consequences follow, on the progress that is there now.
void start(Game& game);

/// The warnings that hold now.
std::vector<Report> currentProblems(const Game& game);

}  // namespace logros
