#include "core/definition/reader.h"

#include <algorithm>

#include "core/base/number.h"
#include "core/base/spelling.h"
#include "core/base/text.h"

namespace logros {
namespace {

constexpr int kMostProblems = 1000;

bool isControl(char c) { return static_cast<unsigned char>(c) < ' '; }

/// A relative address, an emoji, or a scheme that can only ever give a picture.
bool isSafeIcon(std::string_view icon) {
  if (std::any_of(icon.begin(), icon.end(), isControl)) return false;
  const std::size_t end = icon.find_first_of(":/?#");
  if (end == std::string_view::npos || icon[end] != ':') return true;
  return wordIndex("http https blob", lowerCase({icon.data(), end})) >= 0 || icon.starts_with("data:image/");
}

}  // namespace

bool isId(std::string_view text) { return !text.empty() && std::none_of(text.begin(), text.end(), isControl); }

void Reader::report(Problem problem) {
  failed_ = failed_ || problem.isError;
  if (++(problem.isError ? errors_ : warnings_) <= kMostProblems) problems.push_back(std::move(problem));
}

void Reader::fail(const Json& at, const char* code, std::string cause) {
  report(Problem::error(code, std::move(cause), at.offset()));
}

void Reader::warn(const Json& at, const char* code, std::string cause) {
  report(Problem::warning(code, std::move(cause), at.offset()));
}

void Reader::expected(const Json& found, std::string_view what) {
  fail(found, "type", concat({"expected ", what, ", but found ", describe(found), "."}));
}

bool Reader::object(const Json& value, std::string_view keys) {
  if (!value.isObject()) {
    expected(value, "an object");
    return false;
  }
  std::uint32_t seen = 0;
  for (const Json& member : value) {
    const int index = wordIndex(keys, member.key());
    if (index >= 0) {
      if (seen & (1U << index)) fail(member, "duplicate-key", concat({quote(member.key()), " is given twice."}));
      seen |= 1U << index;
    } else if (!member.key().starts_with('$') && warnings_ < kMostProblems) {
      warn(member, "unknown-key",
           concat(
               {"the unknown key ", quote(member.key()), " is ignored.", didYouMean(member.key(), split(keys, ' '))}));
    }
  }
  return true;
}

const Json& Reader::list(const Json& value) {
  if (value.isArray()) return value;
  if (!value.isNull()) expected(value, "a list");
  return Json::null();
}

bool Reader::entry(const Json& value, std::string_view keys, Entry& into) {
  if (!object(value, keys)) return false;
  if (value["id"].isNull()) fail(value, "missing", "an \"id\" is required.");
  into.id = id(value["id"]).id;
  into.offset = value.offset();
  into.title = text(value["title"]);
  return true;
}

Reference Reader::id(const Json& value) {
  const std::string_view id = trim(value.string());
  if (!value.isNull() && !isId(id)) expected(value, "an id (one line of text in quotes, not empty)");
  return {std::string(id), value.offset()};
}

std::vector<Reference> Reader::ids(const Json& value) {
  std::vector<Reference> found;
  if (value.isNull()) return found;
  Names seen;
  const auto take = [&](const Json& item, std::uint32_t offset) {
    const std::string_view id = trim(item.string());
    if (!isId(id)) return expected(value.isArray() ? item : value, "an id (one line of text in quotes, not empty)");
    if (value.size() == 1 || seen.intern(id) == found.size()) found.push_back({std::string(id), offset});
  };
  if (!value.isString() && !value.isArray()) expected(value, "ids, as a list or a comma-separated text");
  for (const std::string& id : split(value.string(), ',')) take(id, value.offset());
  if (value.isArray()) {
    for (const Json& item : value) take(item, item.offset());
  }
  return found;
}

Json Reader::text(const Json& value) {
  const auto isString = [](const Json& version) { return version.isString(); };
  if (value.isNull() || value.isString() || (value.isObject() && std::all_of(value.begin(), value.end(), isString))) {
    return value;
  }
  expected(value, R"(a text, or texts by locale such as {"en": "…", "es": "…"})");
  return {};
}

std::string Reader::icon(const Json& value) {
  if (!value.isNull() && !value.isString()) expected(value, "an image address or an emoji");
  const std::string_view icon = trim(value.string());
  if (isSafeIcon(icon)) return std::string(icon);
  warn(value, "unsafe-icon", "the icon is left out: use a relative, http, https, blob or data:image address.");
  return {};
}

bool Reader::flag(const Json& value, bool otherwise) {
  if (value.isBool()) return value.isTrue();
  if (!value.isNull()) expected(value, "true or false");
  return otherwise;
}

double Reader::number(const Json& value, double otherwise, double least, double most) {
  if (value.isNull()) return otherwise;
  if (!value.isNumber()) {
    expected(value, "a number");
  } else if (value.number() < least) {
    expected(value, "at least " + numberText(least));
  } else if (value.number() > most) {
    expected(value, "at most " + numberText(most));
  } else {
    return value.number();
  }
  return otherwise;
}

double Reader::integer(const Json& value, double otherwise, double least, double most) {
  const double found = number(value, otherwise, least, most);
  if (isWhole(found)) return found;
  expected(value, "a whole number");
  return otherwise;
}

int Reader::choice(const Json& value, std::string_view choices) {
  if (value.isNull()) return 0;
  const int index = wordIndex(choices, value.string());
  if (index >= 0) return index;
  std::string options;
  for (const std::string& option : split(choices, ' '))
    options += concat({options.empty() ? "" : " or ", quote(option)});
  expected(value, options);
  return 0;
}

}  // namespace logros
