// Making secrets from the operating system's own entropy, and hashing them, by way of OpenSSL.
#pragma once

#include <concepts>

#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"

namespace hopline {

Secret make_secret();

// HMAC-SHA-256, cut to half its length.
Secret keyed_hash(ByteView key, ByteView bytes);

class SystemEntropy final : public Entropy {
 public:
  Secret secret() override { return make_secret(); }
};

template <std::unsigned_integral T>
T unguessable() {
  return SystemEntropy().number<T>();
}

}  // namespace hopline
