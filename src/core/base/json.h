// Plain data, as it crosses the boundary: definitions and commands coming in, saves and view models going out.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace logros {

/// A JSON value. Objects keep their members in order. Reading the wrong type gives an empty value, never a crash.
class Json {
 public:
  enum class Type : std::uint8_t { Null, Bool, Number, String, Array, Object };

  Json();
  Json(bool value);
  Json(double value);
  template <std::integral Integer>
  Json(Integer value) : Json(static_cast<double>(value)) {}
  Json(std::string_view value);
  Json(const std::string& value);
  Json(const char* value);
  Json(const std::vector<std::string>& values);
  explicit Json(Type type);
  // Out of line: inlined at each use, these would be a large share of the wasm.
  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  static Json array();
  static Json object();
  static const Json& null();

  Type type() const { return type_; }
  bool isNull() const { return type_ == Type::Null; }
  bool isBool() const { return type_ == Type::Bool; }
  bool isNumber() const { return type_ == Type::Number; }
  bool isString() const { return type_ == Type::String; }
  bool isArray() const { return type_ == Type::Array; }
  bool isObject() const { return type_ == Type::Object; }

  bool isTrue() const { return type_ == Type::Bool && number_ != 0; }
  double number(double otherwise = 0) const { return isNumber() ? number_ : otherwise; }
  /// For a value that is a number already.
  void setNumber(double value) { number_ = value; }
  const std::string& string() const { return isString() ? string_ : noString(); }
  /// This value's name in the object that holds it.
  const std::string& key() const { return key_; }
  /// Where this value, or its key, starts in the text it was parsed from, in bytes.
  std::uint32_t offset() const { return offset_; }

  /// The elements of an array, or the members of an object. A boolean, number or string has none, and keeps none.
  std::vector<Json>& items();
  const std::vector<Json>& items() const { return hasItems() ? items_ : null().items_; }
  std::size_t size() const { return hasItems() ? items_.size() : 0; }
  bool empty() const { return size() == 0; }
  const Json* begin() const { return hasItems() ? items_.data() : nullptr; }
  const Json* end() const { return begin() + size(); }

  /// The element or member, or null. Members are found by a linear search.
  const Json& at(std::size_t index) const;
  const Json& operator[](std::string_view key) const;
  const Json& operator[](const char* key) const;
  Json* find(std::string_view key);
  /// Whether an object has this key, even if its value is null.
  bool has(std::string_view key) const { return &(*this)[key] != &null(); }
  /// Whether an array holds this string.
  bool contains(std::string_view text) const;

  /// Appends an element, making this an array.
  Json& push(Json value);
  /// Appends a member, making this an object. The key must be new.
  Json& add(std::string_view key, Json value);
  /// The same for the usual call, a literal key. Each builds its value out of line, which keeps the callers small.
  template <class Value>
  Json& add(const char* key, Value&& value) {
    using Plain = std::decay_t<Value>;
    if constexpr (std::is_same_v<Plain, bool>) {
      return addMade<bool>(key, value);
    } else if constexpr (std::is_arithmetic_v<Plain>) {
      return addMade<double>(key, static_cast<double>(value));
    } else if constexpr (std::is_pointer_v<Plain>) {
      return addMade<const char*>(key, value);
    } else if constexpr (std::is_same_v<Value, Json>) {
      return addMade<Json&&>(key, std::forward<Value>(value));
    } else {
      return addMade<const Plain&>(key, value);
    }
  }
  /// Replaces the member in place, or appends it.
  Json& set(std::string_view key, Json value);
  void erase(std::string_view key);

  /// Levels of nesting: 0 for a scalar.
  int depth() const;
  bool operator==(const Json& other) const;

 private:
  friend class JsonBuilder;

  template <class Value>
  [[gnu::noinline]] Json& addMade(const char* key, Value value) {
    return add(std::string_view(key), Json(std::forward<Value>(value)));
  }

  static const std::string& noString();
  bool hasNumber() const { return isBool() || isNumber(); }
  bool hasItems() const { return !hasNumber() && !isString(); }
  /// Changes the type, and leaves the value empty. The key and the offset stay.
  void become(Type type);
  void append(Type container, Json&& value);
  /// Each starts the life of the member of the union that `type_` calls for, and `destroy` ends it.
  void construct();
  void constructFrom(Json&& other);
  void destroy();

  // 32 bytes in wasm. A parsed definition is most of the memory that loading takes.
  union {
    double number_;
    std::string string_;
    std::vector<Json> items_;
  };
  std::string key_;
  std::uint32_t offset_ : 29 = 0;
  Type type_ : 3;
};

/// The value as an error message names it: `the text "ten"`, `a list`.
std::string describe(const Json& value);

}  // namespace logros
