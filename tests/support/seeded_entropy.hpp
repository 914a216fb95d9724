// Secrets that are the same in every run.
#pragma once

#include <algorithm>
#include <cstdint>

#include "common/protocol/entropy.hpp"
#include "common/sim/random.hpp"

namespace hopline::test {

class SeededEntropy final : public Entropy {
 public:
  explicit SeededEntropy(std::uint64_t seed) : random_(Random(seed).branch(1)) {}

  Secret secret() override {
    Secret secret{};
    std::ranges::generate(secret, [&] { return static_cast<std::uint8_t>(random_.next()); });
    return secret;
  }

 private:
  Random random_;
};

}  // namespace hopline::test
