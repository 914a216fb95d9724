// Which devices hold each key, so that someone with W and the up arrow both down can let go of one.
#pragma once

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "client/ui/keys.hpp"

namespace hopline::client {

class KeysDown {
 public:
  // True if any device holds the key after that.
  bool note(Key key, bool down, Device device) {
    if (down && device != Device::pointer) down_.emplace(key, device);
    if (!down) down_.erase({key, device});
    return std::ranges::count(down_, key, &std::pair<Key, Device>::first) > 0;
  }

  void forget(Device device) {
    std::erase_if(down_, [device](const auto& entry) { return entry.second == device; });
  }

 private:
  std::set<std::pair<Key, Device>> down_;
};

}  // namespace hopline::client
