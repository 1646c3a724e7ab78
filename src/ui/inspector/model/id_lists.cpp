#include "ui/inspector/model/id_lists.h"

#include <algorithm>

#include "core/base/text.h"

namespace logros::ui {

std::string_view idIn(const Json& item) { return trim((item.isObject() ? item["node"] : item).string()); }

void writeIds(Json& owner, std::string_view key, const std::vector<std::string>& ids) {
  const Json& before = owner[key];
  if (ids == idsIn(before)) return;
  if (ids.empty()) return owner.erase(key);
  bool asText = before.isString();
  std::string text;
  Json list;
  for (const std::string& id : ids) {
    asText = asText && id.find(',') == std::string::npos;
    text += concat({text.empty() ? "" : ", ", id});
    const Json* item = std::ranges::find(before, id, idIn);
    list.push(item == before.end() ? Json(id) : *item);
  }
  owner.set(key, asText ? Json(text) : std::move(list));
}

void dropId(Json& owner, std::string_view key, std::string_view id) {
  std::vector<std::string> ids = idsIn(owner[key]);
  std::erase(ids, id);
  writeIds(owner, key, ids);
}

void listId(Json& owner, std::string_view key, std::string_view id) {
  std::vector<std::string> ids = idsIn(owner[key]);
  if (std::find(ids.begin(), ids.end(), id) == ids.end()) ids.emplace_back(id);
  writeIds(owner, key, ids);
}

std::vector<std::string> idsIn(const Json& list) {
  std::vector<std::string> ids = split(list.string(), ',');
  for (const Json& id : list) ids.emplace_back(idIn(id));
  return ids;
}

}  // namespace logros::ui
