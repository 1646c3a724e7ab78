#include "ui/inspector/forms/spot.h"

#include <algorithm>

#include "core/base/number.h"
#include "core/base/text.h"

namespace logros::ui {

Spot::Spot(Desk& desk, EntryName entry, std::vector<JsonPath> owners)
    : desk_(&desk), entry_(std::move(entry)), owners_(std::make_shared<std::vector<JsonPath>>(std::move(owners))) {}

Spot Spot::operator/(Json step) const {
  Spot inside = *this;
  inside.inner_.push_back(std::move(step));
  return inside;
}

Spot Spot::of(const Json& item) const {
  return *this / (value().isObject() ? Json(item.key()) : Json(&item - value().begin()));
}

Spot Spot::parent() const {
  Spot outside = *this;
  outside.inner_.pop_back();
  return outside;
}

JsonPath Spot::within(JsonPath owner) const {
  owner.insert(owner.end(), inner_.begin(), inner_.end());
  return owner;
}

const Json& Spot::value() const { return valueAt(valueAt(desk_->root(), owners_->front()), inner_); }

const Json& Spot::container() const { return parent().value(); }

bool Spot::isMixed() const {
  const Json& first = value();
  return std::ranges::any_of(
      *owners_, [&](const JsonPath& owner) { return valueAt(valueAt(desk_->root(), owner), inner_) != first; });
}

std::string Spot::setNow(const Json& value) const {
  return desk_->bench.edit([&](Json& root) {
    for (const JsonPath& owner : *owners_) setField(root, within(owner), value);
  });
}

void Spot::set(Json value) const {
  desk_->later([spot = *this, value = std::move(value)] { return spot.setNow(value); });
}

void Spot::addId(std::string id) const {
  desk_->edit([spot = *this, id = std::move(id)](Json& root) {
    for (const JsonPath& owner : *spot.owners_) {
      const JsonPath path = spot.within(owner);
      Json holder = Json().add("ids", valueAt(root, path));
      listId(holder, "ids", id);
      setField(root, path, holder["ids"]);
    }
  });
}

void Spot::remove() const {
  Spot outermost = *this;
  while (outermost.inner_.size() > 1 && outermost.container().size() == 1) outermost = outermost.parent();
  outermost.set({});
}

std::string Spot::name() const {
  std::vector<std::string> steps;
  for (const Json& step : inner_) steps.push_back(step.isString() ? step.string() : numberText(step.number()));
  return join(steps, "/");
}

void Spot::takeFocusIfAsked() const {
  if (desk_->focusField.empty() || desk_->focusField != name()) return;
  ImGui::SetKeyboardFocusHere();
  desk_->focusField.clear();
}

}  // namespace logros::ui
