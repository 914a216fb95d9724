#include "common/protocol/entropy.hpp"

#include <cstddef>

#include "common/codec/bytes.hpp"

namespace hopline {

bool is_right_guess(ByteView guess, ByteView secret) {
  if (secret.empty()) return guess.empty();

  // It is volatile so that the compiler cannot stop at the first difference.
  volatile std::size_t difference = guess.size() ^ secret.size();
  for (std::size_t index = 0; index < guess.size(); ++index) {
    const auto wrong_bits = static_cast<std::size_t>(guess[index] ^ secret[index % secret.size()]);
    difference = difference | wrong_bits;
  }
  return difference == 0;
}

}  // namespace hopline
