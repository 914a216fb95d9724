#include "client/screens/sofa.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "client/ui/keys.hpp"

namespace hopline::client {

void Sofa::hear_from(Device device) {
  in_hand_ = device;
  if (!is_pad(device)) return;

  auto sitter = std::ranges::find(sitters_, device, &Sitter::device);
  if (sitter == sitters_.end()) sitter = std::ranges::find_if(sitters_, &Sitter::is_unplugged);
  if (sitter == sitters_.end()) return;

  sitter->device = device;
  sitter->is_unplugged = false;
}

void Sofa::unplug(Device pad) {
  if (const std::optional<std::size_t> index = holder_of(pad)) sitters_[*index].is_unplugged = true;
}

bool Sofa::has_hands_for(std::size_t own_seat) const {
  if (!is_shared()) return own_seat == 0;
  return own_seat < sitters_.size() && !sitters_[own_seat].is_unplugged;
}

std::optional<std::size_t> Sofa::holder_of(Device device) const {
  const auto sitter = std::ranges::find(sitters_, device, &Sitter::device);
  if (sitter == sitters_.end()) return std::nullopt;
  return static_cast<std::size_t>(sitter - sitters_.begin());
}

}  // namespace hopline::client
