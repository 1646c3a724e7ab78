#include "ui/inspector/model/fields.h"

#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/definition/definition.h"

namespace logros::ui {
namespace {

using Type = Field::Type;

template <class Value>
constexpr Type boxFor(const Value& usual, const Row& row) {
  if constexpr (std::same_as<Value, OwnId>) {
    return Type::Id;
  } else if constexpr (std::derived_from<Value, Text>) {
    return row.paragraph ? Type::Paragraph : Type::Text;
  } else if constexpr (std::derived_from<Value, std::string> || std::same_as<Value, Reference> ||
                       std::same_as<Value, Boxed<Reference>>) {
    return Type::Line;
  } else if constexpr (std::same_as<Value, bool>) {
    return usual ? Type::FlagOn : Type::Flag;
  } else if constexpr (std::convertible_to<Value, std::optional<double>>) {
    return Type::Number;
  } else if constexpr (std::derived_from<Value, References> || std::same_as<Value, Requirements> ||
                       std::same_as<Value, Items>) {
    return Type::Ids;
  } else if constexpr (std::same_as<Value, OptionalAmount>) {
    return Type::Amount;
  } else if constexpr (std::same_as<Value, Cost>) {
    return Type::Cost;
  } else {
    return Worded<Value> ? Type::Choice : Type::Json;
  }
}

/// These have panels of their own.
template <class Value>
concept HoldsEntries =
    std::same_as<Value, JournalDefinition> || std::same_as<Value, std::vector<Boxed<NodeDefinition>>> ||
    (std::derived_from<typename Value::value_type, Entry> && !std::same_as<Value, Items> &&
     !std::same_as<Value, std::vector<ScopeDefinition>> && !std::same_as<Value, std::vector<AchievementDefinition>>);

template <HasRows Record>
std::span<const Field> formOf() {
  static const std::vector<Field> form = [] {
    std::vector<Field> fields;
    const Record defaults{};
    auto field = [&](const char* key, auto member, const char* /*about*/ = "", Row row = {}) {
      using Value = std::decay_t<decltype(defaults.*member)>;
      if constexpr (!HoldsEntries<Value>) fields.push_back({key, boxFor(defaults.*member, row), row.hint});
      if constexpr (Worded<Value>) {
        std::vector<std::string>& choices = fields.back().choices;
        for (const Word<Value>& word : wordsOf(Value())) {
          choices.emplace(word.value == defaults.*member ? choices.begin() : choices.end(), word.text);
        }
      }
    };
    Record::fields(field);
    return fields;
  }();
  return form;
}

bool opensAsJson(std::string_view text) {
  return text.starts_with('{') || text.starts_with('[') || text.starts_with('"');
}

Result<Json> fromJson(std::string_view text) {
  Parsed parsed = parseJson(std::string(text));
  if (parsed.error) return refusal("this is not JSON: " + parsed.error->cause + ".");
  return std::move(parsed.value);
}

/// Null unless every part is an amount and then a stat.
Json priceIn(std::string_view text) {
  Json price;
  for (const std::string& part : split(text, ',')) {
    const std::size_t gap = part.find(' ');
    const Json amount = parseJson(part.substr(0, gap)).value;
    if (gap == std::string::npos || !amount.isNumber()) return {};
    price.add(trim(std::string_view(part).substr(gap)), amount);
  }
  return price;
}

/// The short spelling, which may not read back as the same value.
std::string plainText(Type type, const Json& value) {
  std::string text = value.string();
  for (const Json& part : value) {
    if (!text.empty()) text += ", ";
    text += type == Type::Cost ? concat({numberText(part.number()), " ", part.key()}) : part.string();
  }
  return text;
}

}  // namespace

std::span<const Field> fieldsOf(EntryKind kind) {
  switch (kind) {
    case EntryKind::Game: return formOf<Definition>();
    case EntryKind::Stat: return formOf<StatDefinition>();
    case EntryKind::Card: return formOf<CardDefinition>();
    case EntryKind::Page: return formOf<PageDefinition>();
    case EntryKind::Tree: return formOf<TreeDefinition>();
    case EntryKind::Node: return formOf<NodeDefinition>();
  }
  return {};
}

std::string textOf(Type type, const Json& value) {
  if (value.isNull() || (type == Type::Ids && value.isArray() && value.empty())) return {};
  if (type == Type::Ids || type == Type::Cost) {
    std::string plain = plainText(type, value);
    const bool isIdText = type == Type::Ids && value.isString();
    return isIdText || writeJson(valueOf(type, plain).value) == writeJson(value) ? plain : writeJson(value);
  }
  return value.isString() && type != Type::Json ? value.string() : writeJson(value);
}

Result<Json> valueOf(Type type, std::string_view text) {
  const std::string_view bare = trim(text);
  if (bare.empty()) return {};
  switch (type) {
    case Type::Number: {
      Result<Json> number = fromJson(bare.starts_with('.') ? concat({"0", bare}) : std::string(bare));
      return number.value.isNumber() ? number : refusal(concat({quote(bare), " is not a number such as 1200 or 0.5."}));
    }
    case Type::Amount: return isFormula(bare) ? Json(bare) : valueOf(Type::Number, bare);
    case Type::Ids: return opensAsJson(bare) || bare == "true" ? fromJson(bare) : Json(split(bare, ','));
    case Type::Cost: {
      if (opensAsJson(bare)) return fromJson(bare);
      Json price = priceIn(bare);
      return price.isNull() ? Json(bare) : std::move(price);
    }
    case Type::Choice: return bare == "true" || bare == "false" ? fromJson(bare) : Json(bare);
    case Type::Json:
    case Type::Flag:
    case Type::FlagOn: return fromJson(bare);
    default: return Json(text);
  }
}

}  // namespace logros::ui
