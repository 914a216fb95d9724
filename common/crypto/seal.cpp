#include "common/crypto/seal.hpp"

#include <openssl/evp.h>

#include <memory>
#include <stdexcept>

namespace hopline {
namespace {

void append_u32(Bytes& out, std::uint32_t value) {
  for (const unsigned shift : {24U, 16U, 8U, 0U}) out.push_back(static_cast<std::uint8_t>(value >> shift));
}

std::uint32_t read_u32(ByteView bytes) {
  std::uint32_t value = 0;
  for (const std::uint8_t byte : bytes.first<4>()) value = value << 8U | byte;
  return value;
}

// One for each thread, given the key afresh for each datagram. That is cheaper than fetching a context of
// the connection's own from memory, where it has lain for 50 ms.
EVP_CIPHER_CTX* cipher() {
  using Context = std::unique_ptr<EVP_CIPHER_CTX, void (*)(EVP_CIPHER_CTX*)>;
  thread_local const Context context = [] {
    Context made(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    if (!made || EVP_CipherInit_ex(made.get(), EVP_aes_128_gcm(), nullptr, nullptr, nullptr, 1) != 1)
      throw std::runtime_error("OpenSSL cannot set up AES-128-GCM");
    return made;
  }();
  return context.get();
}

// The header ends in the sequence number, and is authenticated too.
bool run_cipher(const Secret& key, bool seals, ByteView header, ByteView in, std::uint8_t* out) {
  std::array<std::uint8_t, 12> nonce{};
  std::ranges::copy(header.last(sequence_size), nonce.end() - sequence_size);
  int written = 0;
  return EVP_CipherInit_ex(cipher(), nullptr, nullptr, key.data(), nonce.data(), seals ? 1 : 0) == 1 &&
         EVP_CipherUpdate(cipher(), nullptr, &written, header.data(), static_cast<int>(header.size())) == 1 &&
         EVP_CipherUpdate(cipher(), out, &written, in.data(), static_cast<int>(in.size())) == 1;
}

bool finish_cipher() {
  int written = 0;
  return EVP_CipherFinal_ex(cipher(), nullptr, &written) == 1;
}

}  // namespace

std::optional<ConnectionId> connection_of(ByteView datagram) {
  return datagram.size() < connection_id_size ? std::nullopt : std::optional(read_u32(datagram));
}

bool ReplayWindow::is_new(std::uint32_t sequence) const {
  return sequence > newest_ || (newest_ - sequence < seen_.size() && !seen_[newest_ - sequence]);
}

void ReplayWindow::mark(std::uint32_t sequence) {
  if (sequence > newest_) seen_ <<= sequence - std::exchange(newest_, sequence);
  seen_.set(newest_ - sequence);
}

Sealer::Sealer(const Secret& key, std::optional<ConnectionId> connection)
    : key_(key), connection_(connection) {}

void Sealer::seal(ByteView payload, Bytes& datagram) {
  datagram.clear();
  // A nonce is never used twice. After years of packets UDP goes quiet, and play moves to TCP.
  if (sequence_ == UINT32_MAX) return;
  if (connection_) append_u32(datagram, *connection_);
  append_u32(datagram, ++sequence_);
  const std::size_t header_size = datagram.size();
  datagram.resize(header_size + payload.size() + tag_size);
  const std::span<std::uint8_t> whole(datagram);
  const bool sealed =
      run_cipher(key_, true, whole.first(header_size), payload, &whole[header_size]) && finish_cipher() &&
      EVP_CIPHER_CTX_ctrl(cipher(), EVP_CTRL_AEAD_GET_TAG, tag_size, whole.last(tag_size).data()) == 1;
  if (!sealed) throw std::runtime_error("OpenSSL cannot seal a datagram");
}

Opener::Opener(const Secret& key, bool from_client)
    : key_(key), header_size_((from_client ? connection_id_size : 0) + sequence_size) {}

bool Opener::open(ByteView datagram, Bytes& payload) {
  if (datagram.size() <= header_size_ + tag_size || datagram.size() > largest_datagram) return false;
  const ByteView header = datagram.first(header_size_);
  const std::uint32_t sequence = read_u32(header.last(sequence_size));
  if (!window_.is_new(sequence)) return false;
  std::array<std::uint8_t, tag_size> tag{};
  std::ranges::copy(datagram.last(tag_size), tag.begin());
  payload.resize(datagram.size() - header_size_ - tag_size);
  const bool genuine =
      run_cipher(key_, false, header, datagram.subspan(header_size_, payload.size()), payload.data()) &&
      EVP_CIPHER_CTX_ctrl(cipher(), EVP_CTRL_AEAD_SET_TAG, tag_size, tag.data()) == 1 && finish_cipher();
  if (!genuine) return false;
  window_.mark(sequence);
  return true;
}

}  // namespace hopline
