// The operating system's own entropy, by way of OpenSSL.
#pragma once

#include <concepts>

#include "common/protocol/entropy.hpp"

namespace hopline {

Secret make_secret();

class SystemEntropy final : public Entropy {
 public:
  Secret secret() override { return make_secret(); }
};

template <std::unsigned_integral T>
T unguessable() {
  return SystemEntropy().number<T>();
}

}  // namespace hopline
