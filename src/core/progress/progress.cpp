#include "core/progress/progress.h"

#include "core/base/text.h"

namespace logros {

std::string itemKey(std::string_view stat, std::string_view item) { return concat({stat, "\n", item}); }

std::pair<std::string_view, std::string_view> splitItemKey(std::string_view key) {
  const std::string_view stat(key.data(), key.find('\n'));
  key.remove_prefix(stat.size() + 1);
  return {stat, key};
}

const Json& Progress::get(Section section, std::string_view key) const {
  const Index index = keys(section).find(key);
  return index == kNone ? Json::null() : at(section, index);
}

void Progress::write(Section section, Index key, Json value) {
  Json& cell = tables_[static_cast<int>(section)].values[key];
  if (cell == value) return;
  trail_.push_back({section, key, std::move(cell)});
  cell = std::move(value);
}

void Progress::put(Section section, std::string_view key, Json value) {
  Table& table = tables_[static_cast<int>(section)];
  const Index index = value.isNull() ? table.keys.find(key) : table.keys.intern(key);
  if (index == kNone) return;
  if (index == table.values.size()) table.values.emplace_back();
  write(section, index, std::move(value));
}

void Progress::putItem(std::string_view stat, std::string_view item, bool present) {
  const std::string key = itemKey(stat, item);
  if (get(Section::Sets, key).isNull() != present) return;
  put(Section::Sets, key, present ? Json(true) : Json());
  const double size = get(Section::Sizes, stat).number() + (present ? 1 : -1);
  put(Section::Sizes, stat, size > 0 ? Json(size) : Json());
}

std::vector<std::string> Progress::items(std::string_view stat) const {
  std::vector<std::string> items;
  const Names& all = keys(Section::Sets);
  for (Index key = 0; key < all.size(); ++key) {
    const auto [owner, item] = splitItemKey(all[key]);
    if (owner == stat && !at(Section::Sets, key).isNull()) items.emplace_back(item);
  }
  return items;
}

void Progress::assign(const Progress& other, Section section) {
  for (Index key = 0; key < keys(section).size(); ++key) {
    if (other.get(section, keys(section)[key]).isNull()) write(section, key, Json());
  }
  for (Index key = 0; key < other.keys(section).size(); ++key) {
    put(section, other.keys(section)[key], other.at(section, key));
  }
}

void Progress::assign(const Progress& other) {
  for (std::size_t section = 0; section < kSectionCount; ++section) assign(other, static_cast<Section>(section));
}

void Progress::revert(std::size_t length) {
  for (std::size_t at = trail_.size(); at-- > length;) write(trail_[at].section, trail_[at].key, trail_[at].before);
}

}  // namespace logros
