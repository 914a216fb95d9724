#include "common/crypto/seal.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>

#include "common/codec/bytes.hpp"
#include "common/crypto/cipher.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"

namespace hopline {
namespace {

static_assert(tag_size == std::tuple_size_v<Tag>);

void write_big_endian(std::span<std::uint8_t, 4> out, std::uint32_t value) {
  out[0] = static_cast<std::uint8_t>(value >> 24U);
  out[1] = static_cast<std::uint8_t>(value >> 16U);
  out[2] = static_cast<std::uint8_t>(value >> 8U);
  out[3] = static_cast<std::uint8_t>(value);
}

std::uint32_t read_big_endian(ByteView bytes) {
  std::uint32_t value = 0;
  for (const std::uint8_t byte : bytes.first<4>()) value = value << 8U | byte;
  return value;
}

// Zeroes, and then the sequence number with which the header ends.
Nonce nonce_for(ByteView header) {
  Nonce nonce{};
  std::ranges::copy(header.last(sequence_size), nonce.end() - sequence_size);
  return nonce;
}

}  // namespace

std::optional<ConnectionId> connection_of(ByteView datagram) {
  if (datagram.size() < connection_id_size) return std::nullopt;
  return read_big_endian(datagram);
}

bool ReplayWindow::is_new(std::uint32_t sequence) const {
  if (sequence > newest_) return true;

  const std::uint32_t age = newest_ - sequence;
  return age < seen_.size() && !seen_[age];
}

void ReplayWindow::mark(std::uint32_t sequence) {
  if (sequence > newest_) {
    seen_ <<= sequence - newest_;
    newest_ = sequence;
  }
  seen_.set(newest_ - sequence);
}

Sealer::Sealer(const Secret& key, std::optional<ConnectionId> connection)
    : key_(key), connection_(connection) {}

void Sealer::seal(ByteView payload, Bytes& datagram) {
  // A nonce is never used twice. After years of packets UDP goes quiet, and play moves to TCP.
  if (sequence_ == UINT32_MAX) {
    datagram.clear();
    return;
  }
  ++sequence_;

  const std::size_t header_size = (connection_ ? connection_id_size : 0) + sequence_size;
  datagram.resize(header_size + payload.size() + tag_size);
  const std::span<std::uint8_t> whole(datagram);

  const std::span<std::uint8_t> header = whole.first(header_size);
  if (connection_) write_big_endian(header.first<connection_id_size>(), *connection_);
  write_big_endian(header.last<sequence_size>(), sequence_);

  const Tag tag =
      encrypt(key_, nonce_for(header), header, payload, whole.subspan(header_size, payload.size()));
  std::ranges::copy(tag, whole.last(tag_size).begin());
}

Opener::Opener(const Secret& key, bool from_client)
    : key_(key), header_size_((from_client ? connection_id_size : 0) + sequence_size) {}

// The cheap checks come first, so that junk costs no decrypting.
bool Opener::open(ByteView datagram, Bytes& payload) {
  if (datagram.size() <= header_size_ + tag_size) return false;
  if (datagram.size() > largest_datagram) return false;

  const ByteView header = datagram.first(header_size_);
  const std::uint32_t sequence = read_big_endian(header.last(sequence_size));
  if (!window_.is_new(sequence)) return false;

  const ByteView hidden = datagram.subspan(header_size_, datagram.size() - header_size_ - tag_size);
  Tag tag{};
  std::ranges::copy(datagram.last(tag_size), tag.begin());

  payload.resize(hidden.size());
  const bool is_genuine = decrypt(key_, nonce_for(header), header, hidden, tag, payload);

  // Only now may the window move: a forged number must not push real ones out of it.
  if (is_genuine) window_.mark(sequence);
  return is_genuine;
}

}  // namespace hopline
