// Sealed datagrams: AES-128-GCM with one key for each direction and the sequence number as the nonce.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/codec/bytes.hpp"
#include "common/crypto/cipher.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"

namespace hopline {

inline constexpr std::size_t connection_id_size = 4;
inline constexpr std::size_t sequence_size = 4;
inline constexpr std::size_t tag_size = 16;
static_assert(seal_size == connection_id_size + sequence_size + tag_size);

// Only a client's datagrams begin with the connection's id.
std::optional<ConnectionId> connection_of(ByteView datagram);

// Lets each sequence number through once, and none that is far older than the newest.
class ReplayWindow {
 public:
  bool is_new(std::uint32_t sequence) const;
  void mark(std::uint32_t sequence);
  std::uint32_t newest() const { return newest_; }

 private:
  std::uint32_t newest_ = 0;
  std::bitset<256> seen_{1};  // bit n is for `newest_ - n`; there is no number 0
};

class Sealer {
 public:
  // A client passes its connection's id.
  Sealer(const Secret& key, std::optional<ConnectionId> connection);

  // Replaces what `datagram` holds.
  void seal(ByteView payload, Bytes& datagram);

 private:
  CipherKey key_;
  std::optional<ConnectionId> connection_;
  std::uint32_t sequence_ = 0;
};

class Opener {
 public:
  Opener(const Secret& key, bool from_client);

  // Replaces what `payload` holds. False for a datagram that is forged, cut, too large or seen before.
  bool open(ByteView datagram, Bytes& payload);

  // How many the other end has sent, as far as is known.
  std::uint32_t sent() const { return window_.newest(); }

 private:
  CipherKey key_;
  std::size_t header_size_;
  ReplayWindow window_;
};

}  // namespace hopline
