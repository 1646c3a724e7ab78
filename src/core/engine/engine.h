// The core behind one narrow door, for hosts in another language: a command goes in as JSON text, and its result comes
// back with the events that it raised. The engine only routes: `commands.h` lists where to.
#pragma once

#include <memory>
#include <string>

#include "core/engine/draft.h"
#include "core/storage/keyed_store.h"
#include "core/storage/single_store.h"

namespace logros {

/// What a command has led to. Inside a batch, all of it waits for the batch's end.
struct Aftermath {
  std::vector<event::Any> events;
  bool changed = false;
  std::optional<Urgency> write;
  std::uint32_t unclaimed = 0;
  std::uint32_t honours = 0;

  static constexpr const char* kName = "Aftermath";
  static constexpr void fields(auto& field) {
    field("events", &Aftermath::events);
    field("changed", &Aftermath::changed, "Something that a view shows is different.");
    field("write", &Aftermath::write, "There are changes to save.");
    field("unclaimed", &Aftermath::unclaimed, "How many achievements have a reward that waits.");
    field("honours", &Aftermath::honours, "Grows when a tier or an achievement comes or goes.");
  }
};

class Engine {
 public:
  static constexpr void commands(auto& command);

  /// Gives {value} or {error, problems}, and `after` unless nothing came of it.
  std::string call(const std::string& command, const std::string& text);
  Result<Json> run(const Json& command, const std::string& text);
  std::optional<Aftermath> takeAftermath();

  /// The fast ways to change a counter, by the slot that "stats.slot" gave. If all that came of it is that counter's
  /// own event, each gives the new value, and `previous` has the old one. Otherwise it gives NaN, and the command
  /// "stats.held" has the result.
  double add(Index stat, double amount);
  double set(Index stat, double value);
  double spend(Index stat, double amount);
  double previous() const { return previous_; }

  Error part(Engine*& engine);
  Error part(Game*& part);
  Error part(Store*& store);
  Error part(KeyedStore*& store);
  Error part(SingleStore*& store);

  Game game;
  /// The host's. They are asked only by the commands that are told to.
  Vetoes vetoes;
  Draft draft;
  /// At most one, once the host has opened a save.
  std::unique_ptr<KeyedStore> keyed;
  std::unique_ptr<SingleStore> single;
  Result<std::variant<double, bool>> held;

 private:
  template <class Value>
  double tick(Result<Value> (*change)(Game&, std::string_view, double), Index stat, double amount);

  std::uint32_t revision_ = 0;
  double previous_ = 0;
};

}  // namespace logros
