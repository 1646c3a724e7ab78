#include "core/base/json.h"

#include <algorithm>

#include "core/base/json_text.h"
#include "core/base/text.h"

namespace logros {

Json::Json() = default;
Json::Json(bool value) : type_(Type::Bool), number_(value ? 1 : 0) {}
Json::Json(double value) : type_(Type::Number), number_(value) {}
Json::Json(std::string_view value) : type_(Type::String), string_(value) {}
Json::Json(const std::string& value) : Json(std::string_view(value)) {}
Json::Json(const char* value) : Json(std::string_view(value)) {}
Json::Json(const std::vector<std::string>& values) : type_(Type::Array) {
  for (const std::string& value : values) push(value);
}
Json::Json(Type type) : type_(type) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) { return *this = Json(other); }
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::array() { return Json(Type::Array); }
Json Json::object() { return Json(Type::Object); }

const Json& Json::null() {
  static const Json value;
  return value;
}

const Json& Json::at(std::size_t index) const { return index < items_.size() ? items_[index] : null(); }

const Json& Json::operator[](std::string_view key) const {
  if (isObject()) {
    for (const Json& member : items_) {
      if (member.key_ == key) return member;
    }
  }
  return null();
}

const Json& Json::operator[](const char* key) const { return (*this)[std::string_view(key)]; }

Json* Json::find(std::string_view key) {
  const Json& member = (*this)[key];
  return &member == &null() ? nullptr : &items_[&member - begin()];
}

bool Json::contains(std::string_view text) const {
  for (const Json& item : items_) {
    if (item.isString() && item.string_ == text) return true;
  }
  return false;
}

Json& Json::push(Json value) {
  type_ = Type::Array;
  value.key_.clear();
  items_.push_back(std::move(value));
  return *this;
}

Json& Json::add(std::string_view key, Json value) {
  type_ = Type::Object;
  value.key_ = key;
  items_.push_back(std::move(value));
  return *this;
}

Json& Json::set(std::string_view key, Json value) {
  Json* member = find(key);
  if (!member) return add(key, std::move(value));
  value.key_ = key;
  *member = std::move(value);
  return *this;
}

void Json::erase(std::string_view key) {
  if (const Json* member = find(key)) items_.erase(items_.begin() + (member - begin()));
}

int Json::depth() const {
  if (!isArray() && !isObject()) return 0;
  int deepest = 0;
  for (const Json& item : items_) deepest = std::max(deepest, item.depth());
  return deepest + 1;
}

bool Json::operator==(const Json& other) const {
  if (type_ != other.type_ || number_ != other.number_ || string_ != other.string_ || size() != other.size()) {
    return false;
  }
  for (std::size_t i = 0; i < size(); ++i) {
    if (items_[i].key_ != other.items_[i].key_ || !(items_[i] == other.items_[i])) return false;
  }
  return true;
}

std::string describe(const Json& value) {
  if (value.isArray()) return "a list";
  if (value.isObject()) return "an object";
  if (value.isString()) return concat({"the text ", quote(value.string())});
  return writeJson(value);
}

}  // namespace logros
