#include "ui/inspector/model/fields.h"

#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/definition/definition.h"

namespace logros::ui {
namespace {

using Type = Field::Type;

constexpr Field kId{"id", Type::Id};
constexpr Field kTitle{"title", Type::Text, "the id"};
constexpr Field kDescription{"description", Type::Paragraph};
constexpr Field kIcon{"icon", Type::Line, "emoji or image address"};
constexpr Field kCost{"cost", Type::Cost, "40 gold, 2 wood"};
constexpr Field kDecimals{"decimals", Type::Number, "0"};
constexpr Field kFormerIds{"formerIds", Type::Ids};
constexpr Field kData{"data", Type::Json, "any JSON"};

constexpr Field kGame[] = {kId, kTitle, {"version", Type::Number, "1"}, {"retired", Type::Ids, "ids of removed nodes"}};
constexpr Field kStat[] = {
    kId,       kTitle, {"kind", Type::Choice, "counter set"},       {"start", Type::Number, "0"},
    kDecimals, kIcon,  {"items", Type::Ids, "what a set can hold"}, kFormerIds,
};
constexpr Field kCard[] = {
    kId,
    kTitle,
    kDescription,
    {"better", Type::Choice, "higher lower"},
    kDecimals,
    {"stat", Type::Line, "takes submitted scores"},
    {"playable", Type::FlagOn},
    {"icons", Type::Json, R"({"gold": "cup.png"})"},
    kFormerIds,
    kData,
};
constexpr Field kPage[] = {
    kId,
    kTitle,
    {"stat", Type::Line},
    {"tree", Type::Line},
    {"cards", Type::Ids, "ids, or true for all"},
    {"total", Type::Number, "counted"},
    {"weight", Type::Number, "1"},
};
constexpr Field kTree[] = {
    kId,
    kTitle,
    kCost,
    {"direction", Type::Choice, "horizontal vertical"},
    {"shape", Type::Choice, "card round"},
    {"bands", Type::Json, R"([{"columns": [0, 2]}])"},
};
constexpr Field kNode[] = {
    kId,
    kTitle,
    kDescription,
    kIcon,
    kCost,
    {"ranks", Type::Number, "1"},
    {"requires", Type::Ids},
    {"requiresAny", Type::Ids},
    {"excludes", Type::Ids},
    {"when", Type::Json, R"({"stat": "xp", "atLeast": 5})"},
    {"secret", Type::Choice, "false true untilUnlocked"},
    {"optional", Type::Flag},
    {"permanent", Type::Flag},
    {"auto", Type::Flag},
    {"column", Type::Number, "automatic"},
    {"row", Type::Number, "automatic"},
    {"progress", Type::Number, "0"},
    kFormerIds,
    kData,
};

bool opensAsJson(std::string_view text) {
  return text.starts_with('{') || text.starts_with('[') || text.starts_with('"');
}

Outcome fromJson(std::string_view text) {
  Parsed parsed = parseJson(std::string(text));
  return parsed.error ? refusal("this is not JSON: " + parsed.error->cause + ".") : Outcome{std::move(parsed.value)};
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
  constexpr std::span<const Field> kByKind[] = {kGame, kStat, kCard, kPage, kTree, kNode};
  return kByKind[static_cast<int>(kind)];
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

Outcome valueOf(Type type, std::string_view text) {
  const std::string_view bare = trim(text);
  if (bare.empty()) return {};
  switch (type) {
    case Type::Number: {
      Outcome number = fromJson(bare.starts_with('.') ? concat({"0", bare}) : std::string(bare));
      return number.value.isNumber() ? number : refusal(concat({quote(bare), " is not a number such as 1200 or 0.5."}));
    }
    case Type::Ids: return opensAsJson(bare) || bare == "true" ? fromJson(bare) : Outcome{split(bare, ',')};
    case Type::Cost: {
      if (opensAsJson(bare)) return fromJson(bare);
      Json price = priceIn(bare);
      return {price.isNull() ? Json(bare) : std::move(price)};
    }
    case Type::Choice: return bare == "true" ? Outcome{true} : Outcome{bare};
    case Type::Json:
    case Type::Flag:
    case Type::FlagOn: return fromJson(bare);
    default: return {text};
  }
}

}  // namespace logros::ui
