// The people who share this screen, and the device that each holds.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/ui/keys.hpp"
#include "common/sim/replay.hpp"

namespace hopline::client {

inline constexpr std::size_t most_on_a_sofa = 4;

struct Sitter {
  Participant player;
  Device device = Device::pointer;
  bool is_unplugged = false;
};

class Sofa {
 public:
  std::vector<Sitter>& sitters() { return sitters_; }
  const std::vector<Sitter>& sitters() const { return sitters_; }
  // Until it is, every device plays the one seat.
  bool is_shared() const { return sitters_.size() > 1; }

  // Before each key goes to the screens. A pad that is nobody's takes the place of one that was unplugged.
  void hear_from(Device device);
  void unplug(Device pad);

  // What the latest key was pressed on, and whose that is.
  Device in_hand() const { return in_hand_; }
  std::optional<std::size_t> holder() const { return holder_of(in_hand_); }
  std::optional<std::size_t> holder_of(Device device) const;
  // Whether anyone can play that seat. After a page has been reloaded, nobody has the later ones.
  bool has_hands_for(std::size_t own_seat) const;
  // Which of the connection's seats that key is for.
  std::optional<std::size_t> seat_in_hand() const { return is_shared() ? holder() : 0; }

 private:
  std::vector<Sitter> sitters_;
  Device in_hand_ = Device::pointer;
};

}  // namespace hopline::client
