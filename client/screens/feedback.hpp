// The menus' sounds and the latest toast, held until a view takes them.
#pragma once

#include <chrono>
#include <string_view>
#include <utility>
#include <vector>

#include "client/screens/frame_clock.hpp"
#include "client/ui/view.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class Feedback {
 public:
  explicit Feedback(const FrameClock& clock) : clock_(clock) {}

  void play(std::string_view sound) { sounds_.push_back({sound}); }

  void toast(Text text) {
    toast_ = std::move(text);
    toast_at_ = clock_.now();
  }

  // Unless another has taken its place.
  void withdraw_toast(const Text& text) {
    if (toast_ == text) toast_ = {};
  }

  // Each sound goes into one view, and a toast into all for a few seconds.
  void add_to(View& view) {
    if (clock_.now() - toast_at_ < toast_time) view.toast = toast_;

    view.sounds.insert(view.sounds.end(), sounds_.begin(), sounds_.end());
    sounds_.clear();
  }

 private:
  static constexpr Duration toast_time = 6s;

  const FrameClock& clock_;
  std::vector<Sound> sounds_;
  Text toast_;
  Time toast_at_;
};

}  // namespace hopline::client
