// The core behind one narrow door, for hosts in another language: a command goes in as JSON text, and its result comes
// back with the events that it raised. The engine only routes. C++ hosts can call the rules directly instead.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "core/base/outcome.h"
#include "core/game/game.h"
#include "core/save/store.h"

namespace logros {

class Engine;

/// One command on its way. A route that finds it wrong returns a refusal.
struct Call {
  Engine& engine;
  Game& game;
  /// [name, arguments…]
  const Json& command;
  /// A document that travels beside the command, unescaped: a definition, a save, a value.
  const std::string& text;

  const Json& argument(std::size_t position) const { return command.at(position + 1); }
  const std::string& id(std::size_t position = 0) const { return argument(position).string(); }
  /// NaN if the argument is no number, for the rule to refuse.
  double number(std::size_t position) const;
};

struct Route {
  const char* name;
  Outcome (*run)(const Call& call);
};

class Engine {
 public:
  Engine();
  ~Engine();

  /// Gives {value?, error?, events?, changed?, write?: "soon" | "now"}. Inside a batch the last three wait for its end.
  std::string call(const std::string& command, const std::string& text);

  /// The fast way to change a counter, by the slot that "stats.slot" gave and a `Counting`. If all that came of it is
  /// that counter's own event, gives the new value, and `previous` has the old one. Otherwise gives NaN, and the reply
  /// to the command "reply" has the outcome.
  double tick(Index stat, int how, double amount);
  double previous() const { return previous_; }

  Game game;
  std::unique_ptr<Store> store;
  Outcome held;

 private:
  Json reply(Outcome outcome);

  std::uint32_t revision_ = 0;
  double previous_ = 0;
};

// Each in the file of its name.
std::span<const Route> gameRoutes();
std::span<const Route> treeRoutes();
std::span<const Route> saveRoutes();

}  // namespace logros
