#include "ui/inspector/model/json_path.h"

#include <charconv>

#include "core/base/text.h"

namespace logros::ui {
namespace {

std::size_t positionOf(const Json& step) { return static_cast<std::size_t>(step.number()); }

/// The size of the list if no entry has the id.
std::size_t find(const Json& list, std::string_view id) {
  std::size_t at = 0;
  while (at < list.size() && trim(list.at(at)["id"].string()) != id) ++at;
  return at;
}

/// Takes `name[N]` off the front of a path, giving that element of `list`; or else gives null.
const Json& takeElement(std::string_view& path, std::string_view name, const Json& list) {
  if (!path.starts_with(concat({name, "["}))) return Json::null();
  std::size_t position = 0;
  const char* end = std::from_chars(path.data() + name.size() + 1, path.data() + path.size(), position).ptr;
  path.remove_prefix(end - path.data());
  return list.at(position);
}

}  // namespace

JsonPath operator/(JsonPath path, Json step) {
  path.push_back(std::move(step));
  return path;
}

const Json& valueAt(const Json& root, const JsonPath& path) {
  const Json* at = &root;
  for (const Json& step : path) at = step.isString() ? &(*at)[step.string()] : &at->at(positionOf(step));
  return *at;
}

Json& reach(Json& root, const JsonPath& path) {
  Json* at = &root;
  for (const Json& step : path) {
    if (step.isString() && !at->find(step.string())) at->add(step.string(), {});
    at = step.isString() ? at->find(step.string()) : &at->items()[positionOf(step)];
  }
  return *at;
}

void put(Json& root, const JsonPath& path, Json value) {
  if (value.isNull() && valueAt(root, path).isNull()) return;
  Json& parent = reach(root, {path.begin(), path.end() - 1});
  const Json& last = path.back();
  if (last.isString() && value.isNull()) {
    parent.erase(last.string());
  } else if (last.isString()) {
    parent.set(last.string(), std::move(value));
  } else if (value.isNull()) {
    parent.items().erase(parent.items().begin() + static_cast<std::ptrdiff_t>(positionOf(last)));
  } else {
    parent.items()[positionOf(last)] = std::move(value);
  }
}

JsonPath listOf(EntryKind kind) {
  if (kind == EntryKind::Page) return {"journal", "pages"};
  return {concat({wordOf(kind == EntryKind::Node ? EntryKind::Tree : kind), "s"})};
}

JsonPath pathOf(const Json& root, const EntryName& entry) {
  if (entry.kind == EntryKind::Game) return {};
  const Json& list = valueAt(root, listOf(entry.kind));
  if (entry.kind != EntryKind::Node) {
    const std::size_t at = find(list, entry.id);
    return at < list.size() ? listOf(entry.kind) / at : JsonPath();
  }
  for (std::size_t tree = 0; tree < list.size(); ++tree) {
    const Json& nodes = list.at(tree)["nodes"];
    if (const std::size_t at = find(nodes, entry.id); at < nodes.size()) return {"trees", tree, "nodes", at};
  }
  return {};
}

Names namesOf(std::span<const std::string> ids) {
  Names names;
  for (const std::string& id : ids) names.intern(id);
  return names;
}

std::vector<JsonPath> pathsOf(const Json& root, std::span<const std::string> nodes) {
  const Names wanted = namesOf(nodes);
  std::vector<JsonPath> paths;
  for (std::size_t tree = 0; tree < root["trees"].size(); ++tree) {
    const Json& list = root["trees"].at(tree)["nodes"];
    for (std::size_t at = 0; at < list.size(); ++at) {
      if (wanted.find(trim(list.at(at)["id"].string())) != kNone) paths.push_back({"trees", tree, "nodes", at});
    }
  }
  return paths;
}

EntryName entryAt(const Json& root, std::string_view problemPath) {
  const auto named = [](EntryKind kind, const Json& entry) {
    return EntryName{kind, std::string(trim(entry["id"].string()))};
  };
  for (const auto& [kind, word] : kEntryKinds) {
    if (kind == EntryKind::Game) continue;
    const std::string name = kind == EntryKind::Page ? "journal.pages" : listOf(kind)[0].string();
    const Json& entry = takeElement(problemPath, name, valueAt(root, listOf(kind)));
    if (entry.isNull()) continue;
    const Json& node = takeElement(problemPath, "].nodes", entry["nodes"]);
    return node.isNull() ? named(kind, entry) : named(EntryKind::Node, node);
  }
  return {};
}

}  // namespace logros::ui
