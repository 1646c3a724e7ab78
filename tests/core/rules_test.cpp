// Runs tests/fixtures/rules against the native engine.
#include "core/engine/engine.h"
#include "support/support.h"

namespace logros::testing {
namespace {

bool matches(const Json& actual, const Json& expected) {
  if (actual.type() != expected.type()) return false;
  if (expected.isObject()) {
    return std::all_of(expected.begin(), expected.end(),
                       [&](const Json& member) { return matches(actual[member.key()], member); });
  }
  if (!expected.isArray()) return actual == expected;
  return std::equal(actual.begin(), actual.end(), expected.begin(), expected.end(), matches);
}

class Rule : public ::testing::Test {
 public:
  explicit Rule(Json rule) : rule_(std::move(rule)) {}

  void TestBody() override {
    Engine engine;
    play(engine.game, writeJson(rule_["definition"]));
    engine.game.events.clear();
    for (Json& step : rule_.find("steps")->items()) {
      const Json reply = json(engine.call(writeJson(step["run"]), writeJson(step["document"])));
      SCOPED_TRACE(writeJson(step) + "\n  replied " + writeJson(reply));
      EXPECT_EQ(reply["error"].isNull(), step["error"].isNull());
      EXPECT_NE(reply["error"].string().find(step["error"].string()), std::string::npos);
      EXPECT_TRUE(!step.find("gives") || matches(reply["value"], step["gives"]));
      const Json& events = reply["after"]["events"];
      EXPECT_TRUE(!step.find("raises") || matches(events.isNull() ? Json::array() : events, step["raises"]));
    }
  }

 private:
  Json rule_;
};

std::string testName(const std::string& sentence) {
  std::string name;
  for (const char c : sentence) {
    if (std::isalnum(static_cast<unsigned char>(c)) || c == ' ') name += c == ' ' ? '_' : c;
  }
  return name;
}

const int kRules = [] {
  int count = 0;
  for (const auto& file : jsonFilesIn("tests/fixtures/rules")) {
    const Json rules = parseJson(readFile(file)).value;
    for (const Json& rule : rules) {
      ::testing::RegisterTest("Rules", testName(rule["name"].string()).c_str(), nullptr, nullptr, __FILE__, __LINE__,
                              [rule]() -> ::testing::Test* { return new Rule(rule); });
      ++count;
    }
  }
  return count;
}();

TEST(RuleFixtures, AreFound) { EXPECT_GT(kRules, 40); }

}  // namespace
}  // namespace logros::testing
