// How an enum is spelt in definitions, saves and views. Each has a table, and a `wordsOf` that gives it:
//
//   inline constexpr Word<Shape> kShapes[] = {{Shape::Card, "card"}, {Shape::Round, "round"}};
//   constexpr Words<Shape> wordsOf(Shape) { return kShapes; }
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace logros {

template <class Enum>
struct Word {
  Enum value;
  const char* text;
};

template <class Enum>
using Words = std::span<const Word<Enum>>;

template <class Enum>
concept Worded = requires(Enum value) { wordsOf(value); };

/// Empty for a value that has no word.
template <Worded Enum>
constexpr const char* wordOf(Enum value) {
  for (const Word<Enum>& word : wordsOf(value)) {
    if (word.value == value) return word.text;
  }
  return "";
}

template <Worded Enum>
constexpr std::optional<Enum> fromWord(std::string_view text) {
  for (const Word<Enum>& word : wordsOf(Enum())) {
    if (text == word.text) return word.value;
  }
  return std::nullopt;
}

/// A value for each of an enum's, which must count up from 0. In JSON, an object with a member for each word.
template <class Enum, class Value>
struct ByWord : std::array<Value, wordsOf(Enum()).size()> {
  using Array = std::array<Value, wordsOf(Enum()).size()>;
  using Array::operator[];

  constexpr Value& operator[](Enum key) { return (*this)[static_cast<std::size_t>(key)]; }
  constexpr const Value& operator[](Enum key) const { return (*this)[static_cast<std::size_t>(key)]; }
};

}  // namespace logros
