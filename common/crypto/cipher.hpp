// AES-128-GCM, by way of Nettle. For so few bytes, OpenSSL's own bookkeeping takes twice as long as the
// cipher.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"

namespace hopline {

using Nonce = std::array<std::uint8_t, 12>;
using Tag = std::array<std::uint8_t, 16>;

// A key, expanded once.
class CipherKey {
 public:
  explicit CipherKey(const Secret& secret);
  const void* rounds() const { return rounds_.data(); }

 private:
  alignas(16) std::array<std::uint32_t, 44> rounds_{};
};

// In both, `header` is authenticated but not hidden, and the output is as long as the input.

Tag encrypt(const CipherKey& key, const Nonce& nonce, ByteView header, ByteView plain,
            std::span<std::uint8_t> hidden);

// False if the tag is wrong. `plain` then holds junk.
bool decrypt(const CipherKey& key, const Nonce& nonce, ByteView header, ByteView hidden, Tag tag,
             std::span<std::uint8_t> plain);

}  // namespace hopline
