#include "ui/inspector/model/workbench.h"

#include "core/base/json_text.h"
#include "core/check/check.h"
#include "core/engine/commands.h"
#include "ui/inspector/model/json_path.h"

namespace logros::ui {
namespace {

constexpr const char* kBlank = R"({"id":"my-game"})";

std::string withoutSecrets(Json json) {
  for (const char* list : {"cards", "achievements"}) {
    if (json[list].empty()) continue;
    for (Json& entry : json.find(list)->items()) entry.erase("secret");
  }
  if (json["trees"].empty()) return writeJson(json);
  for (Json& tree : json.find("trees")->items()) {
    if (tree["nodes"].empty()) continue;
    for (Json& node : tree.find("nodes")->items()) node.erase("secret");
  }
  return writeJson(json);
}

/// For a text that someone has in a file: its errors, with their lines.
std::string errorsIn(const std::string& text) {
  Game game;
  return define(game, {text}).message();
}

}  // namespace

Workbench::Workbench() { start(kBlank); }

std::string Workbench::start(const std::string& text) {
  Json json = parseJson(text).value;
  if (!rebuild(json).empty()) return errorsIn(text);
  document_.reset(std::move(json));
  original_ = document_.text();
  return {};
}

std::string Workbench::open(const std::string& text) {
  return adopt(parseJson(text).value).empty() ? std::string() : errorsIn(text);
}

std::string Workbench::edit(const std::function<void(Json& root)>& change) {
  Json json = document_.json();
  change(json);
  return adopt(std::move(json));
}

std::string Workbench::adopt(Json json) {
  if (writeJson(json) == document_.text()) return {};
  if (std::string error = rebuild(json); !error.empty()) return error;
  document_.replace(std::move(json));
  ++edits_;
  return {};
}

std::string Workbench::rebuild(const Json& json) {
  const std::string text = writeJson(json);
  std::vector<Problem> problems = checkDefinition({text, false});
  auto engine = std::make_unique<Engine>();
  Game& game = engine->game;
  game.locale = locale_;
  const Loaded loaded = define(game, {revealing_ ? withoutSecrets(json) : text, false});
  for (const Problem& problem : loaded.problems) {
    if (problem.isError) return problem.cause;
  }
  for (const std::string& fragment : fragments_) {
    const Loaded mod = extend(game, {revealing_ ? withoutSecrets(parseJson(fragment).value) : fragment, false});
    if (!mod.ok) problems.push_back(Problem::warning("mod", "a mod no longer loads: " + mod.message()));
  }
  engine_ = std::move(engine);
  problems_ = std::move(problems);
  ++revision_;
  restore();
  return {};
}

void Workbench::restore() {
  importProgress(game(), progress_, 0);
  logros::start(game());
  game().events.clear();
  game().outbox.take();
}

void Workbench::undo() {
  if (!document_.canUndo()) return;
  document_.undo();
  rebuild(document_.json());
  ++edits_;
}

void Workbench::redo() {
  if (!document_.canRedo()) return;
  document_.redo();
  rebuild(document_.json());
  ++edits_;
}

void Workbench::setFragments(std::vector<std::string> fragments) {
  fragments_ = std::move(fragments);
  rebuild(document_.json());
}

void Workbench::setLocale(std::string locale) {
  if (locale == locale_) return;
  locale_ = std::move(locale);
  rebuild(document_.json());
}

void Workbench::setRevealing(bool revealing) {
  revealing_ = revealing;
  rebuild(document_.json());
}

void Workbench::follow(const std::string& save) {
  running.saveBytes = save.size();
  playerProgress_ = {parseJson(save, limits::kWrappedDepth).value["progress"]};
  if (!diverged_) rejoin();
}

void Workbench::rejoin() {
  diverged_ = false;
  progress_ = playerProgress_;
  restore();
}

void Workbench::setLive(bool live) {
  live_ = live && running.attached;
  if (live_) rejoin();
}

std::string Workbench::play(const Json& command) {
  if (live_) {
    forGame.push_back(command);
    return {};
  }
  Error error = engine_->run(command, {}).error;
  const Aftermath after = engine_->takeAftermath().value_or(Aftermath());
  for (const event::Any& event : after.events) log.add(toJson(event), false);
  if (after.changed) {
    diverged_ = true;
    progress_ = writeSnapshot(game().progress);
    game().outbox.take();
  }
  return error;
}

std::string Workbench::grant(std::string_view node) {
  const Index index = game().nodes.find(node);
  if (index == kNone) return {};
  if (game().nodes[index].open) return play(commandFor<nodes::unlock>(node));
  if (const std::optional<std::vector<NodeId>> way = nodes::pathTo(game(), node)) {
    for (const NodeId& step : *way) play(commandFor<nodes::unlock>(step));
    return {};
  }
  const std::string& tree = game().trees.id(game().nodes[index].tree);
  const std::vector<NodeId> held = trees::unlockedIds(game(), tree).value;
  route::Ids wanted{{held.begin(), held.end()}};
  wanted.emplace_back(node);
  return play(commandFor<route::setUnlocked>(tree, wanted));
}

std::string Workbench::clearScore(std::string_view card) {
  Snapshot progress = progress_;
  for (const char* section : {"scores", "tiers"}) put(progress, {section, card}, {});
  return play(commandFor<importProgress>(progress, 0));
}

}  // namespace logros::ui
