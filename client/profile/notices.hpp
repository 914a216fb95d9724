// What the player must be told about their saved data.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "common/text/text.hpp"

namespace hopline::client {

class Notices {
 public:
  // Each is told once.
  void add(Text notice) {
    if (std::ranges::find(all_, notice) == all_.end()) all_.push_back(std::move(notice));
  }

  void add_all(const Notices& others) {
    for (const Text& notice : others.all_) add(notice);
  }

  const std::vector<Text>& all() const { return all_; }

 private:
  std::vector<Text> all_;
};

}  // namespace hopline::client
