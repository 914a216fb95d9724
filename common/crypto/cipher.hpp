// AES-128-GCM, by way of OpenSSL.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"

namespace hopline {

using Nonce = std::array<std::uint8_t, 12>;
using Tag = std::array<std::uint8_t, 16>;

// In both, `header` is authenticated but not hidden, and the output is as long as the input.

Tag encrypt(const Secret& key, const Nonce& nonce, ByteView header, ByteView plain,
            std::span<std::uint8_t> hidden);

// False if the tag is wrong. `plain` then holds junk.
bool decrypt(const Secret& key, const Nonce& nonce, ByteView header, ByteView hidden, Tag tag,
             std::span<std::uint8_t> plain);

}  // namespace hopline
