#include "ui/inspector/model/event_log.h"

#include "core/base/json_text.h"
#include "core/base/text.h"

namespace logros::ui {
namespace {

constexpr std::size_t kMostLines = 1000;

}  // namespace

void EventLog::add(const Json& event, bool fromGame) {
  Line line{fromGame, event["type"].string(), event["id"].string(), event["message"].string()};
  for (const Json& member : event) {
    if (member.key() == "type" || member.key() == "id" || !event["message"].isNull()) continue;
    const std::string value = member.isString() ? member.string() : writeJson(member);
    line.detail += concat({line.detail.empty() ? "" : ", ", member.key(), ": ", value});
  }
  for (auto last = lines.rbegin(); line.type == "stat" && last != lines.rend() && last->type == "stat"; ++last) {
    if (last->id != line.id || last->fromGame != fromGame) continue;
    last->detail = std::move(line.detail);
    ++last->repeats;
    return;
  }
  if (lines.size() == kMostLines) lines.pop_front();
  lines.push_back(std::move(line));
}

}  // namespace logros::ui
