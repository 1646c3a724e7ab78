#include "core/base/json.h"

#include <algorithm>
#include <memory>

#include "core/base/json_text.h"
#include "core/base/text.h"

namespace logros {

static_assert(limits::kTextBytes < 1 << 29, "Json::offset_ must hold any place in a text.");

Json::Json() : items_(), type_(Type::Null) {}
Json::Json(bool value) : number_(value ? 1 : 0), type_(Type::Bool) {}
Json::Json(double value) : number_(value), type_(Type::Number) {}
Json::Json(std::string_view value) : string_(value), type_(Type::String) {}
Json::Json(const std::string& value) : Json(std::string_view(value)) {}
Json::Json(const char* value) : Json(std::string_view(value)) {}
Json::Json(const std::vector<std::string>& values) : Json(Type::Array) {
  for (const std::string& value : values) push(value);
}
Json::Json(Type type) : type_(type) { construct(); }

Json::Json(const Json& other) : key_(other.key_), offset_(other.offset_), type_(other.type_) {
  if (hasNumber()) {
    number_ = other.number_;
  } else if (isString()) {
    std::construct_at(&string_, other.string_);
  } else {
    std::construct_at(&items_, other.items_);
  }
}

Json::Json(Json&& other) noexcept : key_(std::move(other.key_)), offset_(other.offset_), type_(other.type_) {
  constructFrom(std::move(other));
}

Json& Json::operator=(const Json& other) { return *this = Json(other); }

Json& Json::operator=(Json&& other) noexcept {
  Json taken(std::move(other));  // It may be one of this value's own items.
  destroy();
  key_ = std::move(taken.key_);
  offset_ = taken.offset_;
  type_ = taken.type_;
  constructFrom(std::move(taken));
  return *this;
}

Json::~Json() { destroy(); }

void Json::construct() {
  if (hasNumber()) {
    number_ = 0;
  } else if (isString()) {
    std::construct_at(&string_);
  } else {
    std::construct_at(&items_);
  }
}

void Json::constructFrom(Json&& other) {
  if (hasNumber()) {
    number_ = other.number_;
  } else if (isString()) {
    std::construct_at(&string_, std::move(other.string_));
  } else {
    std::construct_at(&items_, std::move(other.items_));
  }
}

void Json::destroy() {
  if (isString()) {
    std::destroy_at(&string_);
  } else if (hasItems()) {
    std::destroy_at(&items_);
  }
}

void Json::become(Type type) {
  destroy();
  type_ = type;
  construct();
}

Json Json::array() { return Json(Type::Array); }
Json Json::object() { return Json(Type::Object); }

const Json& Json::null() {
  static const Json value;
  return value;
}

const std::string& Json::noString() {
  static const std::string value;
  return value;
}

std::vector<Json>& Json::items() {
  if (hasItems()) return items_;
  thread_local std::vector<Json> discarded;
  discarded.clear();
  return discarded;
}

const Json& Json::at(std::size_t index) const { return index < size() ? items_[index] : null(); }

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
  for (const Json& item : *this) {
    if (item.isString() && item.string_ == text) return true;
  }
  return false;
}

void Json::append(Type container, Json&& value) {
  if (!hasItems()) become(container);
  type_ = container;
  items_.push_back(std::move(value));
}

Json& Json::push(Json value) {
  value.key_.clear();
  append(Type::Array, std::move(value));
  return *this;
}

Json& Json::add(std::string_view key, Json value) {
  value.key_ = key;
  append(Type::Object, std::move(value));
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
  if (type_ != other.type_ || size() != other.size()) return false;
  if (hasNumber()) return number_ == other.number_;
  if (isString()) return string_ == other.string_;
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
